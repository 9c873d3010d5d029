package io.lawful.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.Aggregator;
import io.lawful.algebra.LongOperation;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.StableSemiring;
import io.lawful.algebra.compose.Maps;
import io.lawful.algebra.instances.Aggregators;
import io.lawful.algebra.instances.BestK;
import io.lawful.algebra.instances.ExactSum;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Moments;
import io.lawful.algebra.instances.Semirings;
import io.lawful.algebra.instances.Sequences;
import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.sketch.BloomFilter;
import io.lawful.algebra.sketch.CountMin;
import io.lawful.algebra.sketch.DistinctCount;
import io.vavr.Function1;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** What the stock instances compute, which their laws alone do not say. */
class InstancesTest {
  private static final int MANY = 100_000;

  @Test
  void bestKKeepsTheLeastAndRefusesTies() {
    assertThat(new BestK<Integer>(2, Comparator.naturalOrder()).choose(List.of(7, 3, 3, 9, 5)))
        .containsExactly(3, 5);
    assertThat(new BestK<Integer>(0, Comparator.naturalOrder()).choose(List.of(7))).isEmpty();
    assertThatThrownBy(
            () -> new BestK<>(1, Comparator.comparingInt(String::length)).choose(List.of("a", "b")))
        .hasMessageContaining("The order ties");
  }

  @Test
  void aZSetDropsWhatCancelsAndNeverWraps() {
    ZSet<String> change = ZSet.ofAll(List.of("x", "x", "y")).plus(ZSet.of("y", -1)).add("z", -1);

    assertThat(change.toMap()).isEqualTo(HashMap.of("x", 2L, "z", -1L));
    assertThat(change.added()).containsExactly("x");
    assertThat(change.removed()).containsExactly("z");
    assertThatThrownBy(() -> change.add("x", Long.MAX_VALUE))
        .isInstanceOf(ArithmeticException.class);
  }

  @Test
  void overflowThrowsUnlessTheNameSaysWrapping() {
    long[] values = {Long.MAX_VALUE, 1};

    assertThatThrownBy(() -> LongOperation.combineAll(Integers.longSum(), values))
        .isInstanceOf(ArithmeticException.class);
    assertThatThrownBy(() -> Semirings.minPlus().times(Long.MAX_VALUE - 1, 1L))
        .isInstanceOf(ArithmeticException.class);
    assertThat(Semirings.minPlus().times(Semirings.INFINITY, 1L)).isEqualTo(Semirings.INFINITY);
    assertThat(LongOperation.combineAll(Integers.wrappingLongSum(), values))
        .isEqualTo(Long.MIN_VALUE);
  }

  @Provide
  Arbitrary<List<Double>> finite() {
    return Generators.lists(Generators.doubles().filter(Double::isFinite));
  }

  @Property(seed = "1")
  void anExactSumIsTheTrueSumRoundedOnce(@ForAll("finite") List<Double> terms) {
    BigDecimal exact = terms.map(BigDecimal::new).fold(BigDecimal.ZERO, BigDecimal::add);

    assertThat(Aggregators.doubleSum().aggregate(terms))
        .isEqualTo(Double.parseDouble(exact.toString()));
  }

  @Test
  void anyTermCanBeRetractedFromAnExactSum() {
    for (double term : new double[] {0.1, 1e300, Double.NaN, Double.NEGATIVE_INFINITY}) {
      ExactSum both = ExactSum.of(term).plus(ExactSum.of(0.2));

      assertThat(Double.valueOf(both.toDouble())).isEqualTo(Double.valueOf(term + 0.2));
      assertThat(both.plus(ExactSum.of(term).negate()).toDouble()).isEqualTo(0.2);
    }
  }

  @Test
  void varianceLosesNoDigitsToALargeMean() {
    Moments moments =
        Moments.group().combineAll(List.of(4, 7, 13, 16).map(n -> Moments.of(1e15 + n)));

    assertThat(List.of(moments.mean(), moments.variance(), moments.sampleVariance()))
        .containsExactly(1e15 + 10, 22.5, 30.0);
    assertThat(Aggregators.mean().aggregate(List.empty())).isNaN();
  }

