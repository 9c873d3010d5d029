package io.lawful.benchmarks;

import io.lawful.benchmarks.features.Feature;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;

/**
 * Every feature on ten rows, its usual size and ten times that. The ratio is the time a row at the
 * usual size to that at the larger. Caches and logarithms keep it below 1; quadratic work gives
 * 0.1.
 */
final class FeatureBenchmarks implements Benchmarks {
  private static final double SECONDS_A_SIZE = 0.4;

  @Override
  public void run(Bench bench) throws Exception {
    for (Feature feature : Feature.all()) {
      if (bench.wants(feature.name())) {
        double usual = seconds(feature, feature.usual(), bench.seed);
        double large = seconds(feature, 10 * feature.usual(), bench.seed);
        System.out.printf(
            Locale.ROOT,
            "%-52s ten=%-9s %,7d=%-10s tenfold=%-10s ratio=%.2f target=0.25%n",
            feature.name(),
            Bench.time(seconds(feature, 10, bench.seed)),
            feature.usual(),
            Bench.time(usual),
            Bench.time(large),
            10 * usual / large);
      }
    }
  }

  /** The least of as many runs as fit the time, which leaves out the compiler's warming up. */
  private static double seconds(Feature feature, int size, long seed) throws Exception {
    Callable<?> work = feature.maker().make(size, new SplittableRandom(seed));
    // Making the input leaves garbage, which the work should not pay for.
    System.gc();
    double least = Double.POSITIVE_INFINITY;
    for (double spent = 0; spent < SECONDS_A_SIZE; ) {
      double seconds = Bench.once(work);
      least = Math.min(least, seconds);
      spent += seconds;
    }
    return least;
  }
}
