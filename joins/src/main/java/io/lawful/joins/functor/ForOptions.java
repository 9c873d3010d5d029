package io.lawful.joins.functor;

import io.lawful.algebra.support.Casts;
import io.vavr.Function1;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.control.Option;

/** The alternative of Vavr's options, and their name as a {@link Kind}. */
public enum ForOptions implements Alternative<ForOptions> {
  INSTANCE;

  /** An option for generic code. */
  public static <A> Kind<ForOptions, A> wrap(Option<A> option) {
    return Kind.of(option);
  }

  /** The option again. */
  public static <A> Option<A> unwrap(Kind<ForOptions, A> kind) {
    return Casts.uncheckedCast(kind.container());
  }

  @Override
  public <A, B> Kind<ForOptions, B> map(Kind<ForOptions, A> values, Function1<A, B> function) {
    return wrap(unwrap(values).map(function));
  }

  @Override
  public <A> Kind<ForOptions, A> pure(A value) {
    return wrap(Option.some(value));
  }

  @Override
  public <A, B> Kind<ForOptions, Tuple2<A, B>> product(
      Kind<ForOptions, A> left, Kind<ForOptions, B> right) {
    return wrap(unwrap(left).flatMap(a -> unwrap(right).map(b -> Tuple.of(a, b))));
  }

  @Override
  public <A> Kind<ForOptions, A> empty() {
    return wrap(Option.none());
  }

  @Override
  public <A> Kind<ForOptions, A> orElse(Kind<ForOptions, A> first, Kind<ForOptions, A> second) {
    return wrap(unwrap(first).orElse(unwrap(second)));
  }
}
