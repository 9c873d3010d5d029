package io.lawful.algebra.instances;

import io.lawful.algebra.Aggregator;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.compose.Options;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;

/**
 * Common aggregators. Aim one at a field with {@link Aggregator#on}, and join several with {@link
 * Aggregator#and}.
 */
public final class Aggregators {
  private Aggregators() {}

  /** The number of inputs. */
  public static <I> Aggregator<I, Long, Long> count() {
    return Aggregator.of(input -> 1L, Integers.longSum());
  }

  /** The sum, which throws on overflow. */
  public static Aggregator<Long, Long, Long> longSum() {
    return Aggregator.of(input -> input, Integers.longSum());
  }

  /** The exact sum, rounded once. */
  public static Aggregator<Double, ExactSum, Double> doubleSum() {
    return new Aggregator<>(ExactSum::of, ExactSum.group(), ExactSum::toDouble);
  }

  /** The exact sum, with no zeros at the end of its fraction. */
  public static Aggregator<BigDecimal, Decimal, BigDecimal> decimalSum() {
    return new Aggregator<>(
        Decimal::new,
        Decimal.sum(),
        total ->
            total.value().setScale(Math.max(0, total.value().scale()), RoundingMode.UNNECESSARY));
  }

  /** The mean, or NaN of no inputs. */
  public static Aggregator<Double, Moments, Double> mean() {
    return new Aggregator<>(Moments::of, Moments.group(), Moments::mean);
  }

  /** The population variance, or NaN of no inputs. */
  public static Aggregator<Double, Moments, Double> variance() {
    return new Aggregator<>(Moments::of, Moments.group(), Moments::variance);
  }

  /** The inputs combined by a semigroup, such as {@link Orders#min()}, if there are any. */
  public static <A> Aggregator<A, Option<A>, Option<A>> reducing(Semigroup<A> semigroup) {
    return Aggregator.of(Option::some, Options.of(semigroup));
  }

  /** The k greatest inputs, greatest first. The order must tell unequal inputs apart. */
  public static <A> Aggregator<A, List<A>, List<A>> top(int k, Comparator<? super A> order) {
    return Aggregator.of(input -> List.of(input), Orders.<A>smallest(k, order.reversed()));
  }
}
