package io.lawful.algebra.instances;

import io.lawful.algebra.Accumulator;
import java.math.BigInteger;
import java.util.function.LongFunction;

/** A product of ints or longs in which only the final total can overflow. */
final class ProductAccumulator<A extends Number> implements Accumulator<A> {
  private final LongFunction<A> narrow;
  private BigInteger product;

  ProductAccumulator(A first, LongFunction<A> narrow) {
    this.narrow = narrow;
    product = BigInteger.valueOf(first.longValue());
  }

  @Override
  public void add(A value) {
    multiply(BigInteger.valueOf(value.longValue()));
  }

  @Override
  public void addAll(Accumulator<A> other) {
    if (other instanceof ProductAccumulator<A> factors) {
      multiply(factors.product);
    } else {
      add(other.result());
    }
  }

  private void multiply(BigInteger factor) {
    // Past 64 bits only a zero can make the product fit again, so it need not grow.
    if (product.bitLength() <= Long.SIZE || factor.signum() == 0) {
      product = product.multiply(factor);
    }
  }

  @Override
  public A result() {
    if (product.bitLength() >= Long.SIZE) {
      throw new ArithmeticException("long overflow");
    }
    return narrow.apply(product.longValue());
  }
}
