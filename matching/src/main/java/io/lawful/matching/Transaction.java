package io.lawful.matching;

import io.lawful.algebra.instances.ZSet;
import io.lawful.matching.internal.Roster;
import io.lawful.matching.internal.live.Batch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Changes to a {@link LiveMatching} that take effect together, in the order given, or not at all.
 * For one thread and one commit.
 *
 * <p>A participant is in the market while it has a row or a stated capacity.
 */
public final class Transaction<P, R> {
  private final LiveMatching<P, R> live;
  private final List<Consumer<Batch<P, R>>> changes = new ArrayList<>();
  private boolean committed;

  Transaction(LiveMatching<P, R> live) {
    this.live = live;
  }

  /** Inserts a row, or replaces that pair's row. */
  public Transaction<P, R> put(Row<P, R> row) {
    return add(batch -> batch.put(row));
  }

  /** As {@link #put(Row)}. */
  public Transaction<P, R> put(P proposer, double proposerPref, R receiver, double receiverPref) {
    return put(new Row<>(proposer, proposerPref, receiver, receiverPref));
  }

  /** Removes a pair's row, which must be there. */
  public Transaction<P, R> remove(P proposer, R receiver) {
    return addRemoval(
        batch -> batch.remove(proposer, receiver),
        () -> "there is no row for " + proposer + " and " + receiver);
  }

  /** Removes a proposer, who must be there, with its rows and its capacity. */
  public Transaction<P, R> removeProposer(P proposer) {
    return addRemoval(
        batch -> batch.removeProposer(proposer), () -> "there is no proposer " + proposer);
  }

  /** Removes a receiver, who must be there, with its rows and its capacity. */
  public Transaction<P, R> removeReceiver(R receiver) {
    return addRemoval(
        batch -> batch.removeReceiver(receiver), () -> "there is no receiver " + receiver);
  }

  /** Sets a proposer's capacity to 0 or more. It need not have rows yet. */
  public Transaction<P, R> proposerCapacity(P proposer, int capacity) {
    Roster.checkCapacity(proposer, capacity);
    return add(batch -> batch.proposerCapacity(proposer, capacity));
  }

  /** Sets a receiver's capacity to 0 or more. It need not have rows yet. */
  public Transaction<P, R> receiverCapacity(R receiver, int capacity) {
    Roster.checkCapacity(receiver, capacity);
    return add(batch -> batch.receiverCapacity(receiver, capacity));
  }

  /**
   * Makes the changes and repairs the matching. The time follows the edited participants' lists and
   * the part of the matching that moves. If this throws, from a participant order too, nothing has
   * changed.
   *
   * @return the net change: weight 1 for a row that became matched, and -1 for one that no longer
   *     is
   * @throws RefusedChangeException if something removed is not there
   */
  public ZSet<Row<P, R>> commit() {
    requireOpen();
    ZSet<Row<P, R>> change = live.commit(batch -> changes.forEach(each -> each.accept(batch)));
    committed = true;
    return change;
  }

  private Transaction<P, R> addRemoval(Predicate<Batch<P, R>> removal, Supplier<String> absence) {
    int index = changes.size();
    return add(batch -> {
      if (!removal.test(batch)) {
        throw new RefusedChangeException(index, absence.get());
      }
    });
  }

  private Transaction<P, R> add(Consumer<Batch<P, R>> change) {
    requireOpen();
    changes.add(change);
    return this;
  }

  private void requireOpen() {
    if (committed) {
      throw new IllegalStateException("This transaction is committed; start another");
    }
  }
}
