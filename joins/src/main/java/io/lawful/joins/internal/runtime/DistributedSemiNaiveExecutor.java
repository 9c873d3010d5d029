package io.lawful.joins.internal.runtime;

import io.lawful.algebra.CompleteDistributiveDioid;
import io.lawful.joins.JoinSide;
import io.lawful.joins.Progress;
import io.lawful.joins.algorithm.JoinAlgorithms;
import io.lawful.joins.engine.CacheScope;
import io.lawful.joins.engine.Engine;
import io.lawful.joins.engine.Partitions;
import io.lawful.joins.internal.data.BatchSource;
import io.lawful.joins.internal.data.JoinKernel;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.PartialAggregation;
import io.lawful.joins.internal.fixpoint.SemiNaiveOperator;
import io.lawful.joins.internal.plan.IterationLimiter;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.plan.PhysicalOperator;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Semi-naive evaluation on an engine that does not share memory. Facts, and the rows that the rule
 * joins them to, stay in the partitions of their keys, so a round moves only what it derives.
 */
final class DistributedSemiNaiveExecutor {
  private final FixpointContext context;
  private final PhysicalOperator.SemiNaiveLoop loop;
  private final CacheScope loopCache;
  private final Engine engine;
  private final CompleteDistributiveDioid<Object> dioid;
  private final int partitionCount;
  private final PartitionedRows none;
  private final Map<Tuple2<PhysicalNode, JoinSide>, Partitions<LsmIndex>> sides = new HashMap<>();

  DistributedSemiNaiveExecutor(
      FixpointContext context, PhysicalOperator.SemiNaiveLoop loop, CacheScope loopCache) {
    this.loop = loop;
    this.context = context;
    this.loopCache = loopCache;
    engine = context.options().engine();
    dioid = loop.dioid();
    partitionCount = engine.partitionsFor(context.getInputRowCount());
    none = PartitionedRows.of(MaterializedRows.NONE, engine);
  }

  /** The least fixpoint, whose partitions the target scope releases. */
  PartitionedRows run(CacheScope target) {
    Partitions<FixpointPartitionState> states =
        runRound(
            replicate(FixpointPartitionState.NOTHING),
            context.bindSources(given -> given, none),
            none);
    for (long round = 1; ; round++) {
      List<Progress> progressByPartition =
          states
              .map((partition, some) -> new Progress(0, some.count(), some.delta().size()))
              .collect();
      Progress progress =
          new Progress(
              round,
              progressByPartition.stream().mapToLong(Progress::factCount).sum(),
              progressByPartition.stream().mapToLong(Progress::pendingFactCount).sum());
      CompleteDistributiveDioid<Object> localDioid = dioid;
      PartitionedRows facts =
          PartitionedRows.computed(
              states.map((partition, some) ->
                  FixpointPartitionState.sumByKey(some.facts().all(), localDioid)),
              progress.factCount(),
              true);
      if (progress.pendingFactCount() == 0) {
        loopCache.transferOwnership(states, target);
        return facts;
      }
      PartitionedRows delta =
          PartitionedRows.computed(
              states.map((partition, some) -> some.delta()), progress.pendingFactCount(), true);
      IterationLimiter.checkRound(
          context.getQuery(),
          context.options(),
          progress,
          IterationLimiter.getMaxRoundCount(context.getInputRowCount()),
          delta::sampleRow);
      PartitionedRows localFacts = none;
      if (context.shouldSwitchToLocalExecution(progress)) {
        FixpointContext local = context.toLocal();
        SemiNaiveOperator localLoop =
            DataflowBuilder.createSemiNaiveOperator(local.node(), loop, local.options(), false);
        List<MaterializedRows> given =
            local.given().stream().map(PartitionedRows::collect).toList();
        localFacts =
            PartitionedRows.of(
                localLoop.runFrom(
                    given, facts.collect(), (int) round - 1, FixpointContext.MAX_LOCAL_ROW_COUNT),
                engine);
        if (localLoop.hasConverged()) {
          return localFacts;
        }
      }
      states = runRound(states, context.bindSources(given -> none, delta), localFacts);
    }
  }

