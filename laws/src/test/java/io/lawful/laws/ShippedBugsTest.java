package io.lawful.laws;

import static io.lawful.laws.Generators.decimals;
import static io.lawful.laws.Generators.doubles;
import static io.lawful.laws.Generators.ints;
import static io.lawful.laws.Generators.lists;
import static io.lawful.laws.Generators.longs;
import static io.lawful.laws.Generators.maps;
import static io.lawful.laws.Generators.options;
import static io.lawful.laws.Generators.pairs;
import static io.lawful.laws.Generators.sets;
import static io.lawful.laws.Generators.strings;
import static io.lawful.laws.Generators.tiny;
import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.Group;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Operation;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.Semiring;
import io.lawful.algebra.Structure;
import io.lawful.algebra.function.Homomorphism;
import io.lawful.algebra.instances.Sequences;
import io.vavr.Function1;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Kinds of unlawful instance that real libraries shipped. The default settings must refute each on
 * every seed.
 */
@Execution(ExecutionMode.CONCURRENT)
class ShippedBugsTest {
  private static final int SEEDS = 100;

  /** Requires the named law to fail, with a counterexample of at most this many characters. */
  private static <A> void refuted(
      Structure<A> claim, Arbitrary<A> values, String law, int longestInputs) {
    for (int seed = 1; seed <= SEEDS; seed++) {
      LawReport report = Laws.over(values).seed(seed).check(claim);

      assertThat(
              Reports.refutation(report, law)
                  .inputs()
                  .mkString(",")
                  .replaceAll("HashMap|HashSet|Some|List", ""))
          .as(report::toString)
          .hasSizeLessThanOrEqualTo(longestInputs);
    }
  }

  @Test
  void doubleAdditionIsNotAssociative() {
    refuted(Semigroup.of(Double::sum), doubles(), "associativity", 70);
  }

  @Test
  void aSumOfDoublesCannotBeRetracted() {
    AbelianGroup<Double> sums = AbelianGroup.of(0.0, Double::sum, x -> 0 - x);

    refuted(sums, doubles(), "right inverse", 10);
    // Where every value has an inverse, it is regrouping that fails.
    refuted(sums, doubles().filter(Double::isFinite), "associativity", 70);
  }

  @Test
  void minDisagreesWithCompareOnNaN() {
    Semigroup<Double> byCompare = Semigroup.of((a, b) -> Double.compare(a, b) <= 0 ? a : b);

    refuted(
        new Homomorphism<>(Semigroup.<Double>of(Math::min), byCompare, x -> x),
        doubles(),
        "homomorphism",
        20);
  }

  @Test
  void roundedDecimalAdditionIsNotAssociative() {
    refuted(
        Semigroup.of((a, b) -> a.add(b, MathContext.DECIMAL32)), decimals(), "associativity", 70);
  }

  @Test
  void bigDecimalIsNoGroupUnderEquals() {
    refuted(
        AbelianGroup.of(BigDecimal.ZERO, BigDecimal::add, BigDecimal::negate),
        decimals(),
        "right inverse",
        5);
  }

  @Test
  void minPlusWrapsAtInfinity() {
    CommutativeMonoid<Integer> min = CommutativeMonoid.of(Integer.MAX_VALUE, Math::min);
    Operation<Integer> guarded =
        (a, b) -> a == Integer.MAX_VALUE || b == Integer.MAX_VALUE ? Integer.MAX_VALUE : a + b;

    refuted(Semiring.of(min, Monoid.of(0, Integer::sum)), ints(), "left annihilation", 2);
    refuted(Semiring.of(min, Monoid.of(0, guarded)), ints(), "left distributivity", 35);
  }

  @Test
  void zeroIsNotTheIdentityOfMultiplication() {
    refuted(Monoid.of(0, (a, b) -> a * b), ints(), "left identity", 2);
  }

  @Test
  void aMapThatDropsZerosHasNoIdentity() {
    Monoid<Map<Integer, Integer>> maps =
        Monoid.of(HashMap.empty(), (a, b) -> a.merge(b, Integer::sum).filterValues(n -> n != 0));

    refuted(maps, maps(tiny(), ints()), "right identity", 10);
  }

