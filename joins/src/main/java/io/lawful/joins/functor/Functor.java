package io.lawful.joins.functor;

import io.lawful.algebra.Structure;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.Term;
import io.vavr.Function1;
import io.vavr.Tuple;
import io.vavr.collection.List;

/** Containers whose values can be transformed. Its laws are stated on containers of any objects. */
public interface Functor<F> extends Structure<Kind<F, Object>> {
  /** Transforms each value. */
  <A, B> Kind<F, B> map(Kind<F, A> values, Function1<A, B> function);

  @Override
  default List<Law<Kind<F, Object>>> laws() {
    Term<Kind<F, Object>, Kind<F, Object>> a = Term.variable(0);
    Function1<Object, Object> f = value -> Tuple.of(value, "f");
    Function1<Object, Object> g = value -> Tuple.of("g", value);
    return List.of(
        Law.equation("map identity", a.apply("map id", x -> map(x, value -> value)), a),
        Law.equation(
            "map composition",
            a.<Kind<F, Object>>apply("map f", x -> map(x, f)).apply("map g", x -> map(x, g)),
            a.apply("map (g ∘ f)", x -> map(x, f.andThen(g)))));
  }
}
