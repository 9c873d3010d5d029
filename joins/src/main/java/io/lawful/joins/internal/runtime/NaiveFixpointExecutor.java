package io.lawful.joins.internal.runtime;

import io.lawful.algebra.DivergenceException;
import io.lawful.joins.Progress;
import io.lawful.joins.engine.CacheScope;
import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.plan.IterationLimiter;
import io.vavr.Lazy;
import java.io.Serializable;
import java.util.List;

/** Naive evaluation: applies all of a rule until nothing changes. */
final class NaiveFixpointExecutor {
  private NaiveFixpointExecutor() {}

  /** The fixpoint, whose partitions the target scope releases. */
  static PartitionedRows run(
      FixpointContext initialContext, CacheScope loopCache, CacheScope target) {
    FixpointContext context = initialContext;
    PartitionedRows current = initialContext.given().get(0);
    RowBatch changing = RowBatch.createWithCapacity(0);
    Lazy<FixpointContext> local = Lazy.of(initialContext::toLocal);
    for (long round = 1; ; round++) {
      PartitionedRows next = applyRule(context, current, loopCache, round, changing);
      ChangeSummary change =
          summarizeChange(context.partitionByKey(current, next.parts().count()), next);
      if (round > 1) {
        // The start stays, as the rule may read it too.
        loopCache.release(current.parts());
      }
      boolean isLocal =
          context.options().engine().sharesMemory()
              && !initialContext.options().engine().sharesMemory();
      if (change.rows() == 0) {
        loopCache.transferOwnership(next.parts(), target);
        return isLocal
            ? PartitionedRows.of(next.collect(), initialContext.options().engine())
            : next;
      }
      changing = change.sample().toBatch();
      Progress progress = new Progress(round, next.size(), change.rows());
      IterationLimiter.checkRound(
          initialContext.getQuery(),
          initialContext.options(),
          progress,
          2 * initialContext.getInputRowCount(),
          change.sample()::toBatch);
      current = next;
      if (isLocal
          ? next.size() > FixpointContext.MAX_LOCAL_ROW_COUNT
          : initialContext.shouldSwitchToLocalExecution(progress)) {
        context = isLocal ? initialContext : local.get();
        current = PartitionedRows.of(next.collect(), context.options().engine());
        loopCache.release(next.parts());
      }
    }
  }

  private static PartitionedRows applyRule(
      FixpointContext context,
      PartitionedRows current,
      CacheScope loopCache,
      long round,
      RowBatch changing) {
    try (CacheScope roundCache = new CacheScope()) {
      PartitionedRows rows =
          new BatchExecutor(
                  context.options(),
                  context.metrics(),
                  roundCache,
                  context.bindSources(given -> given, current))
              .execute(context.getRule());
      int partitionCount = context.options().engine().partitionsFor(current.size());
      return context.partitionByKey(rows, partitionCount).checkpoint(loopCache);
    } catch (ArithmeticException overflow) {
      if (changing.size() == 0) {
        throw overflow;
      }
      DivergenceException diverged =
          IterationLimiter.createDivergenceError(
              context.getQuery(),
              "No fixpoint, as round " + round + " ended in \"" + overflow.getMessage() + "\"",
              changing);
      diverged.initCause(overflow);
      throw diverged;
    }
  }

  /** How many rows came, or else went, and one of them from each partition. */
  private record ChangeSummary(long rows, MaterializedRows sample) implements Serializable {}

  private static ChangeSummary summarizeChange(PartitionedRows before, PartitionedRows after) {
    List<ChangeSummary> changes =
        before
            .parts()
            .zip(
                after.parts(),
                (old, rows) -> {
                  Delta net = new Delta(old.materialize(), rows.materialize()).netByEquality();
                  MaterializedRows changed =
                      net.inserted().isEmpty() ? net.deleted() : net.inserted();
                  return new ChangeSummary(changed.size(), changed.first());
                })
            .collect();
    return new ChangeSummary(
        changes.stream().mapToLong(ChangeSummary::rows).sum(),
        MaterializedRows.concat(changes.stream().map(ChangeSummary::sample).toList()));
  }
}
