package io.lawful.benchmarks.features;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/**
 * Work whose time should follow its size.
 *
 * @param usual the number of rows, values or commits that it usually has
 * @param maker makes an input of a size, and gives the work on it
 */
public record Feature(String name, int usual, Maker maker) {
  /** Makes work. */
  @FunctionalInterface
  public interface Maker {
    /** Each call of the result does all of the work again. */
    Callable<?> make(int size, SplittableRandom random) throws Exception;
  }

  /** Every feature. */
  public static List<Feature> all() {
    return Stream.of(
            AlgebraFeatures.all(),
            TableFeatures.all(),
            LiveFeatures.all(),
            MatchingFeatures.all(),
            CommandFeatures.all())
        .flatMap(List::stream)
        .toList();
  }

  /** This many numbers below a bound, of which the small ones are the most frequent. */
  static List<Long> skewed(int size, long bound, SplittableRandom random) {
    return random.doubles(size).mapToObj(draw -> (long) (draw * draw * (double) bound)).toList();
  }
}
