package io.lawful.benchmarks;

import io.lawful.matching.LiveMatching;
import java.util.Arrays;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The heap that a live national market holds, fresh and after much churn. The names exist
 * beforehand.
 */
final class LiveHeap {
  private static final double BYTES_A_ROW = 64;
  private static final int COMMITS = 10_000_000;

  private LiveHeap() {}

  static void run(Bench bench) {
    if (!bench.wants("heap of live national")) {
      return;
    }
    RandomMarket market = new RandomMarket(Shape.NATIONAL, bench.seed);
    long before = measureUsedHeap();
    LiveMatching<String, String> live = market.byNames().live();
    report(bench, "heap of live national", measureUsedHeap() - before, market);

    // Each pair of commits moves one row to a receiver that its proposer has not listed.
    SplittableRandom random = new SplittableRandom(bench.seed);
    int choices = Shape.NATIONAL.choices;
    for (int commit = 0; commit < COMMITS; commit += 2) {
      int row = random.nextInt(market.size());
      live.transaction().remove(market.row(row).proposer(), market.row(row).receiver()).commit();
      int first = row - row % choices;
      market.receivers[row] =
          IntStream.generate(() -> random.nextInt(Shape.NATIONAL.receivers))
              .filter(receiver ->
                  Arrays.stream(market.receivers, first, first + choices)
                      .noneMatch(listed -> listed == receiver))
              .findFirst()
              .orElseThrow();
      live.transaction().put(market.row(row)).commit();
    }
    report(bench, "heap of live national after 10M commits", measureUsedHeap() - before, market);
    Bench.requireEqual("heap", live.matching(), market.byNames().solve());
  }

  private static void report(Bench bench, String row, long bytes, RandomMarket market) {
    double perRow = (double) bytes / market.size();
    bench.report(
        row, String.format(Locale.ROOT, "%.1fB/row", perRow), "64B/row", BYTES_A_ROW / perRow, 1);
  }

  static long measureUsedHeap() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
