package io.lawful.algebra;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.stream.LongStream;

/** An operation on unboxed longs that can travel to another JVM. */
@FunctionalInterface
public interface LongOperation extends LongBinaryOperator, Serializable {
  /** Combines the values with a monoid, without boxing them if it has an unboxed form. */
  static long combineAll(Monoid<Long> monoid, long[] values) {
    LongOperation unboxed = monoid.unboxed().getOrNull();
    if (unboxed != null) {
      try {
        return unboxed.fold(monoid.identity(), values);
      } catch (ArithmeticException _) {
        // A partial total overflowed. The accumulator decides whether the final one does.
      }
    }
    return monoid.combineAll(LongStream.of(values).boxed().toList());
  }

  /**
   * Combines the values onto a total. This loop is shared by all operations, so the JIT may be
   * unable to inline the call in it; an operation that overrides it with a loop of its own has no
   * such cost.
   */
  default long fold(long start, long[] values) {
    long total = start;
    for (long value : values) {
      total = applyAsLong(total, value);
    }
    return total;
  }
}
