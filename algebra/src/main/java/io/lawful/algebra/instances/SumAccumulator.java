package io.lawful.algebra.instances;

import io.lawful.algebra.Accumulator;
import io.lawful.algebra.support.InvertibleAccumulator;
import java.util.function.LongFunction;

/** A sum of ints or longs in 128 bits, so that only the final total can overflow. */
final class SumAccumulator<A extends Number> implements InvertibleAccumulator<A> {
  private final LongFunction<A> narrow;
  // The total is low + carry × 2^64, where both are signed.
  private long low;
  private long carry;

  SumAccumulator(A first, LongFunction<A> narrow) {
    this.narrow = narrow;
    low = first.longValue();
  }

  @Override
  public void add(A value) {
    addLong(value.longValue());
  }

  private void addLong(long term) {
    long sum = low + term;
    if (((low ^ sum) & (term ^ sum)) < 0) {
      carry += Long.signum(term);
    }
    low = sum;
  }

  @Override
  public void subtract(A value) {
    addLong(~value.longValue());
    addLong(1);
  }

  @Override
  public void addAll(Accumulator<A> other) {
    if (other instanceof SumAccumulator<A> sum) {
      carry += sum.carry;
      addLong(sum.low);
    } else {
      add(other.result());
    }
  }

  @Override
  public A result() {
    if (carry != 0) {
      throw new ArithmeticException("long overflow");
    }
    return narrow.apply(low);
  }
}
