package io.lawful.joins.internal.runtime;

import io.lawful.algebra.CommutativeMonoid;
import io.lawful.joins.JoinKind;
import io.lawful.joins.JoinSide;
import io.lawful.joins.algorithm.JoinAlgorithm;
import io.lawful.joins.algorithm.JoinInputs;
import io.lawful.joins.algorithm.JoinRow;
import io.lawful.joins.algorithm.Route;
import io.lawful.joins.algorithm.Routes;
import io.lawful.joins.engine.CacheScope;
import io.lawful.joins.engine.Engine;
import io.lawful.joins.engine.Partitions;
import io.lawful.joins.internal.data.BatchSource;
import io.lawful.joins.internal.data.JoinKernel;
import io.lawful.joins.internal.data.RowIndex;
import io.lawful.joins.internal.plan.PhysicalOperator;
import io.vavr.Function0;
import io.vavr.Function1;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Takes one join through an algorithm's three phases. */
final class JoinExecutor implements JoinInputs {
  private final PhysicalOperator.HashJoin join;
  private final Engine engine;
  private final CacheScope cache;
  private final int partitionCount;
  private PartitionedRows left;
  private PartitionedRows right;

  JoinExecutor(
      PhysicalOperator.HashJoin join,
      PartitionedRows left,
      PartitionedRows right,
      Engine engine,
      CacheScope cache) {
    this.cache = cache;
    this.join = join;
    this.engine = engine;
    this.left = left;
    this.right = right;
    int targetCount = engine.partitionsFor(left.size() + right.size());
    PartitionedRows larger = left.size() >= right.size() ? left : right;
    partitionCount =
        larger.byKey() && 2 * larger.parts().count() >= targetCount
            ? larger.parts().count()
            : targetCount;
  }

  @Override
  public JoinKind kind() {
    return join.kernel().kind();
  }

  @Override
  public int cells() {
    return partitionCount;
  }

  @Override
  public boolean sharesMemory() {
    return engine.sharesMemory();
  }

  @Override
  public long size(JoinSide side) {
    return getRows(side).exact() ? getRows(side).size() : materialize(side).size();
  }

  @Override
  public <S> S summarise(
      JoinSide side, CommutativeMonoid<S> summaries, Function1<List<JoinRow>, S> ofPartition) {
    PartitionedRows rows = getRows(side).cacheColumns(cache);
    setRows(side, rows);
    return rows.parts()
        .map((partition, some) -> ofPartition.apply(RowView.all(some.materialize())))
        .reduce(summaries);
  }

  private PartitionedRows getRows(JoinSide side) {
    return side == JoinSide.LEFT ? left : right;
  }

  private PartitionedRows materialize(JoinSide side) {
    setRows(side, getRows(side).materialize(cache));
    return getRows(side);
  }

  private void setRows(JoinSide side, PartitionedRows rows) {
    if (side == JoinSide.LEFT) {
      left = rows;
    } else {
      right = rows;
    }
  }

  PartitionedRows run(RunMetrics metrics) {
    Routes routes = join.algorithm().route(this);
    int count =
        routes.left() == Route.Fixed.STAY
            ? left.parts().count()
            : routes.right() == Route.Fixed.STAY ? right.parts().count() : partitionCount;
    List<Partitions<BatchSource>> unmatched = new ArrayList<>();
    List<Partitions<JoinPartitionInput>> shuffledInputs = new ArrayList<>();
    Partitions<JoinPartitionInput> leftInputs =
        routeSide(JoinSide.LEFT, routes.left(), count, unmatched, shuffledInputs);
    Partitions<JoinPartitionInput> rightInputs =
        routeSide(JoinSide.RIGHT, routes.right(), count, unmatched, shuffledInputs);
    metrics.record(
        join.name() + ": " + routes.description(),
        shuffledInputs,
        List.of(leftInputs, rightInputs),
        JoinPartitionInput::size);
    JoinAlgorithm algorithm = join.algorithm();
    JoinKernel kernel = join.kernel();
    Option<JoinSide> broadcastSide =
        io.vavr.collection.List.of(JoinSide.values())
            .find(
                side -> routes.of(side) == Route.Fixed.EVERYWHERE && kernel.emitsSingleRows(side));
    Partitions<BatchSource> joined =
        broadcastSide.isEmpty()
            ? leftInputs.zip(rightInputs, (a, b) -> PartitionJoiner.join(algorithm, kernel, a, b))
            : joinAndMarkMatches(broadcastSide.get(), leftInputs, rightInputs, unmatched);
    boolean byKey =
        unmatched.isEmpty()
            && (keepsPartitioning(JoinSide.LEFT, routes)
                || keepsPartitioning(JoinSide.RIGHT, routes));
    return PartitionedRows.computed(
        unmatched.stream().reduce(joined, Partitions::concat),
        Math.max(left.size(), right.size()),
        byKey && join.kernel().keepsKeys());
  }