  @Test
  void theShortestThree() {
    StableSemiring<List<Long>> three = Semirings.kShortest(3);

    assertThat(three.plus(List.of(3L, 7L, 9L), List.of(3L, 7L, 7L))).containsExactly(3L, 3L, 7L);
    assertThat(three.times(List.of(3L, 7L, 9L), List.of(3L, 7L, 7L))).containsExactly(6L, 10L, 10L);
  }

  @Test
  void aggregatorsComposeIntoOnePass() {
    Aggregator<String, ?, Map<Integer, String>> byLength =
        Aggregators.<String>count()
            .and(
                Aggregators.<String>top(1, Comparator.naturalOrder()),
                (count, top) -> count + " " + top.head())
            .by(String::length);
    Iterator<String> once = List.of("a", "law", "b", "ful", "c").iterator();

    assertThat(byLength.aggregate(() -> once)).isEqualTo(HashMap.of(1, "3 c", 3, "2 law"));
  }

  @Test
  void aLongFoldOfGrowingValuesCopiesEachOnlyAFewTimes() {
    AtomicLong copied = new AtomicLong();
    Monoid<String> concat =
        Monoid.of(
            "",
            (a, b) -> {
              copied.addAndGet((long) a.length() + b.length());
              return a + b;
            });
    List<String> digits = List.range(0, MANY).map(n -> Integer.toString(n % 10));

    assertThat(concat.combineAll(digits)).isEqualTo(digits.mkString());
    assertThat(copied.get()).isLessThan(30L * MANY);
    assertThat(digits.toJavaParallelStream().collect(Sequences.strings().collector()))
        .isEqualTo(digits.mkString());
  }

  @Test
  void aLongFoldOfMapsHashesEachKeyOnlyAFewTimes() {
    AtomicLong hashed = new AtomicLong();
    record Key(int id, AtomicLong hashed) {
      @Override
      public int hashCode() {
        hashed.incrementAndGet();
        return id;
      }

      @Override
      public boolean equals(Object other) {
        return other instanceof Key key && key.id == id;
      }
    }
    Monoid<Map<Key, Long>> maps = Maps.merging(Integers.longSum());

    assertThat(
            maps.combineAll(List.range(0, MANY).map(n -> HashMap.of(new Key(n, hashed), 1L)))
                .size())
        .isEqualTo(MANY);
    assertThat(hashed.get()).isLessThan(10L * MANY);
  }

  @Test
  void aLongFoldOfFunctionsIsStackSafe() {
    Monoid<Function1<Integer, Integer>> composition = Monoid.of(n -> n, Function1::andThen);
    Function1<Integer, Integer> next = n -> n + 1;

    assertThat(composition.combineAll(Collections.nCopies(MANY, next)).apply(0)).isEqualTo(MANY);
  }

  @Test
  void sketchesKeepTheirBounds() {
    BloomFilter noItems = BloomFilter.empty(MANY, 0.01);
    CountMin noCounts = CountMin.empty(0.001, 0.999);
    DistinctCount noneSeen = DistinctCount.empty(12);

    BloomFilter filter =
        LongStream.range(0, MANY)
            .parallel()
            .mapToObj(noItems::only)
            .collect(noItems.union().collector());
    CountMin counts =
        LongStream.range(0, MANY)
            .mapToObj(n -> noCounts.only("k" + n % 100))
            .collect(noCounts.sum().collector());
    DistinctCount distinct =
        LongStream.range(0, MANY)
            .mapToObj(n -> noneSeen.only(n / 2))
            .collect(noneSeen.union().collector());

    assertThat(LongStream.range(0, MANY).allMatch(filter::mightContain)).isTrue();
    assertThat(LongStream.range(-MANY, 0).filter(filter::mightContain).count())
        .isBetween(800L, 1200L);
    assertThat(counts.estimate("k7")).isBetween(1000L, 1100L);
    assertThat(distinct.estimate()).isBetween(48_000.0, 52_000.0);
    assertThatThrownBy(() -> noneSeen.union().combine(distinct, DistinctCount.empty(4)))
        .hasMessageContaining("different sizes");
  }
}
