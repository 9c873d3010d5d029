package io.lawful.algebra.function;

import io.lawful.algebra.PartialOrder;
import io.lawful.algebra.Structure;
import io.lawful.algebra.law.Infix;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.LawId;
import io.lawful.algebra.law.Term;
import io.vavr.Function1;
import io.vavr.collection.List;

/** A function that keeps order, so its results can be released before its input has ended. */
public record Monotone<A, B>(PartialOrder<A> from, PartialOrder<B> to, Function1<A, B> function)
    implements Structure<A> {
  @Override
  public List<Law<A>> laws() {
    Term<A, A> a = Term.variable(0);
    Term<A, A> b = Term.variable(1);
    Infix<A, A, Boolean> below = new Infix<>("⊑", from::lessOrEqual);
    Infix<B, B, Boolean> resultBelow = new Infix<>("⊑", to::lessOrEqual);
    return List.of(
        Law.fact(
                LawId.MONOTONICITY.name(),
                resultBelow.of(a.apply("f", function), b.apply("f", function)))
            .given(below.of(a, b)));
  }
}
