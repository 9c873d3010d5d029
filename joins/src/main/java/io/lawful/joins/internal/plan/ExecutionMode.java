package io.lawful.joins.internal.plan;

import io.lawful.algebra.plan.Workload;
import io.lawful.joins.internal.data.KeyPartitioner;

/**
 * How a plan is to be run.
 *
 * @param streaming whether rows are output as soon as they are final
 * @param passesDuplicates whether repeats of an insert get past the inputs
 * @param partitionCount the number of partitions of its incremental state
 */
public record ExecutionMode(
    Workload workload, boolean streaming, boolean passesDuplicates, int partitionCount) {
  public static final ExecutionMode BATCH = of(Workload.once());
  public static final ExecutionMode STREAMING = new ExecutionMode(Workload.once(), true, false, 1);

  /** A batch run or a circuit, as the workload says. */
  public static ExecutionMode of(Workload workload) {
    return new ExecutionMode(
        workload,
        false,
        false,
        workload.changes() == Workload.Changes.NONE ? 1 : KeyPartitioner.PARTITION_COUNT);
  }

  static ExecutionMode replicated(Workload workload) {
    return new ExecutionMode(workload, false, false, 1);
  }

  ExecutionMode passingDuplicates() {
    return new ExecutionMode(workload, streaming, true, partitionCount);
  }
}
