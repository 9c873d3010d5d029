package io.lawful.benchmarks;

import it.unimi.dsi.fastutil.HashCommon;
import java.lang.ref.Reference;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/**
 * A join and a sum under changes: the time of a commit, and the heap. An input is a key type and a
 * commit size.
 */
final class LiveBenchmarks implements Benchmarks {
  /** On two cores, the JIT takes over three seconds to compile a commit. */
  static final int WARM_UP_COUNT = 12;

  private static final int LARGE_COMMIT = 10_000;
  // What differential dataflow takes for this query.
  private static final double PEER_BYTES_PER_ROW = 30;

  @Override
  public void run(Bench bench) throws Exception {
    for (String keys : List.of("scattered", "string")) {
      compareTimes(
          bench, "one row a commit, " + keys + " keys", Bench.LAWFUL, "timefold", keys + " 1", 2);
      compareTimes(
          bench,
          "10,000 rows a commit, " + keys + " keys",
          Bench.LAWFUL,
          "hashmap",
          keys + " " + LARGE_COMMIT,
          1.4);
    }
    compareTimes(
        bench, "ten views, one row a commit", "ten-views", "ten-circuits", "scattered 1", 3);
    compareTimes(
        bench,
        "ten views, 10,000 rows a commit",
        "ten-views",
        "ten-circuits",
        "scattered " + LARGE_COMMIT,
        3);
    for (String keys : List.of("consecutive", "scattered")) {
      String row = "bytes a live row, " + keys + " keys";
      if (bench.wants(row)) {
        double bytes = measureBytesPerRow(Bench.LAWFUL, keys, bench.seed);
        bench.report(
            row,
            formatBytes(bytes),
            formatBytes(PEER_BYTES_PER_ROW),
            PEER_BYTES_PER_ROW / bytes,
            1.25);
      }
    }
    if (bench.wants("ten views, bytes")) {
      double shared = measureBytesPerRow("ten-views", "scattered", bench.seed);
      double separate = measureBytesPerRow("ten-circuits", "scattered", bench.seed);
      bench.report(
          "ten views, bytes", formatBytes(shared), formatBytes(separate), separate / shared, 4);
    }
  }

  private static void compareTimes(
      Bench bench, String row, String work, String peer, String input, double target)
      throws Exception {
    if (bench.wants(row)) {
      Bench.requireEqual(
          row, computeChecksum(work, input, bench.seed), computeChecksum(peer, input, bench.seed));
      bench.report(row, bench.seconds(work, input), bench.seconds(peer, input), target);
    }
  }

  private static long computeChecksum(String work, String input, long seed) {
    SalesView view = createView(work, createWorkload(input, seed));
    for (int changeCount = 0;
        changeCount <= 2 * LARGE_COMMIT;
        changeCount += getCommitSize(input)) {
      view.commit(getCommitSize(input));
    }
    return view.computeChecksum();
  }

  @Override
  public Supplier<Object> prepare(String work, String input, long seed) {
    SalesView view = createView(work, createWorkload(input, seed));
    int commitSize = getCommitSize(input);
    return () -> view.commit(commitSize);
  }

  @Override
  public int getWarmUpCount(String work) {
    return WARM_UP_COUNT;
  }

  private static int getCommitSize(String input) {
    return Integer.parseInt(input.substring(input.indexOf(' ') + 1));
  }

  private static SalesWorkload<?> createWorkload(String input, long seed) {
    return input.startsWith("string")
        ? new SalesWorkload<>(index -> "customer-" + index, seed)
        : new SalesWorkload<>(
            index -> input.startsWith("scattered") ? HashCommon.murmurHash3((long) index) : index,
            seed);
  }

  private static SalesView createView(String work, SalesWorkload<?> workload) {
    return switch (work) {
      case "timefold" -> new TimefoldSalesView(workload);
      case "hashmap" -> new HashMapSalesView<>(workload).load();
      case "ten-views" -> new CircuitSalesView<>(workload, 1, 10);
      case "ten-circuits" -> new CircuitSalesView<>(workload, 10, 1);
      default -> new CircuitSalesView<>(workload, 1, 1);
    };
  }

  /** After every sale has been replaced, and without the initial tables, which the caller holds. */
  private static double measureBytesPerRow(String work, String keys, long seed) {
    SalesWorkload<?> workload = createWorkload(keys, seed);
    CircuitSalesView<?> view = (CircuitSalesView<?>) createView(work, workload);
    for (int changeCount = 0;
        changeCount < 2 * SalesWorkload.SALE_COUNT;
        changeCount += LARGE_COMMIT) {
      view.commit(LARGE_COMMIT);
    }
    long bytesWithCircuits = LiveHeap.measureUsedHeap();
    view.releaseCircuits();
    long bytes;
    try {
      bytes = bytesWithCircuits - LiveHeap.measureUsedHeap();
    } finally {
      Reference.reachabilityFence(view);
    }
    return (double) bytes / (SalesWorkload.SALE_COUNT + SalesWorkload.CUSTOMER_COUNT);
  }

  private static String formatBytes(double bytesPerRow) {
    return String.format(Locale.ROOT, "%.1fB/row", bytesPerRow);
  }
}
