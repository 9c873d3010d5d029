package io.lawful.matching.internal.live;

import io.lawful.algebra.support.Casts;
import io.lawful.matching.Row;
import io.lawful.matching.internal.Roster;
import io.lawful.matching.internal.RowTable;
import io.vavr.Tuple;
import io.vavr.Tuple3;
import io.vavr.control.Option;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntComparator;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Reduces a transaction to its net effect on each list. All the user's code (equality, hashing,
 * ordering) runs here, before any list changes, which is what makes a commit atomic.
 */
public final class Batch<P, R> {
  private static final String ROW = "row";
  private static final String PROPOSER = "proposer";
  private static final String RECEIVER = "receiver";

  private final RowStore<P, R> store;
  private final Long2ObjectOpenHashMap<Edit<P, R>> byPair = new Long2ObjectOpenHashMap<>(2);
  private final List<Edit<P, R>> edits = new ArrayList<>();
  final IntArrayList leaving = new IntArrayList(0);
  final IntArrayList entering = new IntArrayList(0);
  private int step;

  /** The latest word on one pair. */
  private static final class Edit<P, R> {
    final Draft<P> proposer;
    final Draft<R> receiver;
    final int oldRow;

    @Nullable Row<P, R> row;

    int step;

    Edit(Draft<P> proposer, Draft<R> receiver, int oldRow, @Nullable Row<P, R> row) {
      this.proposer = proposer;
      this.receiver = receiver;
      this.oldRow = oldRow;
      this.row = row;
    }

    /** The pair's row, unless one of the two was removed after it was put. */
    @Nullable Row<P, R> standing() {
      return step >= proposer.removedAt && step >= receiver.removedAt ? row : null;
    }
  }

  Batch(RowStore<P, R> store) {
    this.store = store;
  }

  /** Inserts or replaces a row. */
  public void put(Row<P, R> row) {
    Edit<P, R> edit = edit(row.proposer(), row.receiver());
    edit.row = row;
    edit.step = ++step;
  }

  /** Removes a row, and says whether it was there. */
  public boolean remove(P proposer, R receiver) {
    Edit<P, R> edit = edit(proposer, receiver);
    boolean present = edit.standing() != null;
    edit.row = null;
    return present;
  }

  /** Removes a proposer, and says whether it was there. */
  public boolean removeProposer(P proposer) {
    return removeMember(store.proposers, proposer);
  }

  /** Removes a receiver, and says whether it was there. */
  public boolean removeReceiver(R receiver) {
    return removeMember(store.receivers, receiver);
  }

  /** States a proposer's capacity. */
  public void proposerCapacity(P proposer, int capacity) {
    store.proposers.draft(proposer).statedCapacity = capacity;
  }

  /** States a receiver's capacity. */
  public void receiverCapacity(R receiver, int capacity) {
    store.receivers.draft(receiver).statedCapacity = capacity;
  }

  private <T> boolean removeMember(Party<T> party, T name) {
    Member<T> member = party.find(name);
    if (member == null) {
      return false;
    }
    Draft<T> draft = party.draftOf(member);
    for (int at = 0; draft.removedAt == 0 && at < member.size; at++) {
      int row = member.rows[at];
      edit(
          store.proposers.draftOf(store.proposers.owner(row)),
          store.receivers.draftOf(store.receivers.owner(row)),
          () -> row);
    }
    draft.removedAt = ++step;
    draft.statedCapacity = Roster.UNSTATED;
    return true;
  }

  private Edit<P, R> edit(P proposerName, R receiverName) {
    Draft<P> proposer = store.proposers.draft(proposerName);
    Draft<R> receiver = store.receivers.draft(receiverName);
    return edit(proposer, receiver, () -> store.find(proposer.member, receiver.member));
  }

  private Edit<P, R> edit(Draft<P> proposer, Draft<R> receiver, IntSupplier findRow) {
    long pair = RowTable.key(proposer.index, receiver.index);
    Edit<P, R> edit = byPair.get(pair);
    if (edit == null) {
      int row = findRow.getAsInt();
      edit = new Edit<>(proposer, receiver, row, row == RowStore.ABSENT ? null : store.get(row));
      byPair.put(pair, edit);
      edits.add(edit);
    }
    return edit;
  }

  /** Makes edits in the form in which {@link #netEdits} gives them. */
  public void replay(io.vavr.collection.Map<Object, Option<Object>> given) {
    given.forEach((key, value) -> {
      Tuple3<String, Object, Object> what = Casts.uncheckedCast(key);
      int capacity = value.getOrNull() instanceof Integer seats ? seats : Roster.UNSTATED;
      if (what._1().equals(PROPOSER)) {
        proposerCapacity(Casts.uncheckedCast(what._2()), capacity);
      } else if (what._1().equals(RECEIVER)) {
        receiverCapacity(Casts.uncheckedCast(what._2()), capacity);
      } else if (value.isDefined()) {
        put(Casts.uncheckedCast(value.get()));
      } else {
        remove(Casts.uncheckedCast(what._2()), Casts.uncheckedCast(what._3()));
      }
    });
  }

  /** For each pair and capacity that a prepared batch changes, what it becomes. */
  public io.vavr.collection.Map<Object, Option<Object>> netEdits() {
    Map<Object, Option<Object>> net = new HashMap<>();
    leaving.forEach(row ->
        net.put(
            Tuple.of(ROW, store.get(row).proposer(), store.get(row).receiver()), Option.none()));
    entering.forEach(row ->
        net.put(
            Tuple.of(ROW, store.get(row).proposer(), store.get(row).receiver()),
            Option.some(store.get(row))));
    capacities(PROPOSER, store.proposers, net);
    capacities(RECEIVER, store.receivers, net);
    return io.vavr.collection.HashMap.ofAll(net);
  }

  private static <T> void capacities(String side, Party<T> party, Map<Object, Option<Object>> net) {
    for (Draft<T> draft : party.drafts) {
      if (draft.statedCapacity != draft.member.statedCapacity()) {
        net.put(
            Tuple.of(side, draft.member.name, side),
            Option.when(draft.statedCapacity != Roster.UNSTATED, (Object) draft.statedCapacity));
      }
    }
  }

  /** Gives the new rows ids, and finds every row's place in both of its lists. */
  void prepare() {
    for (Edit<P, R> edit : edits) {
      Row<P, R> row = edit.standing();
      if (edit.oldRow != RowStore.ABSENT) {
        if (row != null && row.equals(store.get(edit.oldRow))) {
          continue;
        }
        leaving.add(edit.oldRow);
        edit.proposer.leaving.add(edit.oldRow);
        edit.receiver.leaving.add(edit.oldRow);
      }
      if (row != null) {
        int id =
            store.allocate(
                edit.proposer.member, row.proposerPref(), edit.receiver.member, row.receiverPref());
        entering.add(id);
        edit.proposer.entering.add(id);
        edit.receiver.entering.add(id);
      }
    }
    locate(store.proposers, store.receivers);
    locate(store.receivers, store.proposers);
  }

  private static <T, U> void locate(Party<T> party, Party<U> other) {
    IntComparator ranking = party.ranking(other);
    for (int i = 0; i < party.drafts.size(); i++) {
      party.drafts.get(i).locate(ranking);
    }
  }
}