  /**
   * The facts after the rule has followed some changes to its sources, and with some found in
   * another way.
   */
  private Partitions<FixpointPartitionState> runRound(
      Partitions<FixpointPartitionState> states,
      Map<PhysicalNode, PartitionedRows> changes,
      PartitionedRows localFacts) {
    CompleteDistributiveDioid<Object> localDioid = dioid;
    try (CacheScope roundCache = new CacheScope()) {
      PartitionedRows derived =
          new BatchExecutor(context.options(), context.metrics(), roundCache, changes)
              .execute(
                  context.getRule(), (node, _, left, right) -> join(node, left, right, roundCache))
              .concat(localFacts)
              .mapPartitions(rows -> PartialAggregation.combine(rows, localDioid.addition()));
      loopCache.transferOwnership(states, roundCache);
      return loopCache.add(
          states
              .zip(
                  context.partitionByKey(derived, partitionCount).parts(),
                  (some, rows) -> some.addDerivations(rows, localDioid))
              .materialize());
    }
  }

  /**
   * The delta rule: new left rows with all right ones, and new right rows with the old left ones.
   */
  private PartitionedRows join(
      PhysicalNode node, PartitionedRows left, PartitionedRows right, CacheScope roundCache) {
    boolean leftGrows = node.input().dependsOn(loop);
    boolean rightGrows = node.inputs.last().dependsOn(loop);
    PartitionedRows lefts = left.isEmpty() ? left : context.partitionByKey(left, partitionCount);
    PartitionedRows rights =
        right.isEmpty() ? right : context.partitionByKey(right, partitionCount);
    if (!leftGrows) {
      return probe(
          node, JoinSide.RIGHT, rights, addToIndex(node, JoinSide.LEFT, lefts, roundCache));
    }
    PartitionedRows joined =
        probe(node, JoinSide.LEFT, lefts, addToIndex(node, JoinSide.RIGHT, rights, roundCache));
    if (rightGrows) {
      joined = joined.concat(probe(node, JoinSide.RIGHT, rights, getIndex(node, JoinSide.LEFT)));
      addToIndex(node, JoinSide.LEFT, lefts, roundCache);
    }
    return joined;
  }

  private Partitions<LsmIndex> getIndex(PhysicalNode node, JoinSide side) {
    // Rows with no match are output by a layer, so there is one even if it is empty.
    return sides.computeIfAbsent(
        Tuple.of(node, side),
        first -> replicate(LsmIndex.NONE.with(MaterializedRows.NONE, rows -> rows)));
  }

  private Partitions<LsmIndex> addToIndex(
      PhysicalNode node, JoinSide side, PartitionedRows more, CacheScope roundCache) {
    Partitions<LsmIndex> index = getIndex(node, side);
    if (!more.isEmpty()) {
      loopCache.transferOwnership(index, roundCache);
      index =
          loopCache.add(
              index
                  .zip(more.parts(), (layers, rows) -> layers.with(rows.materialize(), all -> all))
                  .materialize());
      sides.put(Tuple.of(node, side), index);
    }
    return index;
  }

  /** A side that does not grow has one layer, so the rows that lack a match in it have none. */
  private static PartitionedRows probe(
      PhysicalNode node, JoinSide side, PartitionedRows delta, Partitions<LsmIndex> others) {
    if (delta.isEmpty()) {
      return delta;
    }
    JoinKernel kernel = ((PhysicalOperator.HashJoin) node.operator).kernel();
    Partitions<BatchSource> joined =
        delta
            .parts()
            .zip(
                others,
                (rows, layers) ->
                    sink -> {
                      JoinPartitionInput probing = JoinPartitionInput.of(rows.materialize());
                      for (LazyRowIndex layer : layers.newestFirst()) {
                        boolean isLeft = side == JoinSide.LEFT;
                        PartitionJoiner.join(
                                JoinAlgorithms.hash(),
                                kernel,
                                isLeft ? probing : layer.asJoinInput(),
                                isLeft ? layer.asJoinInput() : probing)
                            .forEach(sink);
                      }
                    });
    return PartitionedRows.computed(joined, delta.size(), kernel.keepsKeys());
  }

  private <T> Partitions<T> replicate(T value) {
    return engine.distribute(Collections.nCopies(partitionCount, value));
  }
}
