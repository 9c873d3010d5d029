package io.lawful.joins.internal.replication;

import io.lawful.joins.Key;
import io.lawful.joins.internal.data.Representations;
import io.lawful.joins.internal.operator.EventIds;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.io.Serializable;
import java.util.Comparator;
import java.util.function.BinaryOperator;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The copies of one row in a replicated input: an observed-remove multiset. Inserts and deletes are
 * both recorded, and are dropped together once every copy is cancelled.
 */
final class RowCopies implements ReplicatedEntry {
  static final RowCopies EMPTY = of(TreeMap.empty(), TreeMap.empty());

  private final SortedMap<ChangeId, Key<Tuple2<Object, Object>>> copies;
  private final SortedMap<ChangeId, Deletion> deletions;
  private final Summary summary;
  // The copies inserted here since any other change, latest first. Any replica that has seen one
  // has
  // seen all earlier copies, so deleting it needs no record.
  private final transient @Nullable List<ChangeId> recentCopies;

  /** Derived from the copies and deletions. */
  private record Summary(Map<String, ChangeId> latestCopies, int cancelledCount, boolean uniform)
      implements Serializable {}

  private RowCopies(
      SortedMap<ChangeId, Key<Tuple2<Object, Object>>> copies,
      SortedMap<ChangeId, Deletion> deletions,
      Summary summary,
      @Nullable List<ChangeId> recentCopies) {
    this.copies = copies;
    this.deletions = deletions;
    this.summary = summary;
    this.recentCopies = recentCopies;
  }

  private static RowCopies of(
      SortedMap<ChangeId, Key<Tuple2<Object, Object>>> copies,
      SortedMap<ChangeId, Deletion> deletions) {
    Summary summary =
        new Summary(
            copies
                .keysIterator()
                .foldLeft(
                    HashMap.<String, ChangeId>empty(),
                    (latest, id) -> latest.put(id.getSource(), id)),
            match(copies, deletions).size(),
            copies.forAll(copy ->
                Representations.areIdentical(copy._2().value(), copies.head()._2().value())));
    return new RowCopies(copies, deletions, summary, null);
  }

  private static java.util.List<Deletion> match(
      SortedMap<ChangeId, Key<Tuple2<Object, Object>>> copies,
      SortedMap<ChangeId, Deletion> deletions) {
    return deletions.isEmpty()
        ? java.util.List.of()
        : DeletionMatcher.match(copies.keysIterator(), deletions.values().sortBy(Deletion::early));
  }

  RowCopies insert(ChangeId id, Tuple2<Object, Object> row, EventIds ids) {
    SortedMap<ChangeId, Key<Tuple2<Object, Object>>> added = copies.put(id, new Key<>(row));
    if (summary.cancelledCount < deletions.size()
        && deletions.exists(deletion -> deletion._2().canCancel(id))) {
      return of(added, deletions);
    }
    boolean uniform =
        summary.uniform
            && (copies.isEmpty() || Representations.areIdentical(row, copies.head()._2().value()));
    boolean isRecent = !ids.hasGapBelow(id.event()) && id.event().sequence() > 0;
    return new RowCopies(
        added,
        deletions,
        new Summary(
            summary.latestCopies.put(
                id.getSource(), id, BinaryOperator.maxBy(Comparator.<ChangeId>naturalOrder())),
            summary.cancelledCount,
            uniform),
        !isRecent ? null : recentCopies == null ? List.of(id) : recentCopies.prepend(id));
  }

  RowCopies delete(
      ChangeId id, Tuple2<Object, Object> row, EventIds ids, boolean reorders, String replica) {
    ChangeId recent = recentCopies == null ? null : recentCopies.headOption().getOrNull();
    if (recentCopies != null
        && recent != null
        && recent.getSource().equals(id.getSource())
        && recent.compareTo(id) < 0
        && summary.uniform
        && !ids.hasGapBelow(id.event())) {
      return new RowCopies(copies.remove(recent), deletions, summary, recentCopies.tail());
    }
    boolean found = getRowCount() > 0;
    Map<String, ChangeId> limits =
        summary.latestCopies.put(
            id.getSource(), id, BinaryOperator.maxBy(Comparator.<ChangeId>naturalOrder()));
    SortedMap<ChangeId, Deletion> added =
        deletions.put(id, new Deletion(id, new Key<>(row), limits, reorders && !found, replica));
    return new RowCopies(
        copies,
        added,
        new Summary(
            summary.latestCopies, summary.cancelledCount + (found ? 1 : 0), summary.uniform),
        null);
  }

  @Override
  public RowCopies merge(EventIds ownIds, ReplicatedEntry other, EventIds otherIds) {
    RowCopies that = (RowCopies) other;
    BinaryOperator<Deletion> either = BinaryOperator.maxBy(Comparator.comparing(Deletion::replica));
    RowCopies merged =
        of(
            merge(copies, ownIds, that.copies, otherIds, (own, _) -> own),
            merge(deletions, ownIds, that.deletions, otherIds, either));
    return merged.equals(this) ? this : merged;
  }

  private static <T> SortedMap<ChangeId, T> merge(
      SortedMap<ChangeId, T> own,
      EventIds ownIds,
      SortedMap<ChangeId, T> other,
      EventIds otherIds,
      BinaryOperator<T> ifBoth) {
    return own.filterKeys(id -> other.containsKey(id) || !otherIds.contains(id.event()))
        .merge(other.filterKeys(id -> own.containsKey(id) || !ownIds.contains(id.event())), ifBoth);
  }

  @Override
  public RowCopies compact(EventIds ids, String replica) {
    if (!awaitsCompaction()
        || deletions.exists(deletion -> ids.hasGapBelow(deletion._1().event()))) {
      return this;
    }
    // If two replicas each dropped an early deletion with a different copy, it would cancel both.
    List<Deletion> matched = List.ofAll(match(copies, deletions));
    return matched.exists(deletion -> deletion.early() && !deletion.replica().equals(replica))
        ? this
        : of(
            TreeMap.empty(),
            deletions.removeAll(matched.map(Deletion::id)).filterValues(Deletion::early));
  }

  @Override
  public boolean awaitsCompaction() {
    return getRowCount() == 0 && !deletions.isEmpty();
  }

  @Override
  public boolean isEmpty() {
    return copies.isEmpty() && deletions.isEmpty();
  }

  @Override
  public int getRowCount() {
    return copies.size() - summary.cancelledCount;
  }

  @Override
  public Option<Tuple2<Object, Object>> findUniformRow() {
    return copies.headOption().filter(_ -> summary.uniform).map(copy -> copy._2().value());
  }

  /**
   * Of equal copies that differ in a field, a deletion cancels an identical one if there is one.
   */
  @Override
  public java.util.List<Tuple2<Object, Object>> listRows() {
    List<Tuple2<Object, Object>> rows = copies.values().map(Key::value).toList();
    for (Deletion deletion : match(copies, deletions)) {
      rows =
          rows.removeAt(
              Math.max(
                  0,
                  rows.indexWhere(
                      row -> Representations.areIdentical(row, deletion.row().value()))));
    }
    return rows.asJava();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RowCopies that
        && copies.equals(that.copies)
        && deletions.equals(that.deletions);
  }

  @Override
  public int hashCode() {
    return copies.hashCode();
  }
}
