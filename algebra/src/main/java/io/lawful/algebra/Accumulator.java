package io.lawful.algebra;

/**
 * A running total that changes in place. It never changes the values given to it, and is for one
 * thread.
 */
public interface Accumulator<A> {
  /** Combines a value onto the right of the total. */
  void add(A value);

  /**
   * Combines the total of another accumulator of the same operation onto the right of this one. The
   * other must not be used afterwards.
   */
  default void addAll(Accumulator<A> other) {
    add(other.result());
  }

  /**
   * The total so far, which later additions leave alone. The built-in instances throw for an
   * overflow or a tie only here, and only if it affects this total.
   */
  A result();
}
