package io.lawful.joins.algorithm;

import io.lawful.algebra.instances.Booleans;
import io.lawful.joins.JoinKind;
import io.lawful.joins.JoinSide;
import io.lawful.joins.Key;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;

/** See {@link JoinAlgorithms#automatic}. */
record AutomaticJoin() implements JoinAlgorithm {
  // An index of this many rows stays in the cache, and is quick to send.
  private static final long MAX_BROADCAST_ROW_COUNT = 100_000;
  // Threads can share an index of this many.
  private static final long MAX_SHARED_INDEX_ROW_COUNT = 4_000_000;
  private static final int SAMPLE_SIZE = 32;
  private static final long MIN_BLOOM_SIZE_RATIO = 8;

  @Override
  public Routes route(JoinInputs inputs) {

    // A small right side decides it without computing the left first.
    JoinSide copied =
        inputs.kind() == JoinKind.INNER && inputs.size(JoinSide.RIGHT) <= MAX_BROADCAST_ROW_COUNT
            ? JoinSide.RIGHT
            : BroadcastJoin.selectSide(inputs);
    if (inputs.size(copied) <= MAX_BROADCAST_ROW_COUNT) {
      return BroadcastJoin.createRoutes(copied)
          .because("it has only " + inputs.size(copied) + " rows");
    }
    if (inputs.sharesMemory()
        && inputs.size(copied)
            <= Math.min(MAX_SHARED_INDEX_ROW_COUNT, inputs.size(copied.other()))) {
      // Skew on the larger side alone costs little here, as a frequent key stays in the cache.
      return hasScatteredNumbers(inputs, copied)
          ? JoinAlgorithms.hash()
              .route(inputs)
              .because("moving these keys costs less than missing the cache")
          : BroadcastJoin.createRoutes(copied)
              .because("one shared index costs less than moving these keys");
    }
    int cells = inputs.cells();
    io.vavr.collection.Map<Key<?>, PartitionGrid> grids =
        cells == 1 ? io.vavr.collection.HashMap.empty() : SketchJoin.planGrids(inputs);
    if (!grids.isEmpty()) {
      return SketchJoin.createRoutes(grids, cells).because("those would overload their cells");
    }
    JoinSide small = BroadcastJoin.findSmallerSide(inputs);
    if (!inputs.sharesMemory()
        && inputs.size(small.other()) >= MIN_BLOOM_SIZE_RATIO * inputs.size(small)) {
      return new BloomJoin()
          .route(inputs)
          .because("the other side has " + inputs.size(small.other()));
    }
    return JoinAlgorithms.hash()
        .route(inputs)
        .because("no side can be broadcast cheaply, and no key is frequent");
  }

  /**
   * Numbers are cheap to move, and an index of them is large unless they repeat or lie close
   * together.
   */
  private static boolean hasScatteredNumbers(JoinInputs inputs, JoinSide side) {
    long maxDenseRange = 8 * inputs.size(side);
    return inputs.summarise(
        side,
        Booleans.or(),
        rows -> {
          LongSummaryStatistics numbers =
              IntStream.range(0, rows.isEmpty() ? 0 : SAMPLE_SIZE)
                  .mapToObj(
                      i -> rows.get((int) ((long) i * rows.size() / SAMPLE_SIZE)).key().value())
                  .filter(key -> key instanceof Long || key instanceof Integer)
                  .mapToLong(key -> ((Number) key).longValue())
                  .distinct()
                  .summaryStatistics();
          return numbers.getCount() == SAMPLE_SIZE
              && Long.compareUnsigned(numbers.getMax() - numbers.getMin(), maxDenseRange) > 0;
        });
  }
}
