package io.lawful.joins.internal.runtime;

import io.lawful.joins.Run;
import io.lawful.joins.engine.Partitions;
import io.lawful.joins.internal.plan.OperatorStatistics;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.vavr.Function1;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Counts the rows that each operator shuffles, if a report is requested. Counting reads them once
 * more.
 */
public final class RunMetrics {
  public static final RunMetrics DISABLED = new RunMetrics(false);

  private final boolean isEnabled;
  private final List<Run.Step> steps = new ArrayList<>();

  private final Map<PhysicalNode, OperatorStatistics> statistics = new HashMap<>();

  private RunMetrics(boolean isEnabled) {
    this.isEnabled = isEnabled;
  }

  public static RunMetrics counting() {
    return new RunMetrics(true);
  }

  public List<Run.Step> steps() {
    return steps;
  }

  public Option<OperatorStatistics> findStatistics(PhysicalNode node) {
    return Option.of(statistics.get(node));
  }

  void recordOutput(PhysicalNode node, PartitionedRows rows) {
    if (isEnabled && !node.isInLoop()) {
      statistics.put(
          node,
          new OperatorStatistics(
              rows.exact() ? rows.size() : PartitionedRows.countRows(rows.parts()), 0, 0));
    }
  }

  /**
   * Records a shuffle.
   *
   * @param shuffledInputs the inputs that were shuffled
   * @param inputs all the inputs, partition by partition
   */
  <T> void record(
      String description,
      List<Partitions<T>> shuffledInputs,
      List<Partitions<T>> inputs,
      Function1<T, Long> size) {
    if (isEnabled) {
      long[] rowCounts = new long[inputs.get(0).count()];
      long shuffledRowCount = 0;
      for (Partitions<T> input : inputs) {
        List<Long> sizes = input.map((partition, rows) -> size.apply(rows)).collect();
        for (int partition = 0; partition < rowCounts.length; partition++) {
          rowCounts[partition] += sizes.get(partition);
          shuffledRowCount += shuffledInputs.contains(input) ? sizes.get(partition) : 0;
        }
      }
      steps.add(
          new Run.Step(description, shuffledRowCount, Arrays.stream(rowCounts).max().orElse(0)));
    }
  }
}
