package io.lawful.algebra;

import io.lawful.algebra.law.Infix;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.LawId;
import io.lawful.algebra.law.Term;
import io.vavr.collection.List;

/** An order under which two values may be incomparable. */
@FunctionalInterface
public interface PartialOrder<A> extends Structure<A> {
  /** A total order as a partial one. */
  static <A extends Comparable<? super A>> PartialOrder<A> natural() {
    return (lower, upper) -> lower.compareTo(upper) <= 0;
  }

  /** Whether {@code lower ⊑ upper}. */
  boolean lessOrEqual(A lower, A upper);

  @Override
  default List<Law<A>> laws() {
    Term<A, A> a = Term.variable(0);
    Term<A, A> b = Term.variable(1);
    Term<A, A> c = Term.variable(2);
    Infix<A, A, Boolean> below = new Infix<>("⊑", this::lessOrEqual);
    return List.of(
        Law.fact(LawId.REFLEXIVITY.name(), below.of(a, a)),
        Law.equation(LawId.ANTISYMMETRY.name(), a, b).given(below.of(a, b)).given(below.of(b, a)),
        Law.fact(LawId.TRANSITIVITY.name(), below.of(a, c))
            .given(below.of(a, b))
            .given(below.of(b, c)));
  }
}
