package io.lawful.joins.algorithm;

import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.compose.Maps;
import io.lawful.algebra.instances.Integers;
import io.lawful.joins.JoinSide;
import io.lawful.joins.Key;
import io.vavr.Tuple2;
import io.vavr.collection.Map;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.HashMap;
import java.util.SplittableRandom;

/** See {@link JoinAlgorithms#sketch}. */
record SketchJoin() implements JoinAlgorithm {
  private static final int SAMPLE_SIZE = 1024;
  // A grid's cell takes at most this fraction of an even share from each side.
  private static final int FRAGMENTS_PER_CELL = 2;
  // Where replication is cheap, keys are split this much further, so that the fragments fill the
  // cells
  // evenly.
  private static final int SPLITS_PER_FRAGMENT = 16;

  @Override
  public Routes route(JoinInputs inputs) {
    return createRoutes(planGrids(inputs), inputs.cells());
  }

  /**
   * The keys to spread, if any needs more than one cell. A key is spread on a side only if the
   * sample saw it there, so the other side's copies are sure to have matches, and outer joins stay
   * right.
   */
  static Map<Key<?>, PartitionGrid> planGrids(JoinInputs inputs) {
    int cells = inputs.cells();
    long fragmentSize =
        Math.max(
            1,
            (inputs.size(JoinSide.LEFT) + inputs.size(JoinSide.RIGHT))
                / cells
                / FRAGMENTS_PER_CELL);
    Map<Key<?>, Long> left = estimateFrequencies(inputs, JoinSide.LEFT);
    // The left rows of a semi or anti join must see all their matches at once.
    Map<Key<?>, Long> right =
        inputs.kind().emitsPairs()
            ? estimateFrequencies(inputs, JoinSide.RIGHT)
            : io.vavr.collection.HashMap.empty();
    Map<Key<?>, PartitionGrid> grids = io.vavr.collection.HashMap.empty();
    Map<Key<?>, Long> maxCounts = left.merge(right, Math::max);
    if (cells == 1 || maxCounts.values().forAll(rows -> rows <= fragmentSize)) {
      return grids;
    }
    long splitSize = Math.max(1, fragmentSize / SPLITS_PER_FRAGMENT);
    int next = 0;
    for (Key<?> key :
        maxCounts
            .filterValues(rows -> rows > splitSize)
            .toList()
            .sortBy(entry -> -entry._2())
            .map(Tuple2::_1)) {
      long lefts = left.getOrElse(key, 1L);
      long rights = right.getOrElse(key, 1L);
      PartitionGrid grid =
          PartitionGrid.fit(
              next,
              countParts(lefts, rights, fragmentSize, splitSize),
              countParts(rights, lefts, fragmentSize, splitSize),
              cells);
      grids = grids.put(key, grid);
      next = grid.first() + grid.leftParts() * grid.rightParts();
    }
    return grids;
  }

  /**
   * Each part needs a copy of the other side's rows. Beyond those that the fragment size requires,
   * they add at most a quarter.
   */
  private static long countParts(
      long rowCount, long otherRowCount, long fragmentSize, long splitSize) {
    return Math.max(
        (rowCount + fragmentSize - 1) / fragmentSize,
        rowCount / Math.max(4 * otherRowCount, splitSize));
  }

  /**
   * Estimated counts of the keys that recur in a sample. Merging never drops a key, so it is a
   * lawful monoid.
   */
  private static Map<Key<?>, Long> estimateFrequencies(JoinInputs inputs, JoinSide side) {
    CommutativeMonoid<Map<Key<?>, Long>> sum = Maps.merging(Integers.longSum());
    return inputs.summarise(
        side,
        sum,
        rows -> {
          int stride = rows.size() / SAMPLE_SIZE + 1;
          SplittableRandom jitter = new SplittableRandom(rows.size());
          java.util.Map<Key<?>, Long> counts = new HashMap<>();
          for (int block = 0; block < rows.size() / stride; block++) {
            counts.merge(
                rows.get(block * stride + jitter.nextInt(stride)).key(), (long) stride, Long::sum);
          }
          counts.values().removeIf(count -> stride > 1 && count == stride);
          return io.vavr.collection.HashMap.ofAll(counts);
        });
  }

  static Routes createRoutes(Map<Key<?>, PartitionGrid> grids, int cells) {
    return new Routes(
        "sketch join with " + grids.size() + " frequent keys",
        createRoute(grids, JoinSide.LEFT, cells),
        createRoute(grids, JoinSide.RIGHT, cells));
  }

  private static Route createRoute(Map<Key<?>, PartitionGrid> grids, JoinSide side, int cells) {
    if (grids.isEmpty()) {
      return Route.byKey();
    }
    Long2ObjectOpenHashMap<Tuple2<Key<?>, PartitionGrid>> byHash = new Long2ObjectOpenHashMap<>();
    grids.forEach(entry -> byHash.put(entry._1().hash(), entry));
    return Route.each((row, to) -> {
      Tuple2<Key<?>, PartitionGrid> frequent = byHash.get(row.hash());
      if (frequent != null && frequent._1().equals(row.key())) {
        frequent._2().route(side, row, to);
      } else {
        to.accept(row.cell(cells));
      }
    });
  }
}
