package io.lawful.joins.functor;

import io.lawful.algebra.law.Infix;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.Term;
import io.vavr.Function1;
import io.vavr.Tuple2;
import io.vavr.collection.List;

/** A functor whose containers can be joined. */
public interface Applicative<F> extends Functor<F> {
  /** The container that joins with any other and leaves its shape alone. */
  <A> Kind<F, A> pure(A value);

  /** The inner join. */
  <A, B> Kind<F, Tuple2<A, B>> product(Kind<F, A> left, Kind<F, B> right);

  @Override
  default List<Law<Kind<F, Object>>> laws() {
    Term<Kind<F, Object>, Kind<F, Object>> a = Term.variable(0);
    Term<Kind<F, Object>, Kind<F, Object>> b = Term.variable(1);
    Term<Kind<F, Object>, Kind<F, Object>> c = Term.variable(2);
    Term<Kind<F, Object>, Kind<F, Object>> unit = Term.constant("pure(x)", pure("x"));
    // Pairs are flattened to lists, so that both groupings have one type.
    Infix<Kind<F, Object>, Kind<F, Object>, Kind<F, Object>> times =
        new Infix<>(
            "×",
            (x, y) ->
                map(
                    product(x, y),
                    pair ->
                        List.of(pair._1(), pair._2())
                            .flatMap(
                                part -> part instanceof List<?> parts ? parts : List.of(part))));
    Infix<Kind<F, Object>, Kind<F, Object>, Kind<F, Object>> keepLeft =
        new Infix<>("<*", (x, y) -> map(product(x, y), Tuple2::_1));
    Infix<Kind<F, Object>, Kind<F, Object>, Kind<F, Object>> keepRight =
        new Infix<>("*>", (x, y) -> map(product(x, y), Tuple2::_2));
    Function1<Kind<F, Object>, Kind<F, Object>> shown = x -> map(x, value -> "<" + value + ">");
    return Functor.super
        .laws()
        .appendAll(
            List.of(
                Law.equation(
                    "product associativity",
                    times.of(times.of(a, b), c),
                    times.of(a, times.of(b, c))),
                Law.equation("pure on the left", keepRight.of(unit, a), a),
                Law.equation("pure on the right", keepLeft.of(a, unit), a),
                Law.equation(
                    "pure is natural",
                    unit.apply("map f", shown),
                    Term.constant("pure(f(x))", pure("<x>"))),
                Law.equation(
                    "product is natural",
                    keepLeft.of(a.apply("map f", shown), b),
                    keepLeft.of(a, b).apply("map f", shown))));
  }
}
