package io.lawful.joins.internal.state;

import io.lawful.algebra.support.CommitLock;
import io.lawful.joins.engine.Engine;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * All the state of one dataflow, partitioned by key: its indexes and its operators' own. Commits
 * are atomic.
 */
public final class StateStore implements State {
  // Fewer rows take less time than handing them to another thread.
  private static final int MIN_PARALLEL_ROW_COUNT = 2048;

  public final IndexRegistry indexes;
  public final CommitLock lock = new CommitLock();
  public final int partitionCount;
  private final Engine engine;
  private final Map<PhysicalNode, State> operatorStates = new HashMap<>();

  /** Work on one partition. */
  @FunctionalInterface
  public interface PartitionTask {
    void run(int partition, UndoLog undo);
  }

  public StateStore(int partitionCount, Engine engine) {
    this.partitionCount = partitionCount;
    this.engine = engine;
    indexes = new IndexRegistry(partitionCount);
  }

  /**
   * Creates a node's own state. The first that a node registers is the one whose size is reported.
   */
  public <T extends State> PartitionedState<T> register(PhysicalNode node, IntFunction<T> factory) {
    PartitionedState<T> state = new PartitionedState<>(partitionCount, factory);
    operatorStates.putIfAbsent(node, state);
    return state;
  }

  /**
   * Runs a commit under the lock, and then enqueues its notifications. If it throws, it is rolled
   * back.
   */
  public <T> T commit(Function<UndoLog, T> apply, Consumer<? super T> publish) {
    return lock.commit(() -> UndoLog.runAtomically(apply, lock::markCorrupt), publish);
  }

  /**
   * Runs a task for each set bit of {@code partitionMask}: on the engine's threads if there are
   * many rows.
   */
  public void forEachPartition(int partitionMask, long rowCount, UndoLog undo, PartitionTask task) {
    if (rowCount < MIN_PARALLEL_ROW_COUNT
        || Integer.bitCount(partitionMask) < 2
        || !engine.sharesMemory()) {
      for (int remaining = partitionMask; remaining != 0; remaining &= remaining - 1) {
        task.run(Integer.numberOfTrailingZeros(remaining), undo);
      }
      return;
    }
    List<Runnable> tasks = new ArrayList<>();
    forEachPartition(
        partitionMask,
        0,
        undo,
        (partition, _) -> {
          UndoLog child = undo.fork();
          tasks.add(() -> task.run(partition, child));
        });
    engine
        .distribute(tasks)
        .map((_, runnable) -> {
          lock.runAsWorker(runnable);
          return true;
        })
        .collect();
  }

  /** The size of a node's own state and of its index. */
  public long getStateSize(PhysicalNode node) {
    return Option.of(operatorStates.get(node)).map(State::getStateSize).getOrElse(0L)
        + indexes.find(node).map(State::getStateSize).getOrElse(0L);
  }

  @Override
  public long getStateSize() {
    return operatorStates.values().stream().mapToLong(State::getStateSize).sum()
        + indexes.getStateSize();
  }
}
