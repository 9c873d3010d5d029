package io.lawful.docs;

import io.lawful.joins.OneOrBoth;
import io.lawful.joins.functor.Alternative;
import io.lawful.joins.functor.Kind;
import io.vavr.Tuple2;
import io.vavr.control.Option;

/** The outer joins as they are defined, for any alternative. */
public final class ReferenceJoins {
  private ReferenceJoins() {}

  // quote outer-joins
  public static <F, A, B> Kind<F, Tuple2<A, Option<B>>> left(
      Alternative<F> f, Kind<F, A> a, Kind<F, B> b) {
    return f.product(a, f.optional(b));
  }

  public static <F, A, B> Kind<F, Tuple2<Option<A>, B>> right(
      Alternative<F> f, Kind<F, A> a, Kind<F, B> b) {
    return f.product(f.optional(a), b);
  }

  public static <F, A, B> Kind<F, OneOrBoth<A, B>> outer(
      Alternative<F> f, Kind<F, A> a, Kind<F, B> b) {
    return f.orElse(
        f.map(left(f, a, b), row -> OneOrBoth.of(Option.some(row._1()), row._2())),
        f.map(b, OneOrBoth.Right<A, B>::new));
  }
  // end quote
}
