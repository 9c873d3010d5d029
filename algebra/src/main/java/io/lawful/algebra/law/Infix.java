package io.lawful.algebra.law;

import io.vavr.Function2;

/** A function of two values, with the symbol that laws write between them. */
public record Infix<X, Y, T>(String symbol, Function2<X, Y, T> function) {
  /** The term {@code left symbol right}. */
  public <A> Term<A, T> of(Term<A, X> left, Term<A, Y> right) {
    return new Term.Binary<>(this, left, right);
  }
}
