package io.lawful.matching.internal.live;

import io.lawful.algebra.instances.ZSet;
import io.lawful.matching.Market;
import io.lawful.matching.Row;
import io.lawful.matching.Side;
import io.lawful.matching.internal.Roster;
import io.lawful.matching.internal.RowList;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;

/** A market that takes commits and keeps its matching. Not safe for threads. */
public final class LiveMarket<P, R> {
  private final RowStore<P, R> store;
  private final Repair<?, ?> repair;
  private final Comparator<Row<P, R>> byNames;

  /** Sorts every list and solves. */
  public LiveMarket(
      RowList<P, R> rows,
      Roster<P> proposers,
      Roster<R> receivers,
      Comparator<Row<P, R>> byNames,
      Side optimalFor) {
    store = Loading.load(rows, proposers, receivers);
    this.byNames = byNames;
    repair =
        optimalFor == Side.PROPOSERS
            ? new Repair<>(store.proposers, store.receivers, store.flags)
            : new Repair<>(store.receivers, store.proposers, store.flags);
    repair.solve();
    store.flags.drain((row, weight) -> {});
    store.proposers.endCommit();
    store.receivers.endCommit();
  }

  /**
   * Makes all of the changes and returns the matching's net change, or throws and makes none.
   *
   * @param journal sees the batch once it is sure to succeed
   * @param onCorruption receives a failure that leaves the lists inconsistent
   */
  public ZSet<Row<P, R>> commit(
      Consumer<Batch<P, R>> changes,
      Consumer<Batch<P, R>> journal,
      Consumer<Throwable> onCorruption) {
    Batch<P, R> batch = new Batch<>(store);
    boolean rolledBack = false;
    try {
      try {
        changes.accept(batch);
        batch.prepare();
        journal.accept(batch);
      } catch (Throwable failure) {
        endCommit(batch.entering);
        rolledBack = true;
        throw failure;
      }
      repair.apply(batch.leaving, batch.entering);
      List<Tuple2<Row<P, R>, Long>> net = new ArrayList<>();
      store.flags.drain((row, weight) -> net.add(Tuple.of(store.get(row), (long) weight)));
      ZSet<Row<P, R>> change = ZSet.empty();
      for (Tuple2<Row<P, R>, Long> entry : net) {
        change = change.add(entry._1(), entry._2());
      }
      endCommit(batch.leaving);
      return change;
    } catch (Throwable failure) {
      if (!rolledBack) {
        onCorruption.accept(failure);
      }
      throw failure;
    }
  }

  private void endCommit(IntArrayList unusedRows) {
    unusedRows.forEach(store::free);
    store.proposers.endCommit();
    store.receivers.endCommit();
    store.compactIfSparse();
  }

  /** All matched rows, by proposer and then by receiver. */
  public List<Row<P, R>> matchedRows() {
    return matchedRows(store.proposers.members());
  }

  /** One proposer's matched rows, by receiver. */
  public List<Row<P, R>> matchedRowsOfProposer(P proposer) {
    return matchedRows(store.proposers, proposer);
  }

  /** One receiver's matched rows, by proposer. */
  public List<Row<P, R>> matchedRowsOfReceiver(R receiver) {
    return matchedRows(store.receivers, receiver);
  }

  private <T> List<Row<P, R>> matchedRows(Party<T> party, T name) {
    Member<T> member = party.find(name);
    return member == null ? List.of() : matchedRows(List.of(member));
  }

  private <T> List<Row<P, R>> matchedRows(Collection<Member<T>> members) {
    List<Row<P, R>> matched = new ArrayList<>();
    for (Member<T> member : members) {
      for (int at = 0; at < member.cutoff; at++) {
        if (store.flags.has(member.rows[at], RowFlags.MATCHED)) {
          matched.add(store.get(member.rows[at]));
        }
      }
    }
    matched.sort(byNames);
    return Collections.unmodifiableList(matched);
  }

  /** The rows and capacities as they are now. */
  public Market<P, R> toMarket() {
    Iterable<Row<P, R>> rows =
        () ->
            io.vavr.collection.Iterator.ofAll(store.proposers.members())
                .flatMap(member ->
                    io.vavr.collection.Iterator.range(0, member.size)
                        .map(at -> store.get(member.rows[at])));
    return Market.of(rows, store.proposers.order, store.receivers.order)
        .withProposerCapacities(store.proposers.statedCapacities())
        .withReceiverCapacities(store.receivers.statedCapacities());
  }
}
