package io.lawful.matching;

import io.lawful.algebra.Subscription;
import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.support.ChangePublisher;
import io.lawful.algebra.support.CommitLock;
import io.lawful.matching.internal.live.Batch;
import io.lawful.matching.internal.live.LiveMarket;
import io.vavr.control.Option;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A stable matching that stays exact as its market changes: after every commit it is what solving
 * from nothing gives.
 *
 * <pre>{@code
 * LiveMatching<String, String> live = market.live();
 * ZSet<Row<String, String>> change = live.transaction()
 *         .put("p3", 1, "north", 0)
 *         .receiverCapacity("north", 1)
 *         .commit();
 * }</pre>
 *
 * <p>Safe for many threads. Commits take turns, and a reader sees all of one or none of it. A
 * commit that throws changes nothing. If it cannot be rolled back, as may happen when memory runs
 * out, every later call throws an {@link IllegalStateException} with the cause.
 */
public final class LiveMatching<P, R> {
  private final LiveMarket<P, R> market;
  private final Plan plan;
  final CommitLock lock = new CommitLock();
  private final ChangePublisher<ZSet<Row<P, R>>> publisher = new ChangePublisher<>(lock);
  private Consumer<Batch<P, R>> journal = batch -> {};

  private @Nullable Matching<P, R> snapshot;

  LiveMatching(LiveMarket<P, R> market, Plan plan) {
    this.market = market;
    this.plan = plan;
  }

  /** Starts a list of changes. Nothing happens until it is committed. */
  public Transaction<P, R> transaction() {
    return new Transaction<>(this);
  }

  void journalTo(Consumer<io.vavr.collection.Map<Object, Option<Object>>> edits) {
    journal = batch -> edits.accept(batch.netEdits());
  }

  void replay(io.vavr.collection.Map<Object, Option<Object>> edits) {
    commit(batch -> batch.replay(edits), batch -> {});
  }

  ZSet<Row<P, R>> commit(Consumer<Batch<P, R>> changes) {
    return commit(changes, journal);
  }

  private ZSet<Row<P, R>> commit(Consumer<Batch<P, R>> changes, Consumer<Batch<P, R>> told) {
    return lock.commit(
        () -> market.commit(changes, told, lock::markCorrupt),
        change -> {
          if (!change.isEmpty()) {
            snapshot = null;
            publisher.publish(change);
          }
        });
  }

  /**
   * Gives a subscriber the matching as it is now, and then the net change of each commit that has
   * one.
   */
  public Subscription subscribe(Consumer<? super ZSet<Row<P, R>>> subscriber) {
    return subscribe((change, _) -> subscriber.accept(change), ChangePublisher::reportUncaught);
  }

  /**
   * As {@link #subscribe(Consumer)}, with the number of commits at each change and a handler for
   * the subscriber's failure.
   */
  public Subscription subscribe(
      ObjLongConsumer<? super ZSet<Row<P, R>>> subscriber,
      Consumer<? super Throwable> errorHandler) {
    return lock.callLocked(
        () -> publisher.subscribe(ZSet.ofAll(matching()), subscriber, errorHandler));
  }

  /**
   * The matching as it is now, which later commits leave alone. Takes time in the size of the
   * market.
   */
  public Matching<P, R> matching() {
    return lock.callLocked(() -> {
      if (snapshot == null) {
        snapshot = new Matching<>(market.matchedRows());
      }
      return snapshot;
    });
  }

  /** A proposer's matched rows now, by receiver. Takes time in the length of its list alone. */
  public List<Row<P, R>> ofProposer(P proposer) {
    return lock.callLocked(() -> market.matchedRowsOfProposer(proposer));
  }

  /** A receiver's matched rows now, by proposer. Takes time in the length of its list alone. */
  public List<Row<P, R>> ofReceiver(R receiver) {
    return lock.callLocked(() -> market.matchedRowsOfReceiver(receiver));
  }

  /** The market as it is now. Takes time in its size. */
  public Market<P, R> market() {
    return lock.callLocked(market::toMarket);
  }

  /** How many transactions have been committed. */
  public long version() {
    return lock.callLocked(lock::getVersion);
  }

  /** How the matching is kept. */
  public Plan plan() {
    return plan;
  }
}
