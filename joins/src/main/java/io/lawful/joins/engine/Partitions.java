package io.lawful.joins.engine;

import io.lawful.algebra.CommutativeMonoid;
import io.vavr.Function1;
import io.vavr.Function2;
import java.util.List;
import java.util.Map;

/**
 * One value for each partition, computed when it is needed and perhaps more than once. Only what is
 * exchanged, collected or kept must be serializable.
 */
public interface Partitions<T> {
  /** The number of partitions. */
  int count();

  /** Applies a task to each partition's number and value. */
  <U> Partitions<U> map(Function2<Integer, T, U> task);

  /**
   * Applies a task to the values of like-numbered partitions, of which there are as many on both
   * sides.
   */
  <U, R> Partitions<R> zip(Partitions<U> other, Function2<T, U, R> task);

  /** These partitions, and then the others. */
  Partitions<T> concat(Partitions<T> other);

  /**
   * Splits each value into blocks, by the number of the new partition that gets each. They arrive
   * in any order, which may change when the receiver is recomputed.
   */
  <U> Partitions<List<U>> exchange(int count, Function1<T, Map<Integer, U>> split);

  /** Every value, in order of partition. */
  List<T> collect();

  /** The values, combined in any order. */
  default T reduce(CommutativeMonoid<T> monoid) {
    return monoid.combineAll(collect());
  }

  /** These values, computed now and kept, with no need of what they were computed from. */
  Partitions<T> materialize();

  /** These values, kept once they are computed. One that is lost may be computed again. */
  default Partitions<T> cache() {
    return materialize();
  }

  /**
   * Frees the values that {@link #materialize} or {@link #cache} gave, which will not be read
   * again.
   */
  default void release() {}
}
