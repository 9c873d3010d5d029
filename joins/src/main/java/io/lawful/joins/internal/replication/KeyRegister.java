package io.lawful.joins.internal.replication;

import io.lawful.joins.Key;
import io.lawful.joins.internal.operator.EventId;
import io.lawful.joins.internal.operator.EventIds;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.Map;
import io.vavr.control.Option;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;

/**
 * One key of a replicated keyed input. Within a source the highest sequence wins. Between sources
 * the latest write wins, by a logical clock, and a put wins over a concurrent removal.
 */
record KeyRegister(Map<String, Write> writesBySource) implements ReplicatedEntry {
  static final KeyRegister EMPTY = new KeyRegister(HashMap.empty());

  /**
   * A put or, with no row, a tombstone that supersedes its source's earlier puts.
   *
   * @param redeliverable whether other replicas may commit the same event
   */
  record Write(
      EventId id, boolean redeliverable, long timestamp, Option<Key<Tuple2<Object, Object>>> row)
      implements Serializable {}

  KeyRegister write(EventId id, boolean redeliverable, Option<Tuple2<Object, Object>> row) {
    if (writesBySource.get(id.source()).exists(latest -> latest.id.sequence() > id.sequence())) {
      return this;
    }
    long timestamp = 1 + writesBySource.values().map(Write::timestamp).max().getOrElse(0L);
    // Overwritten events stay: two replicas that overwrite each other's would otherwise merge to
    // nothing.
    Map<String, Write> retained =
        writesBySource
            .filterValues(Write::redeliverable)
            .mapValues(write ->
                row.isDefined()
                    ? write
                    : new Write(write.id, true, write.timestamp, Option.none()));
    return new KeyRegister(
        retained.put(id.source(), new Write(id, redeliverable, timestamp, row.map(Key::new))));
  }

  @Override
  public KeyRegister merge(EventIds ownIds, ReplicatedEntry other, EventIds otherIds) {
    Map<String, Write> otherWrites = ((KeyRegister) other).writesBySource;
    Comparator<Write> order =
        Comparator.<Write>comparingLong(write -> write.id.sequence())
            .thenComparing(write -> write.row.isEmpty())
            .thenComparingLong(Write::timestamp);
    return new KeyRegister(
        writesBySource
            .merge(otherWrites, java.util.function.BinaryOperator.maxBy(order))
            .filterValues(write ->
                !isRemoved(write, writesBySource, ownIds)
                    && !isRemoved(write, otherWrites, otherIds)));
  }

  private static boolean isRemoved(Write write, Map<String, Write> writes, EventIds ids) {
    return ids.contains(write.id)
        && !writes.get(write.id.source()).exists(stored -> stored.id.equals(write.id));
  }

  @Override
  public KeyRegister compact(EventIds ids, String replica) {
    return new KeyRegister(
        writesBySource.filterValues(write -> write.row.isDefined() || ids.hasGapBelow(write.id)));
  }

  @Override
  public boolean awaitsCompaction() {
    return writesBySource.exists(write -> write._2().row.isEmpty());
  }

  @Override
  public boolean isEmpty() {
    return writesBySource.isEmpty();
  }

  @Override
  public int getRowCount() {
    return findUniformRow().isDefined() ? 1 : 0;
  }

  @Override
  public Option<Tuple2<Object, Object>> findUniformRow() {
    return writesBySource
        .valuesIterator()
        .filter(write -> write.row.isDefined())
        .maxBy(Comparator.comparingLong(Write::timestamp).thenComparing(write -> write.id.source()))
        .map(write -> write.row.get().value());
  }

  @Override
  public List<Tuple2<Object, Object>> listRows() {
    return findUniformRow().toJavaList();
  }
}
