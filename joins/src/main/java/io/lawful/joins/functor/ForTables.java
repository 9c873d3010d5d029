package io.lawful.joins.functor;

import io.lawful.algebra.support.Casts;
import io.lawful.joins.Lookup;
import io.lawful.joins.Table;
import io.vavr.Function1;
import io.vavr.Tuple2;

/**
 * The alternative of tables with keys of type K, and their name as a {@link Kind}. They may have
 * one value a key or many, and be listed or given by a function.
 */
public record ForTables<K>() implements Alternative<ForTables<K>> {
  /** A table or another lookup, for generic code. */
  public static <K, A> Kind<ForTables<K>, A> wrap(Lookup<K, A> lookup) {
    return Kind.of(lookup);
  }

  /** The lookup again. */
  public static <K, A> Lookup<K, A> unwrap(Kind<ForTables<K>, A> kind) {
    return Casts.uncheckedCast(kind.container());
  }

  @Override
  public <A, B> Kind<ForTables<K>, B> map(Kind<ForTables<K>, A> values, Function1<A, B> function) {
    return wrap(unwrap(values).map(function));
  }

  @Override
  public <A> Kind<ForTables<K>, A> pure(A value) {
    return wrap(Lookup.pure(value));
  }

  @Override
  public <A, B> Kind<ForTables<K>, Tuple2<A, B>> product(
      Kind<ForTables<K>, A> left, Kind<ForTables<K>, B> right) {
    return wrap(unwrap(left).product(unwrap(right)));
  }

  @Override
  public <A> Kind<ForTables<K>, A> empty() {
    return wrap(Table.empty());
  }

  @Override
  public <A> Kind<ForTables<K>, A> orElse(
      Kind<ForTables<K>, A> first, Kind<ForTables<K>, A> second) {
    return wrap(unwrap(first).orElse(unwrap(second)));
  }
}
