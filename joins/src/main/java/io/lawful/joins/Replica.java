package io.lawful.joins;

import io.lawful.algebra.Subscription;
import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.support.ChangePublisher;
import io.lawful.joins.internal.plan.LogicalOperator;
import io.lawful.joins.internal.plan.PhysicalPlan;
import io.lawful.joins.internal.replication.Replicator;
import io.lawful.joins.internal.runtime.Event;
import io.vavr.Tuple2;
import java.io.Serializable;
import java.util.List;
import java.util.function.Consumer;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One of several copies of a live result, each of which takes its own transactions. Replicas that
 * have merged one another's latest states have equal rows, however late, often or out of order the
 * states came.
 *
 * <p>All must run the same table from the same initial rows. An event with an id counts once,
 * however many replicas commit it. A replica that restarts is a new one, and gets back what the
 * others know when it merges their states.
 */
public final class Replica<K, V> extends Live<K, V> {
  private final Replicator replicator;
  private final String pipeline;
  private final ChangePublisher<State> transports;

  Replica(Circuit circuit, PhysicalPlan plan, Replicator replicator) {
    super(circuit, 0);
    transports = new ChangePublisher<>(circuit.store.lock);
    this.replicator = replicator;
    pipeline =
        plan.root().decisions.last().strategy().label()
            + " of "
            + plan.root().listNodes().stream()
                .map(node -> node.operator)
                .filter(LogicalOperator.Input.class::isInstance)
                .map(LogicalOperator::name)
                .sorted()
                .toList()
            + " with fingerprint "
            + Long.toHexString(replicator.getFingerprint());
  }

  /** What replicas send one another. It is serializable if the keys and values are. */
  public static final class State implements Serializable {
    private static final long serialVersionUID = 1;

    private final String pipeline;
    private final Object value;

    private State(String pipeline, Object value) {
      this.pipeline = pipeline;
      this.value = value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof State state
          && pipeline.equals(state.pipeline)
          && value.equals(state.value);
    }

    @Override
    public int hashCode() {
      return value.hashCode();
    }
  }

  /**
   * All that this replica knows, including event ids and pending deletes. It takes constant time.
   */
  public State state() {
    return circuit.store.lock.callLocked(() -> new State(pipeline, replicator.getState()));
  }

  /**
   * Merges another replica's state, in time linear in its size.
   *
   * @return each row of the result with the net change in its count
   * @throws IllegalArgumentException if the state is of other operators, functions or initial rows
   */
  public ZSet<Tuple2<K, V>> merge(State other) {
    if (!other.pipeline.equals(pipeline)) {
      throw new IllegalArgumentException(
          "That state is of another pipeline, whose operators, functions or initial rows differ: "
              + other.pipeline
              + "; this one is "
              + pipeline);
    }
    return apply(undo -> replicator.merge(other.value, undo), () -> {});
  }

  /**
   * Sends a transport the state now, and after each commit. A later state supersedes an earlier
   * one.
   */
  public Subscription sendTo(Consumer<? super State> transport) {
    return circuit.store.lock.callLocked(() ->
        transports.subscribe(
            state(), (state, _) -> transport.accept(state), ChangePublisher::reportUncaught));
  }

  @Override
  ZSet<Tuple2<K, V>> commit(List<Event> events) {
    return apply(undo -> circuit.executor.accept(events, undo), () -> transports.publish(state()));
  }
}
