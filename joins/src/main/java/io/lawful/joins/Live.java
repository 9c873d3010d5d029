package io.lawful.joins;

import io.lawful.algebra.Subscription;
import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.support.Casts;
import io.lawful.algebra.support.ChangePublisher;
import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.operator.PartitionedDelta;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.runtime.Event;
import io.lawful.joins.internal.state.UndoLog;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;

/**
 * A table's rows, kept exact as its {@link Input}s change.
 *
 * <pre>{@code
 * Input<String, Long> sales = Input.of("sales");
 * Live<String, Long> totals = sales.aggregate(Integers.longSum()).live(Workload.insertsAndDeletes());
 * totals.transaction().insert(sales, "tea", 3L).commit();
 * }</pre>
 *
 * <p>It is a view of a {@link Circuit}, and has its guarantees. A transaction that starts here
 * changes all of that circuit's views.
 */
public sealed class Live<K, V> permits Replica {
  final Circuit circuit;
  private final int view;

  Live(Circuit circuit, int view) {
    this.circuit = circuit;
    this.view = view;
  }

  /** Starts a list of changes. Nothing happens until it is committed. */
  public Transaction<K, V> transaction() {
    return new Transaction<>(this);
  }

  ZSet<Tuple2<K, V>> commit(java.util.List<Event> events) {
    return apply(undo -> circuit.executor.accept(events, undo), () -> {});
  }

  final ZSet<Tuple2<K, V>> apply(
      Function<UndoLog, Function<PhysicalNode, PartitionedDelta>> computeSourceChanges,
      Runnable onCommit) {
    return Casts.uncheckedCast(
        circuit.commit(computeSourceChanges, view, onCommit).viewChanges().get(view));
  }

  /** A key's values now, in no particular order. */
  public List<V> get(K key) {
    return Casts.uncheckedCast(
        circuit.store.lock.callLocked(() -> List.ofAll(circuit.executor.findValues(view, key))));
  }

  /** A copy of the rows as they are now, in no particular order. */
  public Table<K, V> snapshot() {
    return circuit.toTable(circuit.store.lock.callLocked(() -> circuit.executor.copyRows(view)));
  }

  /** The number of commits and merges so far. */
  public long getVersion() {
    return circuit.getVersion();
  }

  /**
   * Sends a subscriber the rows as they are now, and then the net change of each commit that has
   * one.
   */
  public Subscription subscribe(Consumer<? super ZSet<Tuple2<K, V>>> subscriber) {
    return subscribe((change, _) -> subscriber.accept(change), ChangePublisher::reportUncaught);
  }

  /**
   * As {@link #subscribe(Consumer)}, with each change's {@linkplain #getVersion version} and a
   * handler for the subscriber's failure.
   */
  public Subscription subscribe(
      ObjLongConsumer<? super ZSet<Tuple2<K, V>>> subscriber,
      Consumer<? super Throwable> errorHandler) {
    return circuit.store.lock.callLocked(() ->
        circuit
            .<K, V>getPublisher(view)
            .subscribe(
                Delta.inserting(circuit.executor.copyRows(view)).toZSet(),
                subscriber,
                errorHandler));
  }

  /** The circuit's plan, with each operator's current row count and state size. */
  public Explanation explain() {
    return circuit.explain();
  }
}
