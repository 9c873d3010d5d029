package io.lawful.joins;

import io.lawful.algebra.support.ValueFormatter;
import io.vavr.Function1;
import io.vavr.Function2;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.Objects;

/** The lookups that are not tables. Each knows how to join itself to one. */
final class Lookups {
  private Lookups() {}

  static final class FunctionLookup<K, V> extends Lookup<K, V> {
    private final Function1<K, ? extends Iterable<? extends V>> values;

    FunctionLookup(Function1<K, ? extends Iterable<? extends V>> values) {
      this.values = values;
    }

    @Override
    public List<V> get(K key) {
      return requireNoNulls(key, List.ofAll(values.apply(key)));
    }

    @Override
    <A, R> Table<K, R> joinFrom(Table<K, A> left, Function2<A, V, R> function) {
      Function1<K, ? extends Iterable<? extends V>> of = values;
      return left.flatMap((key, a) ->
          requireNoNulls(key, List.<V>ofAll(of.apply(key))).map(value -> function.apply(a, value)));
    }

    @Override
    <A> Table<K, A> selectUnmatched(Table<K, A> left) {
      Function1<K, ? extends Iterable<? extends V>> of = values;
      return left.filter((key, a) -> !of.apply(key).iterator().hasNext());
    }

    @Override
    List<Table<K, ?>> listTables() {
      return List.empty();
    }

    private static <V> List<V> requireNoNulls(Object key, List<V> values) {
      if (values.exists(Objects::isNull)) {
        throw new IllegalArgumentException(
            "A lookup returned a null value for the key "
                + ValueFormatter.format(key)
                + "; use Lookup.ofBags with an Option");
      }
      return values;
    }
  }

  static final class Mapped<K, U, V> extends Lookup<K, V> {
    private final Lookup<K, U> source;
    private final Function1<U, V> transform;

    Mapped(Lookup<K, U> source, Function1<U, V> transform) {
      this.source = source;
      this.transform = transform;
    }

    @Override
    public List<V> get(K key) {
      return source.get(key).map(transform);
    }

    @Override
    <A, R> Table<K, R> joinFrom(Table<K, A> left, Function2<A, V, R> function) {
      Function1<U, V> first = transform;
      return source.joinFrom(left, (a, value) -> function.apply(a, first.apply(value)));
    }

    @Override
    <A> Table<K, A> selectUnmatched(Table<K, A> left) {
      return source.selectUnmatched(left);
    }

    @Override
    List<Table<K, ?>> listTables() {
      return source.listTables();
    }
  }

  static final class Product<K, U, V> extends Lookup<K, Tuple2<U, V>> {
    private final Lookup<K, U> first;
    private final Lookup<K, V> second;

    Product(Lookup<K, U> first, Lookup<K, V> second) {
      this.first = first;
      this.second = second;
    }

    @Override
    public List<Tuple2<U, V>> get(K key) {
      return first.get(key).crossProduct(second.get(key)).toList();
    }

    @Override
    <A, R> Table<K, R> joinFrom(Table<K, A> left, Function2<A, Tuple2<U, V>, R> function) {
      Table<K, Tuple2<A, U>> half = left.product(first);
      return second.joinFrom(half, (both, v) -> function.apply(both._1(), Tuple.of(both._2(), v)));
    }

    @Override
    List<Table<K, ?>> listTables() {
      return first.listTables().appendAll(second.listTables());
    }
  }

  static final class OrElse<K, V> extends Lookup<K, V> {
    private final Lookup<K, V> first;
    private final Lookup<K, V> second;

    OrElse(Lookup<K, V> first, Lookup<K, V> second) {
      this.first = first;
      this.second = second;
    }

    @Override
    public List<V> get(K key) {
      return first.get(key).orElse(() -> second.get(key));
    }

    @Override
    <A, R> Table<K, R> joinFrom(Table<K, A> left, Function2<A, V, R> function) {
      return first
          .joinFrom(left, function)
          .union(second.joinFrom(first.selectUnmatched(left), function));
    }

    @Override
    <A> Table<K, A> selectUnmatched(Table<K, A> left) {
      return second.selectUnmatched(first.selectUnmatched(left));
    }

    @Override
    List<Table<K, ?>> listTables() {
      return first.listTables().appendAll(second.listTables());
    }
  }

  /** A table's {@code optional()}, which one left join serves. */
  static final class OptionalLookup<K, V> extends Lookup<K, Option<V>> {
    private final Table<K, V> table;

    OptionalLookup(Table<K, V> table) {
      this.table = table;
    }

    @Override
    public List<Option<V>> get(K key) {
      return table.get(key).map(Option::some).orElse(List.of(Option.none()));
    }

    @Override
    <A, R> Table<K, R> joinFrom(Table<K, A> left, Function2<A, Option<V>, R> function) {
      return left.leftJoin(table, function);
    }

    @Override
    List<Table<K, ?>> listTables() {
      return List.of(table);
    }
  }
}
