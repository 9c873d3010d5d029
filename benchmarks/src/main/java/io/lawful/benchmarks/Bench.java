package io.lawful.benchmarks;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/** Times work and prints rows. */
final class Bench {
  static final String LAWFUL = "lawful";

  // A call of this many seconds is timed by its best of a few, which keeps a group within minutes.
  private static final double SLOW = 2;

  final long seed;
  private final Suite suite;
  private final String only;
  private final Map<String, Object> results = new HashMap<>();
  private final Map<List<String>, Double> timed = new HashMap<>();

  Bench(Suite suite, long seed, String only) {
    this.suite = suite;
    this.seed = seed;
    this.only = only;
  }

  boolean wants(String row) {
    return row.contains(only);
  }

  /** Checks that Lawful agrees with each peer on an input, and reports its ratio to the fastest. */
  void compare(String row, String input, double target, String... peers) throws Exception {
    if (wants(row)) {
      Object expected =
          results.computeIfAbsent(
              input, first -> suite.benchmarks().prepare(LAWFUL, input, seed).get());
      double fastest = Double.POSITIVE_INFINITY;
      for (String peer : peers) {
        Supplier<Object> work = suite.benchmarks().prepare(peer, input, seed);
        double first =
            once(() -> {
              requireEqual(row, expected, work.get());
              return row;
            });
        fastest =
            Math.min(
                fastest,
                first < SLOW
                    ? seconds(peer, input)
                    : Math.min(first, measure(peer, input, 1, 2).getMin()));
      }
      report(row, seconds(LAWFUL, input), fastest, target);
    }
  }

  /**
   * Seconds for one call: the median, over half-second iterations in a fresh JVM, of the mean time.
   */
  double seconds(String work, String input) throws RunnerException {
    Double seconds = timed.get(List.of(work, input));
    if (seconds == null) {
      seconds = measure(work, input, suite.benchmarks().getWarmUpCount(work), 5).getPercentile(50);
      timed.put(List.of(work, input), seconds);
    }
    return seconds;
  }

  private Statistics measure(String work, String input, int warmUps, int iterations)
      throws RunnerException {
    return new Runner(
            new OptionsBuilder()
                .include(Timed.class.getName())
                .param("suite", suite.name())
                .param("work", work)
                .param("input", input)
                .param("seed", Long.toString(seed))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.SECONDS)
                .forks(1)
                .jvmArgs(
                    "-Xms2g",
                    "-Xmx2g",
                    "-XX:+AlwaysPreTouch",
                    "--sun-misc-unsafe-memory-access=allow")
                .warmupIterations(warmUps)
                .warmupTime(TimeValue.milliseconds(500))
                .measurementIterations(iterations)
                .measurementTime(TimeValue.milliseconds(500))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build())
        .runSingle()
        .getPrimaryResult()
        .getStatistics();
  }

  /** Seconds for one call in this JVM, for work that JMH cannot repeat. */
  static double once(Callable<?> work) throws Exception {
    long start = System.nanoTime();
    work.call();
    return (System.nanoTime() - start) / 1e9;
  }

  static double median(double[] samples) {
    return Arrays.stream(samples).sorted().toArray()[samples.length / 2];
  }

  static void requireEqual(String row, Object lawful, Object peer) {
    if (!Objects.deepEquals(lawful, peer)) {
      throw new AssertionError(row + ": Lawful and its peer disagree");
    }
  }

  void report(String row, double lawfulSeconds, double peerSeconds, double target) {
    report(row, time(lawfulSeconds), time(peerSeconds), peerSeconds / lawfulSeconds, target);
  }

  void report(String row, String lawful, String peer, double ratio, double target) {
    System.out.printf(
        Locale.ROOT,
        "%-44s lawful=%-11s peer=%-11s ratio=%.2f target=%s%n",
        row,
        lawful,
        peer,
        ratio,
        BigDecimal.valueOf(target).stripTrailingZeros().toPlainString());
  }

  static String time(double seconds) {
    return seconds < 1e-3
        ? String.format(Locale.ROOT, "%.2fus", seconds * 1e6)
        : String.format(Locale.ROOT, "%.2fms", seconds * 1e3);
  }
}
