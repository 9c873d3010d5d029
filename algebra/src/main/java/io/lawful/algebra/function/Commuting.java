package io.lawful.algebra.function;

import io.lawful.algebra.Structure;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.LawId;
import io.lawful.algebra.law.Term;
import io.vavr.Function1;
import io.vavr.collection.List;

/** Two functions that may be applied in either order. */
public record Commuting<A>(Function1<A, A> f, Function1<A, A> g) implements Structure<A> {
  @Override
  public List<Law<A>> laws() {
    Term<A, A> a = Term.variable(0);
    return List.of(
        Law.equation(
            LawId.COMMUTING.name(), a.apply("g", g).apply("f", f), a.apply("f", f).apply("g", g)));
  }
}
