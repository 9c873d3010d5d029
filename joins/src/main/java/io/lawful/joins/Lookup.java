package io.lawful.joins;

import io.vavr.Function1;
import io.vavr.Function2;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.control.Option;

/**
 * Gives each key a multiset of values, perhaps for endlessly many keys. It can be asked for a key
 * and joined to a table, but only a {@link Table} can be listed.
 *
 * <p>{@link #map}, {@link #pure} and {@link #product} make it an applicative functor, and {@link
 * #orElse} an alternative. Where each key has at most one value, so it has after any of those.
 */
public abstract class Lookup<K, V> {
  Lookup() {}

  /** The same value for every key. */
  public static <K, V> Lookup<K, V> pure(V value) {
    List<V> one = List.of(value);
    return ofBags(key -> one);
  }

  /** One value for every key. */
  public static <K, V> Lookup<K, V> ofFunction(Function1<K, V> function) {
    return ofBags(key -> List.of(function.apply(key)));
  }

  /** Any number of values for each key, as an {@link Option} or a collection. */
  public static <K, V> Lookup<K, V> ofBags(Function1<K, ? extends Iterable<? extends V>> function) {
    return new Lookups.FunctionLookup<>(function);
  }

  /** A key's values. */
  public abstract List<V> get(K key);

  /** Transforms each value. */
  public <W> Lookup<K, W> map(Function1<V, W> function) {
    return new Lookups.Mapped<>(this, function);
  }

  /** The inner join: for each key, every pair of a value from here and one from there. */
  public <W> Lookup<K, Tuple2<V, W>> product(Lookup<K, W> other) {
    return new Lookups.Product<>(this, other);
  }

  /**
   * For each key, the values here if there are any, and otherwise the other's. It is not a union.
   */
  public Lookup<K, V> orElse(Lookup<K, V> other) {
    return new Lookups.OrElse<>(this, other);
  }

  /**
   * Each value in an option, and an empty option for each key with none: {@code
   * map(some).orElse(pure(none))}.
   */
  public Lookup<K, Option<V>> optional() {
    return map(Option::some).orElse(pure(Option.none()));
  }

  /** The inner join of a table with this. */
  abstract <A, R> Table<K, R> joinFrom(Table<K, A> left, Function2<A, V, R> function);

  /** The rows of a table whose keys have no value here. */
  <A> Table<K, A> selectUnmatched(Table<K, A> left) {
    return left.antiJoin(joinFrom(left, (a, v) -> true));
  }

  /** The tables that this is made of. */
  abstract List<Table<K, ?>> listTables();
}
