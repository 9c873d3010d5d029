package io.lawful.algebra.instances;

import io.lawful.algebra.AbelianGroup;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Objects;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A sum of doubles with nothing rounded off, so it has the same bits in any order and a term can be
 * taken out again. Infinities and NaNs are counted apart, so they can be taken out too. The sign of
 * a zero is not kept.
 *
 * <pre>{@code
 * ExactSum.of(0.1).plus(ExactSum.of(0.2)).plus(ExactSum.of(0.1).negate()).toDouble(); // exactly 0.2
 * }</pre>
 */
public final class ExactSum implements Serializable {
  private static final ExactSum ZERO = of(0);

  // The finite terms add up to mantissa × 2^exponent, where the mantissa is odd or both are zero.
  private final BigInteger mantissa;
  private final int exponent;
  private final long positiveInfinities;
  private final long negativeInfinities;
  private final long nans;

  private ExactSum(
      BigInteger mantissa,
      int exponent,
      long positiveInfinities,
      long negativeInfinities,
      long nans) {
    int zeros = mantissa.getLowestSetBit();
    this.mantissa = zeros > 0 ? mantissa.shiftRight(zeros) : mantissa;
    this.exponent = zeros < 0 ? 0 : exponent + zeros;
    this.positiveInfinities = positiveInfinities;
    this.negativeInfinities = negativeInfinities;
    this.nans = nans;
  }

  /** The sum of one term. */
  public static ExactSum of(double term) {
    if (!Double.isFinite(term)) {
      return new ExactSum(
          BigInteger.ZERO, 0, term > 0 ? 1 : 0, term < 0 ? 1 : 0, Double.isNaN(term) ? 1 : 0);
    }
    int exponent = Math.getExponent(term) - 52;
    return new ExactSum(BigInteger.valueOf((long) Math.scalb(term, -exponent)), exponent, 0, 0, 0);
  }

  /** The square of a term, or nothing if that is not finite. */
  static ExactSum squareOf(double term) {
    ExactSum exact = of(term);
    return new ExactSum(exact.mantissa.multiply(exact.mantissa), 2 * exact.exponent, 0, 0, 0);
  }

  /** Sums under {@link #plus}. */
  public static AbelianGroup<ExactSum> group() {
    return AbelianGroup.of(ZERO, ExactSum::plus, ExactSum::negate)
        .throwing(ArithmeticException.class);
  }

  /** The terms of both sums. */
  public ExactSum plus(ExactSum other) {
    int least = Math.min(exponent, other.exponent);
    return new ExactSum(
        mantissa.shiftLeft(exponent - least).add(other.mantissa.shiftLeft(other.exponent - least)),
        least,
        Math.addExact(positiveInfinities, other.positiveInfinities),
        Math.addExact(negativeInfinities, other.negativeInfinities),
        Math.addExact(nans, other.nans));
  }

  /** The sum that takes these terms out. */
  public ExactSum negate() {
    return new ExactSum(
        mantissa.negate(),
        exponent,
        Math.negateExact(positiveInfinities),
        Math.negateExact(negativeInfinities),
        Math.negateExact(nans));
  }

  /** The nearest double; NaN if a term is NaN or there are infinities of both signs. */
  public double toDouble() {
    if (!isFinite()) {
      return (nans != 0 ? Double.NaN : 0)
          + infinity(positiveInfinities)
          - infinity(negativeInfinities);
    }
    // The mantissa is odd, so whatever is cut off is not zero, and setting the last bit keeps that
    // for the
    // rounding.
    int cut = Math.max(0, mantissa.bitLength() - 62);
    long leading = mantissa.abs().shiftRight(cut).longValue() | (cut > 0 ? 1 : 0);
    return mantissa.signum() * Math.scalb((double) leading, exponent + cut);
  }

  private static double infinity(long count) {
    return count == 0 ? 0 : Math.copySign(Double.POSITIVE_INFINITY, (double) count);
  }

  boolean isFinite() {
    return positiveInfinities == 0 && negativeInfinities == 0 && nans == 0;
  }

  /** The finite terms' sum. */
  BigDecimal exact() {
    return exponent >= 0
        ? new BigDecimal(mantissa.shiftLeft(exponent))
        : new BigDecimal(mantissa.multiply(BigInteger.valueOf(5).pow(-exponent)), -exponent);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ExactSum that
        && mantissa.equals(that.mantissa)
        && exponent == that.exponent
        && positiveInfinities == that.positiveInfinities
        && negativeInfinities == that.negativeInfinities
        && nans == that.nans;
  }

  @Override
  public int hashCode() {
    return Objects.hash(mantissa, exponent, positiveInfinities, negativeInfinities, nans);
  }

  @Override
  public String toString() {
    return "ExactSum(" + toDouble() + ")";
  }
}
