package io.lawful.algebra;

import io.vavr.Function3;
import java.io.Serializable;

/**
 * A state that replicas update on their own and merge in any order, any number of times. They
 * converge if the merge is a semilattice on the states that can arise, and updates only move up in
 * its order.
 *
 * @param initial every replica's first state
 * @param update gives the next state from the state, the updating replica's name, and the update
 * @param <S> the state
 * @param <U> an update
 */
public record Replicated<S, U>(S initial, Function3<S, String, U, S> update, Semilattice<S> merge)
    implements Serializable {
  /** From the three parts, with the merge as a bare operation. */
  public static <S, U> Replicated<S, U> of(
      S initial, Function3<S, String, U, S> update, Operation<S> merge) {
    return new Replicated<>(initial, update, Semilattice.of(merge));
  }
}
