package io.lawful.algebra.instances;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.Accumulator;
import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.LongOperation;
import io.lawful.algebra.internal.Parts;
import io.vavr.Function1;
import java.math.BigInteger;
import java.util.List;

/**
 * Integer arithmetic. Each structure is exact, or throws {@link ArithmeticException}, or is named
 * "wrapping". A fold throws only if its final total does not fit.
 */
public final class Integers {
  // One object each, since plans and reports know an operation by its identity.
  private static final AbelianGroup<Integer> INT_SUM =
      (AbelianGroup<Integer>)
          buildExact(
              new Parts<Integer>(Math::addExact).identity(0).inverse(Math::negateExact),
              first -> new SumAccumulator<>(first, Math::toIntExact));
  private static final AbelianGroup<Long> LONG_SUM =
      (AbelianGroup<Long>)
          buildExact(
              Parts.ofLong(0, Loop.SUM).inverse(Math::negateExact),
              first -> new SumAccumulator<>(first, Long::valueOf));

  private static final AbelianGroup<Long> WRAPPING_LONG_SUM =
      AbelianGroup.ofLong(0, Loop.WRAPPING_SUM, value -> -value);
  private static final AbelianGroup<BigInteger> BIG_SUM =
      AbelianGroup.of(BigInteger.ZERO, BigInteger::add, BigInteger::negate);
  private static final CommutativeMonoid<Integer> INT_PRODUCT =
      buildExact(
          new Parts<Integer>(Math::multiplyExact).identity(1),
          first -> new ProductAccumulator<>(first, Math::toIntExact));
  private static final CommutativeMonoid<Long> LONG_PRODUCT =
      buildExact(
          Parts.ofLong(1, Math::multiplyExact),
          first -> new ProductAccumulator<>(first, Long::valueOf));

  private static final CommutativeMonoid<BigInteger> BIG_PRODUCT =
      CommutativeMonoid.of(BigInteger.ONE, BigInteger::multiply);
  private static final BoundedSemilattice<Long> LONG_MIN =
      BoundedSemilattice.ofLong(Long.MAX_VALUE, Long.MIN_VALUE, Loop.MIN);
  private static final BoundedSemilattice<Long> LONG_MAX =
      BoundedSemilattice.ofLong(Long.MIN_VALUE, Long.MAX_VALUE, Loop.MAX);

  private Integers() {}

  private static <A> CommutativeMonoid<A> buildExact(
      Parts<A> parts, Function1<A, Accumulator<A>> accumulator) {
    return (CommutativeMonoid<A>)
        parts
            .commutative(true)
            .accumulator(accumulator)
            .throwing(List.of(ArithmeticException.class))
            .build();
  }

  /** Addition of ints, which throws on overflow. */
  public static AbelianGroup<Integer> intSum() {
    return INT_SUM;
  }

  /** Addition of longs, which throws on overflow. */
  public static AbelianGroup<Long> longSum() {
    return LONG_SUM;
  }

  /** Addition of longs modulo 2^64. */
  public static AbelianGroup<Long> wrappingLongSum() {
    return WRAPPING_LONG_SUM;
  }

  /** Exact addition. */
  public static AbelianGroup<BigInteger> bigSum() {
    return BIG_SUM;
  }

  /** Multiplication of ints, which throws on overflow. */
  public static CommutativeMonoid<Integer> intProduct() {
    return INT_PRODUCT;
  }

  /** Multiplication of longs, which throws on overflow. */
  public static CommutativeMonoid<Long> longProduct() {
    return LONG_PRODUCT;
  }

  /** Exact multiplication. */
  public static CommutativeMonoid<BigInteger> bigProduct() {
    return BIG_PRODUCT;
  }

  /** The least long, which of no values is {@link Long#MAX_VALUE}. */
  public static BoundedSemilattice<Long> longMin() {
    return LONG_MIN;
  }

  /** The greatest long, which of no values is {@link Long#MIN_VALUE}. */
  public static BoundedSemilattice<Long> longMax() {
    return LONG_MAX;
  }

  /**
   * Each operation has a loop of its own, which the JIT can unroll whatever other operations the
   * program uses.
   */
  private enum Loop implements LongOperation {
    SUM,
    WRAPPING_SUM,
    MIN,
    MAX;

    @Override
    public long applyAsLong(long left, long right) {
      return switch (this) {
        case SUM -> Math.addExact(left, right);
        case WRAPPING_SUM -> left + right;
        case MIN -> Math.min(left, right);
        case MAX -> Math.max(left, right);
      };
    }

    @Override
    public long fold(long start, long[] values) {
      long total = start;
      switch (this) {
        case SUM -> {
          for (long value : values) {
            total = Math.addExact(total, value);
          }
        }
        case WRAPPING_SUM -> {
          for (long value : values) {
            total += value;
          }
        }
        case MIN -> {
          for (long value : values) {
            total = Math.min(total, value);
          }
        }
        case MAX -> {
          for (long value : values) {
            total = Math.max(total, value);
          }
        }
      }
      return total;
    }
  }
}
