package io.lawful.algebra.support;

import io.lawful.algebra.Accumulator;
import io.lawful.algebra.Group;

/**
 * An accumulator that can subtract a value whose inverse overflows, as {@code Long.MIN_VALUE}'s
 * does.
 */
public interface InvertibleAccumulator<A> extends Accumulator<A> {
  /** Adds a value's inverse. */
  void subtract(A value);

  /** Adds a value's inverse to any accumulator of a group. */
  static <A> void subtract(Group<A> group, Accumulator<A> total, A value) {
    if (total instanceof InvertibleAccumulator<A> invertible) {
      invertible.subtract(value);
    } else {
      total.add(group.inverse(value));
    }
  }
}