  /**
   * A broadcast row is unmatched only if no partition matches it, so OR the per-partition match
   * bitmaps first.
   */
  private Partitions<BatchSource> joinAndMarkMatches(
      JoinSide side,
      Partitions<JoinPartitionInput> leftInputs,
      Partitions<JoinPartitionInput> rightInputs,
      List<Partitions<BatchSource>> unmatched) {
    JoinAlgorithm algorithm = join.algorithm();
    JoinKernel kernel = join.kernel();
    Partitions<PartitionJoiner.ResultWithMatchedKeys> marked =
        cache.add(
            leftInputs
                .zip(rightInputs, (a, b) -> PartitionJoiner.mark(algorithm, kernel, side, a, b))
                .cache());
    BitSet matchedKeys = new BitSet();
    marked.map((partition, one) -> one.matchedKeys()).collect().forEach(matchedKeys::or);
    int count = marked.count();
    unmatched.add(
        (side == JoinSide.LEFT ? leftInputs : rightInputs)
            .map((partition, all) ->
                sink -> {
                  RowIndex index = all.index().get();
                  int[] picked =
                      IntStream.iterate(partition, id -> id < index.keys().size(), id -> id + count)
                          .filter(id -> matchedKeys.get(id) == (kernel.kind() == JoinKind.SEMI))
                          .toArray();
                  kernel.emitSingleRows(side, index.copyRows(picked), sink);
                }));
    return marked.map((partition, one) -> one.rows());
  }

  /** Whether a side's route leaves every row of the result in the partition of its key. */
  private boolean keepsPartitioning(JoinSide side, Routes routes) {
    return (routes.of(side) == Route.Fixed.STAY && getRows(side).byKey())
        || (routes.of(side) == Route.Fixed.BY_KEY
            && !(routes.of(side.other()) instanceof Route.Each));
  }

  private Partitions<JoinPartitionInput> routeSide(
      JoinSide side,
      Route route,
      int count,
      List<Partitions<BatchSource>> unmatched,
      List<Partitions<JoinPartitionInput>> shuffledInputs) {
    PartitionedRows input = getRows(side);
    if (route == Route.Fixed.STAY
        || (route == Route.Fixed.BY_KEY && input.isPartitionedInto(count))) {
      return input.parts().map((partition, rows) -> JoinPartitionInput.of(rows));
    }
    Partitions<JoinPartitionInput> asJoinInput;
    if (route instanceof Route.Each each) {
      Function0<Route.Router> router = engine.broadcast(each.router());
      if (kind().keepsUnmatched(side)) {
        JoinKernel kernel = join.kernel();
        unmatched.add(
            Shuffle.selectUnrouted(materialize(side), router)
                .map((partition, rows) ->
                    sink -> rows.forEach(batch -> kernel.emitSingleRows(side, batch, sink))));
      }
      asJoinInput =
          Shuffle.routed(getRows(side), count, router)
              .map((partition, block) ->
                  new JoinPartitionInput(
                      block.uniqueRows(), block.replicatedRows(), Option.none()));
    } else if (route == Route.Fixed.BY_KEY) {
      asJoinInput =
          Shuffle.byKey(input, count).map((partition, rows) -> JoinPartitionInput.of(rows));
    } else {
      Function0<LazyRowIndex> shared = engine.broadcast(new LazyRowIndex(input.collect()));
      asJoinInput =
          engine
              .distribute(Collections.nCopies(count, 0))
              .map((partition, nothing) -> shared.apply().asJoinInput());
    }
    shuffledInputs.add(asJoinInput);
    return asJoinInput;
  }
}
