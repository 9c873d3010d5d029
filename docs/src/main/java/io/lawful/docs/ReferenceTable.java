package io.lawful.docs;

import io.lawful.algebra.instances.ZSet;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** What each step of a pipeline means: plain sequential code on a list of rows. */
public record ReferenceTable<K, V>(List<Tuple2<K, V>> rows) {
  public List<V> get(K key) {
    return rows.filter(row -> row._1().equals(key)).map(Tuple2::_2);
  }

  public <J, W> ReferenceTable<J, W> flatMap(BiFunction<K, V, Iterable<Tuple2<J, W>>> function) {
    return new ReferenceTable<>(rows.flatMap(row -> row.apply(function)));
  }

  public ReferenceTable<K, V> union(ReferenceTable<K, V> other) {
    return new ReferenceTable<>(rows.appendAll(other.rows));
  }

  /** Every join and aggregate is a function of one key's values. */
  public <W, R> ReferenceTable<K, R> byKey(
      ReferenceTable<K, W> other, BiFunction<List<V>, List<W>, Iterable<R>> function) {
    List<K> keys = rows.map(Tuple2::_1).appendAll(other.rows.map(Tuple2::_1)).distinct();
    return new ReferenceTable<>(
        keys.flatMap(key ->
            List.ofAll(function.apply(get(key), other.get(key)))
                .map(value -> Tuple.of(key, value))));
  }

  public <R> ReferenceTable<K, R> byKey(Function<List<V>, Iterable<R>> function) {
    return byKey(this, (values, same) -> function.apply(values));
  }

  /** Applies a rule, starting from no rows, until nothing changes. */
  public static <K, V> ReferenceTable<K, V> fixpoint(UnaryOperator<ReferenceTable<K, V>> rule) {
    ReferenceTable<K, V> current = new ReferenceTable<>(List.empty());
    ReferenceTable<K, V> next = rule.apply(current);
    while (!next.bag().equals(current.bag())) {
      current = next;
      next = rule.apply(current);
    }
    return next;
  }

  public ZSet<Tuple2<K, V>> bag() {
    return ZSet.ofAll(rows);
  }
}
