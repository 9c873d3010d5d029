package io.lawful.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.Accumulator;
import io.lawful.algebra.LongOperation;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.compose.Lexical;
import io.lawful.algebra.instances.BestK;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Orders;
import io.lawful.algebra.sketch.BloomFilter;
import io.lawful.algebra.sketch.CountMin;
import io.vavr.Tuple;
import io.vavr.collection.List;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.Random;
import org.junit.jupiter.api.Test;

class AccumulatorsTest {
  private static final Comparator<Integer> BY_TENS = Comparator.comparingInt(value -> value / 10);

  /** Folds both halves of at least two values, and merges the accumulators. */
  private static <A> Option<A> tryFoldInHalves(Semigroup<A> semigroup, List<A> values) {
    List<Accumulator<A>> halves =
        List.of(values.take(values.size() / 2), values.drop(values.size() / 2))
            .map(half -> {
              Accumulator<A> total = semigroup.accumulator(half.head());
              half.tail().forEach(total::add);
              return total;
            });
    halves.head().addAll(halves.last());
    return Try.of(halves.head()::result).toOption();
  }

  private static Option<Long> tryNarrow(BigInteger value) {
    return Option.when(value.bitLength() < Long.SIZE, value::longValue);
  }

  @Test
  void sumsAndProductsEqualBigIntegerArithmetic() {
    Random random = new Random(1);
    List<Long> extremes = List.of(Long.MIN_VALUE, Long.MAX_VALUE, -1L, 0L, 1L, 2L, 1L << 62);
    for (int trial = 0; trial < 2000; trial++) {
      List<Long> values =
          List.fill(2 + random.nextInt(5), () -> extremes.get(random.nextInt(extremes.size())));
      Option<Long> expectedSum = tryNarrow(values.map(BigInteger::valueOf).reduce(BigInteger::add));
      assertThat(tryFoldInHalves(Integers.longSum(), values)).isEqualTo(expectedSum);
      assertThat(
              Try.of(() ->
                      LongOperation.combineAll(
                          Integers.longSum(),
                          values.toJavaStream().mapToLong(Long::longValue).toArray()))
                  .toOption())
          .isEqualTo(expectedSum);
      assertThat(tryFoldInHalves(Integers.longProduct(), values))
          .isEqualTo(tryNarrow(values.map(BigInteger::valueOf).reduce(BigInteger::multiply)));
    }
  }

  private static Option<List<Integer>> selectBySorting(List<Integer> values, int k) {
    List<Integer> selected = values.sorted().take(k);
    return Option.when(
        !selected.exists(value ->
            values.exists(other -> !other.equals(value) && BY_TENS.compare(value, other) == 0)),
        selected);
  }

  @Test
  void selectionsFailExactlyIfASelectedValueTies() {
    Random random = new Random(1);
    for (int trial = 0; trial < 2000; trial++) {
      List<Integer> values =
          List.fill(2 + random.nextInt(40), () -> 10 * random.nextInt(30) + random.nextInt(2));
      int k = 1 + random.nextInt(5);
      assertThat(tryFoldInHalves(Orders.smallest(k, BY_TENS), values.map(List::of)))
          .isEqualTo(selectBySorting(values, k));
      assertThat(tryFoldInHalves(Orders.min(BY_TENS), values))
          .isEqualTo(selectBySorting(values, 1).map(List::head));
      assertThat(Try.of(() -> new BestK<Integer>(k, BY_TENS).choose(values).toList()).toOption())
          .isEqualTo(selectBySorting(values.distinct(), k));
      assertThat(
              tryFoldInHalves(
                  Lexical.<Integer, Long>byOrder(BY_TENS.reversed(), Integers.longSum()),
                  values.map(value -> Tuple.of(value, 1L))))
          .isEqualTo(
              selectBySorting(values, 1)
                  .map(least -> Tuple.of(least.head(), (long) values.count(least.head()::equals))));
    }
  }

  @Test
  void smallestSortsUnsortedInput() {
    assertThat(
            Orders.<Integer>smallest(2, Comparator.naturalOrder())
                .combine(List.of(5, 4, 1), List.of(3, 2)))
        .containsExactly(1, 2);
  }

  @Test
  void sketchesRejectInvalidProbabilities() {
    for (double invalid : List.of(Double.NaN, 0.0, 1.0, Double.POSITIVE_INFINITY)) {
      assertThatThrownBy(() -> CountMin.empty(invalid, 0.9)).hasMessageStartingWith("error must");
      assertThatThrownBy(() -> CountMin.empty(0.1, invalid))
          .hasMessageStartingWith("confidence must");
      assertThatThrownBy(() -> BloomFilter.empty(10, invalid))
          .hasMessageStartingWith("falsePositiveRate must");
    }
  }
}
