package io.lawful.algebra.compose;

import io.lawful.algebra.Accumulator;
import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CommutativeSemigroup;
import io.lawful.algebra.IdempotentSemigroup;
import io.lawful.algebra.Operation;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.internal.Parts;
import io.lawful.algebra.support.StrictComparison;
import io.lawful.algebra.support.TieException;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.control.Option;
import java.util.Comparator;
import java.util.Objects;

/** Pairs in which the greater key wins with its value, and values combine only under equal keys. */
@SuppressWarnings(
    "overloads") // A bare lambda claims no capability, so it is right that it fits no one overload.
public final class Lexical {
  private Lexical() {}

  /**
   * For totally ordered keys, whose values form a semigroup. Throws if the order ties unequal keys.
   */
  public static <K, V> Semigroup<Tuple2<K, V>> byOrder(
      Comparator<? super K> keys, Semigroup<V> values) {
    return Lexical.<K, V>build(keys, values);
  }

  /**
   * For totally ordered keys, whose values form a commutative semigroup. Throws if the order ties
   * unequal keys.
   */
  public static <K, V> CommutativeSemigroup<Tuple2<K, V>> byOrder(
      Comparator<? super K> keys, CommutativeSemigroup<V> values) {
    return (CommutativeSemigroup<Tuple2<K, V>>) Lexical.<K, V>build(keys, values);
  }

  /**
   * For totally ordered keys, whose values form an idempotent semigroup. Throws if the order ties
   * unequal keys.
   */
  public static <K, V> IdempotentSemigroup<Tuple2<K, V>> byOrder(
      Comparator<? super K> keys, IdempotentSemigroup<V> values) {
    return (IdempotentSemigroup<Tuple2<K, V>>) Lexical.<K, V>build(keys, values);
  }

  /**
   * For totally ordered keys, whose values form a semilattice. Throws if the order ties unequal
   * keys.
   */
  public static <K, V> Semilattice<Tuple2<K, V>> byOrder(
      Comparator<? super K> keys, Semilattice<V> values) {
    return (Semilattice<Tuple2<K, V>>) Lexical.<K, V>build(keys, values);
  }

  /**
   * For keys that are only partially ordered. Incomparable keys join and the value starts again
   * from {@code ⊥}: keeping the values would break associativity.
   */
  public static <K, V> Semilattice<Tuple2<K, V>> byJoin(
      Semilattice<K> keys, BoundedSemilattice<V> values) {
    Operation<Tuple2<K, V>> join =
        (left, right) -> {
          K key = keys.combine(left._1(), right._1());
          return Tuple.of(
              key,
              values.combine(
                  Objects.deepEquals(key, left._1()) ? left._2() : values.identity(),
                  Objects.deepEquals(key, right._1()) ? right._2() : values.identity()));
        };
    return (Semilattice<Tuple2<K, V>>)
        new Parts<>(join)
            .like(keys, values)
            .carrying(
                Parts.identityOf(keys).map(key -> Tuple.of(key, values.identity())),
                keys.top().flatMap(key -> values.top().map(value -> Tuple.of(key, value))),
                Option.none())
            .build();
  }

  /** As {@link #byJoin(Semilattice, BoundedSemilattice)}, with a least key. */
  public static <K, V> BoundedSemilattice<Tuple2<K, V>> byJoin(
      BoundedSemilattice<K> keys, BoundedSemilattice<V> values) {
    return (BoundedSemilattice<Tuple2<K, V>>) byJoin((Semilattice<K>) keys, values);
  }

  private static <K, V> Semigroup<Tuple2<K, V>> build(
      Comparator<? super K> keys, Semigroup<V> values) {
    Operation<Tuple2<K, V>> operation =
        (left, right) -> {
          int comparison = StrictComparison.compare(keys, left._1(), right._1());
          if (comparison == 0) {
            return Tuple.of(left._1(), values.combine(left._2(), right._2()));
          }
          return comparison > 0 ? left : right;
        };
    return new Parts<>(operation)
        .like(values)
        .accumulator(first -> new GreatestKeyAccumulator<>(keys, values, first))
        .build();
  }

  /** Ignores ties and overflows under the keys that lose. */
  private static final class GreatestKeyAccumulator<K, V> implements Accumulator<Tuple2<K, V>> {
    private final Comparator<? super K> keys;
    private final Semigroup<V> values;
    private K key;
    private Accumulator<V> total;
    private Option<K> tiedKey = Option.none();

    GreatestKeyAccumulator(Comparator<? super K> keys, Semigroup<V> values, Tuple2<K, V> first) {
      this.keys = keys;
      this.values = values;
      key = first._1();
      total = values.accumulator(first._2());
    }

    @Override
    public void add(Tuple2<K, V> pair) {
      if (keys.compare(pair._1(), key) >= 0) {
        addAll(new GreatestKeyAccumulator<>(keys, values, pair));
      }
    }

    @Override
    public void addAll(Accumulator<Tuple2<K, V>> other) {
      GreatestKeyAccumulator<K, V> right = (GreatestKeyAccumulator<K, V>) other;
      int comparison = keys.compare(right.key, key);
      if (comparison > 0) {
        key = right.key;
        total = right.total;
        tiedKey = right.tiedKey;
      } else if (comparison == 0 && Objects.deepEquals(key, right.key)) {
        total.addAll(right.total);
        tiedKey = tiedKey.orElse(right.tiedKey);
      } else if (comparison == 0) {
        tiedKey = Option.some(right.key);
      }
    }

    @Override
    public Tuple2<K, V> result() {
      if (tiedKey.isDefined()) {
        throw new TieException(key, tiedKey.get());
      }
      return Tuple.of(key, total.result());
    }
  }
}
