package io.lawful.algebra.instances;

import io.lawful.algebra.AbelianGroup;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.MathContext;

/**
 * What a mean and a variance are made from. Those two cannot be combined, but these exact sums can,
 * in any order, and can be retracted. Nothing is rounded until the end, so large values with a
 * small spread lose no digits.
 */
public record Moments(long count, ExactSum sum, ExactSum sumOfSquares) implements Serializable {
  /** The moments of one value. */
  public static Moments of(double value) {
    return new Moments(1, ExactSum.of(value), ExactSum.squareOf(value));
  }

  /** Pools the values of two moments. */
  public static AbelianGroup<Moments> group() {
    return AbelianGroup.of(
            new Moments(0, ExactSum.of(0), ExactSum.of(0)),
            (a, b) ->
                new Moments(
                    Math.addExact(a.count, b.count),
                    a.sum.plus(b.sum),
                    a.sumOfSquares.plus(b.sumOfSquares)),
            a -> new Moments(Math.negateExact(a.count), a.sum.negate(), a.sumOfSquares.negate()))
        .throwing(ArithmeticException.class);
  }

  /** The mean, or NaN of no values. */
  public double mean() {
    return sum.isFinite() ? quotient(sum.exact(), count, 1) : sum.toDouble();
  }

  /** The population variance, or NaN of no values or if one is not finite. */
  public double variance() {
    return spreadOver(count);
  }

  /** The sample variance, or NaN of fewer than two values or if one is not finite. */
  public double sampleVariance() {
    return spreadOver(count - 1);
  }

  private double spreadOver(long degrees) {
    BigDecimal spread =
        sumOfSquares.exact().multiply(BigDecimal.valueOf(count)).subtract(sum.exact().pow(2));
    return sum.isFinite() ? quotient(spread, count, degrees) : Double.NaN;
  }

  private static double quotient(BigDecimal dividend, long divisor, long factor) {
    return divisor <= 0 || factor <= 0
        ? Double.NaN
        : dividend
            .divide(
                BigDecimal.valueOf(divisor).multiply(BigDecimal.valueOf(factor)),
                MathContext.DECIMAL128)
            .doubleValue();
  }
}
