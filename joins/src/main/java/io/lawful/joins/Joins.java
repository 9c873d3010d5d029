package io.lawful.joins;

import io.lawful.algebra.support.Casts;
import io.vavr.Function3;
import io.vavr.Function4;
import io.vavr.Function5;
import io.vavr.Function6;
import io.vavr.Function7;
import io.vavr.Function8;
import io.vavr.collection.List;
import java.io.Serializable;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Joins of three to eight tables, whose values reach the function side by side.
 *
 * <pre>{@code
 * Joins.of(users, emails, phones.optional(), (user, email, phone) -> ...)
 * }</pre>
 *
 * <p>The result has the keys at which every argument has a value. If all are optional or functions,
 * those are taken from the tables behind them, as in a full outer join.
 */
public final class Joins {
  private Joins() {}

  /** Joins three. */
  public static <K, A, B, C, R> Table<K, R> of(
      Lookup<K, A> a, Lookup<K, B> b, Lookup<K, C> c, Function3<A, B, C, R> function) {
    return Joins.<K>joinAll(List.of(a, b, c))
        .map(row -> function.apply(row.get(0), row.get(1), row.get(2)));
  }

  /** Joins four. */
  public static <K, A, B, C, D, R> Table<K, R> of(
      Lookup<K, A> a,
      Lookup<K, B> b,
      Lookup<K, C> c,
      Lookup<K, D> d,
      Function4<A, B, C, D, R> function) {
    return Joins.<K>joinAll(List.of(a, b, c, d))
        .map(row -> function.apply(row.get(0), row.get(1), row.get(2), row.get(3)));
  }

  /** Joins five. */
  public static <K, A, B, C, D, E, R> Table<K, R> of(
      Lookup<K, A> a,
      Lookup<K, B> b,
      Lookup<K, C> c,
      Lookup<K, D> d,
      Lookup<K, E> e,
      Function5<A, B, C, D, E, R> function) {
    return Joins.<K>joinAll(List.of(a, b, c, d, e))
        .map(row -> function.apply(row.get(0), row.get(1), row.get(2), row.get(3), row.get(4)));
  }

  /** Joins six. */
  public static <K, A, B, C, D, E, F, R> Table<K, R> of(
      Lookup<K, A> a,
      Lookup<K, B> b,
      Lookup<K, C> c,
      Lookup<K, D> d,
      Lookup<K, E> e,
      Lookup<K, F> f,
      Function6<A, B, C, D, E, F, R> function) {
    return Joins.<K>joinAll(List.of(a, b, c, d, e, f))
        .map(row ->
            function.apply(row.get(0), row.get(1), row.get(2), row.get(3), row.get(4), row.get(5)));
  }

  /** Joins seven. */
  public static <K, A, B, C, D, E, F, G, R> Table<K, R> of(
      Lookup<K, A> a,
      Lookup<K, B> b,
      Lookup<K, C> c,
      Lookup<K, D> d,
      Lookup<K, E> e,
      Lookup<K, F> f,
      Lookup<K, G> g,
      Function7<A, B, C, D, E, F, G, R> function) {
    return Joins.<K>joinAll(List.of(a, b, c, d, e, f, g))
        .map(row ->
            function.apply(
                row.get(0),
                row.get(1),
                row.get(2),
                row.get(3),
                row.get(4),
                row.get(5),
                row.get(6)));
  }

  /** Joins eight. */
  public static <K, A, B, C, D, E, F, G, H, R> Table<K, R> of(
      Lookup<K, A> a,
      Lookup<K, B> b,
      Lookup<K, C> c,
      Lookup<K, D> d,
      Lookup<K, E> e,
      Lookup<K, F> f,
      Lookup<K, G> g,
      Lookup<K, H> h,
      Function8<A, B, C, D, E, F, G, H, R> function) {
    return Joins.<K>joinAll(List.of(a, b, c, d, e, f, g, h))
        .map(row ->
            function.apply(
                row.get(0),
                row.get(1),
                row.get(2),
                row.get(3),
                row.get(4),
                row.get(5),
                row.get(6),
                row.get(7)));
  }

  private static <K> Table<K, Arguments> joinAll(List<Lookup<K, ?>> lookups) {
    int first = lookups.indexWhere(lookup -> lookup instanceof Table<?, ?>);
    Arguments none = new Arguments(new Object[lookups.size()]);
    Table<K, Arguments> joined =
        first < 0
            ? collectKeys(lookups).map(key -> none)
            : ((Table<K, ?>) lookups.get(first)).map(value -> none.with(first, value));
    for (int position : List.range(0, lookups.size()).remove(first)) {
      joined =
          joined.join(lookups.get(position), (arguments, value) -> arguments.with(position, value));
    }
    return joined;
  }

  private static <K> Table<K, Boolean> collectKeys(List<Lookup<K, ?>> lookups) {
    return lookups
        .flatMap(Lookup::listTables)
        .map(table -> table.map(value -> true))
        .reduceOption(Table::union)
        .getOrElseThrow(() ->
            new IllegalArgumentException(
                "A join of functions alone has no keys to list; one argument must be a table"))
        .distinct();
  }

  @SuppressWarnings(
      "ArrayRecordComponent") // Tables compare the arrays in records by their contents.
  private record Arguments(@Nullable Object[] values) implements Serializable {
    Arguments with(int position, Object value) {
      @Nullable Object[] more = values.clone();
      more[position] = value;
      return new Arguments(more);
    }

    @SuppressWarnings({
      "TypeParameterUnusedInFormals",
      "nullness:argument"
    }) // Each position was filled from a lookup of that type.
    <T> T get(int position) {
      return Casts.uncheckedCast(values[position]);
    }
  }
}
