package io.lawful.joins;

import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.plan.Workload;
import io.lawful.algebra.support.Casts;
import io.lawful.algebra.support.ChangePublisher;
import io.lawful.algebra.support.CommitLock;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.operator.Dataflow;
import io.lawful.joins.internal.operator.PartitionedDelta;
import io.lawful.joins.internal.plan.ExecutionMode;
import io.lawful.joins.internal.plan.ExecutionOptions;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.plan.PhysicalPlan;
import io.lawful.joins.internal.runtime.ChangeSource;
import io.lawful.joins.internal.runtime.CircuitExecutor;
import io.lawful.joins.internal.runtime.InputTracker;
import io.lawful.joins.internal.state.StateStore;
import io.lawful.joins.internal.state.UndoLog;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.function.Function;

/**
 * Several tables that are kept exact as their {@link Input}s change, all in one transaction.
 *
 * <pre>{@code
 * Circuit circuit = Circuit.of(Workload.insertsAndDeletes(), totals, maxima);
 * Live<String, Long> totalView = circuit.getView(totals);
 * circuit.transaction().insert(sales, "tea", 5L).commit(); // both views change
 * }</pre>
 *
 * <p>The views share equal subplans and indexes. A large commit is partitioned by key over the
 * engine's threads; a small one runs on the caller's.
 *
 * <p>Safe for many threads. Commits are serialized, and a reader sees all of one or none of it. A
 * commit that throws changes nothing. If it cannot be rolled back, as may happen when memory runs
 * out, every later call throws an {@link IllegalStateException} with the cause.
 */
public final class Circuit {
  final StateStore store;
  final CircuitExecutor executor;
  private final List<Table<?, ?>> tables;
  private final PhysicalPlan plan;
  private final java.util.List<ChangePublisher<ZSet<Tuple2<Object, Object>>>> publishers;

  /** The rows of all views at one version. */
  public static final class Snapshot {
    private final Circuit circuit;
    private final long version;
    private final List<MaterializedRows> rowsByView;

    private Snapshot(Circuit circuit, long version, List<MaterializedRows> rowsByView) {
      this.circuit = circuit;
      this.version = version;
      this.rowsByView = rowsByView;
    }

    /** The number of commits before it. */
    public long getVersion() {
      return version;
    }

    /** A view's rows, in no particular order. */
    public <K, V> Table<K, V> getRows(Table<K, V> view) {
      return circuit.toTable(rowsByView.get(circuit.findView(view)));
    }
  }

  /** A commit's version, and the change of each view that has a subscriber or was requested. */
  record CommitResult(
      long version,
      Dataflow.Changes changes,
      java.util.List<ZSet<Tuple2<Object, Object>>> viewChanges) {}

  Circuit(
      List<Table<?, ?>> tables,
      PhysicalPlan plan,
      Function<StateStore, ChangeSource> createSource) {
    this.tables = tables;
    this.plan = plan;
    store = new StateStore(plan.mode().partitionCount(), plan.options().engine());
    executor = new CircuitExecutor(plan, store, createSource.apply(store));
    CommitLock lock = store.lock;
    publishers =
        tables.map(_ -> new ChangePublisher<ZSet<Tuple2<Object, Object>>>(lock)).toJavaList();
  }

  /**
   * Computes some tables from their inputs' initial rows.
   *
   * @throws IllegalArgumentException if there is no view, or two have different engines or planners
   */
  public static Circuit of(Workload workload, Table<?, ?>... views) {
    List<Table<?, ?>> tables = List.of(views).distinct();
    if (tables.isEmpty()) {
      throw new IllegalArgumentException("views must have at least one table");
    }
    if (tables.flatMap(table -> table.options.chosenEngine()).distinct().size() > 1
        || tables.flatMap(table -> table.options.chosenPlanner()).distinct().size() > 1) {
      throw new IllegalArgumentException(
          "The views of a circuit are planned and run together, so they must not have different engines or planners");
    }
    PhysicalPlan plan =
        PhysicalPlan.of(
            tables.map(table -> table.node),
            tables.map(table -> table.options).reduceLeft(ExecutionOptions::orElse),
            ExecutionMode.of(requireChanges(workload)));
    return new Circuit(tables, plan, store -> new InputTracker(plan, store));
  }

  static Workload requireChanges(Workload workload) {
    if (workload.changes() == Workload.Changes.NONE) {
      throw new IllegalArgumentException(
          "A live result needs a workload with changes, such as Workload.inserts()");
    }
    return workload;
  }

  /**
   * The live rows of one of its tables.
   *
   * @throws IllegalArgumentException if that very object was not passed to {@link #of}
   */
  public <K, V> Live<K, V> getView(Table<K, V> view) {
    return new Live<>(this, findView(view));
  }

  private int findView(Table<?, ?> view) {
    int index = tables.indexOf(view);
    if (index < 0) {
      throw new IllegalArgumentException(
          view.node.describe()
              + " is no view of this circuit; pass that Table object to Circuit.of");
    }
    return index;
  }

  /** Starts a list of changes. Nothing happens until it is committed. */
  public CircuitTransaction transaction() {
    return new CircuitTransaction(this);
  }

  /** The number of commits so far. */
  public long getVersion() {
    return store.lock.callLocked(store.lock::getVersion);
  }

  /** Copies the rows of all views, as one commit left them. */
  public Snapshot snapshot() {
    return store.lock.callLocked(() ->
        new Snapshot(
            this, store.lock.getVersion(), List.range(0, tables.size()).map(executor::copyRows)));
  }

  /** The plan, with each operator's current row count and state size. */
  public Explanation explain() {
    return store.lock.callLocked(() -> new Explanation(plan, executor::findStatistics));
  }

  <K, V> Table<K, V> toTable(MaterializedRows rows) {
    return Table.ofMaterialized(
        rows,
        plan.options()
            .chosenEngine()
            .map(ExecutionOptions.DEFAULT::on)
            .getOrElse(ExecutionOptions.DEFAULT));
  }

  <K, V> ChangePublisher<ZSet<Tuple2<K, V>>> getPublisher(int view) {
    return Casts.uncheckedCast(publishers.get(view));
  }

  /**
   * Applies one commit.
   *
   * @param requestedView the view whose change the caller needs, or -1
   * @param onCommit runs under the lock, once the commit is applied
   */
  CommitResult commit(
      Function<UndoLog, Function<PhysicalNode, PartitionedDelta>> computeSourceChanges,
      int requestedView,
      Runnable onCommit) {
    return store.commit(
        undo -> {
          Dataflow.Changes changes = executor.propagate(computeSourceChanges.apply(undo), undo);
          java.util.List<ZSet<Tuple2<Object, Object>>> viewChanges =
              new ArrayList<>(publishers.size());
          for (int view = 0; view < publishers.size(); view++) {
            viewChanges.add(
                view == requestedView || publishers.get(view).hasSubscribers()
                    ? changes.getOutput(view).toZSet()
                    : ZSet.empty());
          }
          return new CommitResult(store.lock.getVersion() + 1, changes, viewChanges);
        },
        result -> {
          result.changes.recordStatistics();
          for (int view = 0; view < publishers.size(); view++) {
            if (!result.viewChanges.get(view).isEmpty()) {
              publishers.get(view).publish(result.viewChanges.get(view));
            }
          }
          onCommit.run();
        });
  }
}
