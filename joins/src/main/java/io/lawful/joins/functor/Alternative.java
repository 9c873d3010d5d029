package io.lawful.joins.functor;

import io.lawful.algebra.law.Infix;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.Term;
import io.vavr.Function1;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** An applicative with a fallback, from which the outer joins follow. */
public interface Alternative<F> extends Applicative<F> {
  /** The container with no values. */
  <A> Kind<F, A> empty();

  /**
   * The first where it has values, and the second elsewhere. A union is not lawful here: it breaks
   * left catch.
   */
  <A> Kind<F, A> orElse(Kind<F, A> first, Kind<F, A> second);

  /** Each value in an option, and an empty option where there is none. */
  default <A> Kind<F, Option<A>> optional(Kind<F, A> values) {
    return orElse(map(values, Option::some), pure(Option.none()));
  }

  @Override
  default List<Law<Kind<F, Object>>> laws() {
    Term<Kind<F, Object>, Kind<F, Object>> a = Term.variable(0);
    Term<Kind<F, Object>, Kind<F, Object>> b = Term.variable(1);
    Term<Kind<F, Object>, Kind<F, Object>> c = Term.variable(2);
    Term<Kind<F, Object>, Kind<F, Object>> none = Term.constant("empty", empty());
    Term<Kind<F, Object>, Kind<F, Object>> unit = Term.constant("pure(x)", pure("x"));
    Infix<Kind<F, Object>, Kind<F, Object>, Kind<F, Object>> or =
        new Infix<>("orElse", this::orElse);
    Infix<Kind<F, Object>, Kind<F, Object>, Kind<F, Object>> times =
        new Infix<>("×", (x, y) -> map(product(x, y), pair -> pair));
    Function1<Kind<F, Object>, Kind<F, Object>> shown = x -> map(x, value -> "<" + value + ">");
    return Applicative.super
        .laws()
        .appendAll(
            List.of(
                Law.equation("orElse associativity", or.of(or.of(a, b), c), or.of(a, or.of(b, c))),
                Law.equation("empty on the left", or.of(none, a), a),
                Law.equation("empty on the right", or.of(a, none), a),
                Law.equation("left catch", or.of(unit, a), unit),
                Law.equation("empty annihilates", times.of(none, a), none),
                Law.equation(
                    "orElse is natural",
                    or.of(a, b).apply("map f", shown),
                    or.of(a.apply("map f", shown), b.apply("map f", shown)))));
  }
}
