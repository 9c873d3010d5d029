package io.lawful.algebra.compose;

import io.lawful.algebra.Accumulator;
import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.CommutativeSemigroup;
import io.lawful.algebra.IdempotentMonoid;
import io.lawful.algebra.IdempotentSemigroup;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.internal.Parts;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.Map;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Maps that merge key by key, where the left map's value stays on the left. No entry is ever
 * dropped, so maps of a group are no group; {@link io.lawful.algebra.instances.ZSet} is the form
 * that drops zeros.
 *
 * <p>One merge takes time in the smaller map, and a fold in the total number of entries.
 */
@SuppressWarnings(
    "overloads") // A bare lambda claims no capability, so it is right that it fits no one overload.
public final class Maps {
  private Maps() {}

  /** Maps whose values form a semigroup. */
  public static <K, V> Monoid<Map<K, V>> merging(Semigroup<V> values) {
    return (Monoid<Map<K, V>>) Maps.<K, V>build(values);
  }

  /** Maps whose values form a commutative semigroup. */
  public static <K, V> CommutativeMonoid<Map<K, V>> merging(CommutativeSemigroup<V> values) {
    return (CommutativeMonoid<Map<K, V>>) Maps.<K, V>build(values);
  }

  /** Maps whose values form an idempotent semigroup. */
  public static <K, V> IdempotentMonoid<Map<K, V>> merging(IdempotentSemigroup<V> values) {
    return (IdempotentMonoid<Map<K, V>>) Maps.<K, V>build(values);
  }

  /** Maps whose values form a semilattice. */
  public static <K, V> BoundedSemilattice<Map<K, V>> merging(Semilattice<V> values) {
    return (BoundedSemilattice<Map<K, V>>) Maps.<K, V>build(values);
  }

  private static <K, V> Semigroup<Map<K, V>> build(Semigroup<V> values) {
    return new Parts<Map<K, V>>((left, right) -> merge(values, left, right))
        .like(values)
        .identity(HashMap.empty())
        .accumulator(first -> new Totals<>(values, first))
        .build();
  }

  private static <K, V> Map<K, V> merge(Semigroup<V> values, Map<K, V> left, Map<K, V> right) {
    boolean intoLeft = left.size() >= right.size();
    Map<K, V> merged = intoLeft ? left : right;
    for (Tuple2<K, V> entry : intoLeft ? right : left) {
      merged =
          merged.put(
              entry._1(),
              entry._2(),
              (held, added) ->
                  intoLeft ? values.combine(held, added) : values.combine(added, held));
    }
    return merged;
  }

  private static final class Totals<K, V> implements Accumulator<Map<K, V>> {
    private final Semigroup<V> values;
    private final Map<K, V> first;
    // The totals of the keys that occur after the first map, including their values in it.
    private final java.util.Map<K, Accumulator<V>> updated = new java.util.HashMap<>();

    Totals(Semigroup<V> values, Map<K, V> first) {
      this.values = values;
      this.first = first;
    }

    @Override
    public void add(Map<K, V> map) {
      for (Tuple2<K, V> entry : map) {
        Accumulator<V> total = findTotal(entry._1());
        if (total == null) {
          updated.put(entry._1(), values.accumulator(entry._2()));
        } else {
          total.add(entry._2());
        }
      }
    }

    @Override
    public void addAll(Accumulator<Map<K, V>> other) {
      Totals<K, V> right = (Totals<K, V>) other;
      right.first.keysIterator().forEach(right::findTotal);
      right.updated.forEach((key, rightTotal) -> {
        Accumulator<V> total = findTotal(key);
        if (total == null) {
          updated.put(key, rightTotal);
        } else {
          total.addAll(rightTotal);
        }
      });
    }

    private @Nullable Accumulator<V> findTotal(K key) {
      @SuppressWarnings("nullness:argument") // This kind of map takes any key.
      Accumulator<V> total = updated.get(key);
      if (total == null && first.containsKey(key)) {
        total = values.accumulator(first.get(key).get());
        updated.put(key, total);
      }
      return total;
    }

    @Override
    public Map<K, V> result() {
      Map<K, V> totals = first.isEmpty() ? HashMap.empty() : first;
      for (java.util.Map.Entry<K, Accumulator<V>> entry : updated.entrySet()) {
        totals = totals.put(entry.getKey(), entry.getValue().result());
      }
      return totals;
    }
  }
}