  @Test
  void lookUpShowsThatAMergeSwapsItsOperands() {
    Monoid<Map<Integer, String>> swapping =
        Monoid.of(HashMap.empty(), (a, b) -> b.merge(a, String::concat));
    Arbitrary<Map<Integer, String>> values = maps(tiny(), strings());

    Laws.check(swapping, values).assertHolds();
    refuted(
        new Homomorphism<>(swapping, Sequences.strings(), map -> map.getOrElse(0, "")),
        values,
        "homomorphism",
        35);
  }

  @Test
  void mergingTopCountsIsNotAssociative() {
    Function1<Map<Integer, Integer>, Map<Integer, Integer>> top =
        counts ->
            HashMap.ofEntries(
                counts.toList().sortBy(entry -> Tuple.of(-entry._2(), entry._1())).take(1));

    refuted(
        Semigroup.of((a, b) -> top.apply(a.merge(b, Integer::sum))),
        maps(tiny(), tiny()).map(top),
        "associativity",
        30);
  }

  @Test
  void aCombineChangesItsArgument() {
    Semigroup<java.util.List<Integer>> appending =
        Semigroup.of((a, b) -> {
          a.addAll(b);
          return a;
        });

    refuted(appending, lists(ints()).map(List::toJavaList), "arguments unchanged", 15);
  }

  @Test
  void aCombinePicksASideAtRandom() {
    Random coin = new Random(1);

    refuted(Semigroup.of((a, b) -> coin.nextBoolean() ? a : b), ints(), "determinism", 35);
  }

  @Test
  void composingFunctionsOverflowsTheStack() {
    Semigroup<Function1<Integer, Integer>> composition = Semigroup.of(Function1::andThen);
    Checker<Function1<Integer, Integer>> functions =
        Laws.over(ints().<Function1<Integer, Integer>>map(n -> x -> 3 * x + n))
            .equality((f, g) -> f.apply(1).equals(g.apply(1)));

    for (int seed = 1; seed <= SEEDS; seed++) {
      assertThat(Reports.refutation(functions.seed(seed).check(composition), "long fold").finding())
          .contains("StackOverflowError");
    }
  }

  @Test
  void aPairDominatedByAPartiallyOrderedKeyIsNoSemilattice() {
    Semilattice<Tuple2<Set<Integer>, Set<Integer>>> dominated =
        Semilattice.of((a, b) -> {
          boolean covers = a._1().containsAll(b._1());
          if (covers != b._1().containsAll(a._1())) {
            return covers ? a : b;
          }
          return Tuple.of(a._1().union(b._1()), a._2().union(b._2()));
        });

    refuted(dominated, pairs(sets(tiny()), sets(tiny())), "associativity", 60);
  }

  @Test
  void lastWriterWinsDoesNotCommuteOnATie() {
    refuted(
        Semilattice.<Tuple2<Long, String>>of((a, b) -> a._1() >= b._1() ? a : b),
        pairs(longs(), strings()),
        "commutativity",
        55);
  }

  @Test
  void aFailureHasNoInverse() {
    Group<Option<Integer>> results =
        Group.of(Option.some(0), (a, b) -> a.flatMap(x -> b.map(y -> x + y)), a -> a.map(x -> -x));

    refuted(results, options(ints()), "left inverse", 4);
  }

  @Test
  void aFastPowerInFloatingPointIsInexact() {
    record Products() implements Semigroup<Long> {
      @Override
      public Long combine(Long left, Long right) {
        return left * right;
      }

      @Override
      public Long repeat(Long value, long times) {
        return (long) Math.pow(value.doubleValue(), (double) times);
      }
    }

    refuted(new Products(), longs(), "fast forms", 24);
  }

  @Test
  void aFastCombineAllSkipsAValue() {
    record Sums() implements Monoid<Integer> {
      @Override
      public Integer identity() {
        return 0;
      }

      @Override
      public Integer combine(Integer left, Integer right) {
        return left + right;
      }

      @Override
      public Integer combineAll(Iterable<? extends Integer> values) {
        return HashSet.<Integer>ofAll(values).fold(0, Integer::sum);
      }
    }

    refuted(new Sums(), ints(), "fast forms", 12);
  }
}
