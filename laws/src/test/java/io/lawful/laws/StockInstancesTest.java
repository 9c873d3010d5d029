package io.lawful.laws;

import static io.lawful.laws.Generators.decimals;
import static io.lawful.laws.Generators.doubles;
import static io.lawful.laws.Generators.ints;
import static io.lawful.laws.Generators.lists;
import static io.lawful.laws.Generators.longs;
import static io.lawful.laws.Generators.maps;
import static io.lawful.laws.Generators.pairs;
import static io.lawful.laws.Generators.sets;
import static io.lawful.laws.Generators.strings;
import static io.lawful.laws.Generators.tiny;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.lawful.algebra.Aggregator;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Replicated;
import io.lawful.algebra.Structure;
import io.lawful.algebra.instances.Aggregators;
import io.lawful.algebra.instances.BestK;
import io.lawful.algebra.instances.Booleans;
import io.lawful.algebra.instances.Decimal;
import io.lawful.algebra.instances.ExactSum;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Kleene;
import io.lawful.algebra.instances.Moments;
import io.lawful.algebra.instances.Multiset;
import io.lawful.algebra.instances.Orders;
import io.lawful.algebra.instances.Semirings;
import io.lawful.algebra.instances.Sequences;
import io.lawful.algebra.instances.Sets;
import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.replicated.Counter;
import io.lawful.algebra.replicated.GrowingCounter;
import io.lawful.algebra.replicated.LastWriterWins;
import io.lawful.algebra.replicated.ObservedRemoveSet;
import io.lawful.algebra.replicated.ReplicaTotals;
import io.lawful.algebra.replicated.VectorClock;
import io.lawful.algebra.sketch.BloomFilter;
import io.lawful.algebra.sketch.CountMin;
import io.lawful.algebra.sketch.DistinctCount;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The law test of every stock instance. */
@Execution(ExecutionMode.CONCURRENT)
class StockInstancesTest {
  private static final Arbitrary<Long> NATURALS = longs().filter(n -> n >= 0);
  private static final Arbitrary<BigInteger> BIG = longs().map(BigInteger::valueOf);
  private static final Arbitrary<Set<Integer>> SETS = sets(tiny());
  private static final Arbitrary<String> NAMES = Arbitraries.of("A", "B", "C");
  private static final Checker<Boolean> TRUTHS = Laws.overAll(List.of(false, true));
  private static final Comparator<String> BACKWARDS = Comparator.reverseOrder();

  private final java.util.List<DynamicTest> tests = new ArrayList<>();

  @TestFactory
  java.util.List<DynamicTest> isLawful() {
    numbers();
    collections();
    semirings();
    replicated();
    sketches();
    aggregators();
    return tests;
  }

  @Test
  void noPublicInstanceLacksALawTest() {
    String[] packages = {".instances", ".replicated", ".sketch"};
    List<String> constructors =
        List.of(packages)
            .flatMap(PublicApi::classesIn)
            .filter(Structure.class::isAssignableFrom)
            .map(Class::getSimpleName);

    // A name stands once for each of its overloads.
    assertThat(isLawful())
        .extracting(DynamicTest::getDisplayName)
        .containsExactlyInAnyOrderElementsOf(
            PublicApi.factoriesIn(packages).map(PublicApi::nameOf).appendAll(constructors));
  }

  private void numbers() {
    check("Integers.intSum", Integers.intSum(), ints());
    check("Integers.longSum", Integers.longSum(), longs());
    check("Integers.wrappingLongSum", Integers.wrappingLongSum(), longs());
    check("Integers.bigSum", Integers.bigSum(), BIG);
    check("Integers.intProduct", Integers.intProduct(), ints());
    check("Integers.longProduct", Integers.longProduct(), longs());
    check("Integers.bigProduct", Integers.bigProduct(), BIG);
    check("Integers.longMin", Integers.longMin(), longs());
    check("Integers.longMax", Integers.longMax(), longs());
    check("Decimal.sum", Decimal.sum(), decimals().map(Decimal::new));
    check("ExactSum.group", ExactSum.group(), doubles().map(ExactSum::of));
    check("Moments.group", Moments.group(), doubles().map(Moments::of));
    expect("Booleans.and", () -> TRUTHS.check(Booleans.and()));
    expect("Booleans.or", () -> TRUTHS.check(Booleans.or()));
    check("Orders.min", Orders.min(), doubles());
    check("Orders.max", Orders.max(), doubles());
    check("Orders.min", Orders.<String>min(BACKWARDS), strings());
    check("Orders.max", Orders.<String>max(BACKWARDS), strings());
  }

  private void collections() {
    BestK<String> best = new BestK<>(2, BACKWARDS);
    Arbitrary<Multiset<Integer>> multisets = lists(tiny()).map(Multiset::ofAll);
    check("BestK", best, lists(strings()).map(best::choose));
    check(
        "Orders.smallest",
        Orders.<String>smallest(3, BACKWARDS),
        lists(strings()).map(all -> all.sorted(BACKWARDS).take(3)));
    check("Sequences.first", Sequences.first(), ints());
    check("Sequences.last", Sequences.last(), ints());
    check("Sequences.strings", Sequences.strings(), strings());
    check("Sequences.lists", Sequences.lists(), lists(ints()));
    check("Sets.union", Sets.union(), sets(strings()));
    check("Sets.intersection", Sets.intersection(), SETS);
    check("Sets.lattice", Sets.lattice(), SETS);
    check("Multiset.sum", Multiset.sum(), multisets);
    check("Multiset.union", Multiset.union(), multisets);
    check("ZSet.group", ZSet.group(), maps(strings(), longs()).map(ZSet::ofWeights));
  }

  private void semirings() {
    Monoid<Integer> firstNonZero = Monoid.of(0, (a, b) -> a == 0 ? b : a);
    check("Sets.subsetsOf", Sets.subsetsOf(HashSet.range(0, 4)), SETS);
    check("Sets.over", Sets.over(firstNonZero), SETS);
    check("ZSet.ring", ZSet.ring(firstNonZero), maps(tiny(), longs()).map(ZSet::ofWeights));
    expect("Semirings.bool", () -> TRUTHS.check(Semirings.bool()));
    check("Semirings.counting", Semirings.counting(), NATURALS);
    check("Semirings.integers", Semirings.integers(), longs());
    check("Semirings.minPlus", Semirings.minPlus(), NATURALS);
    check("Semirings.signedMinPlus", Semirings.signedMinPlus(), longs());
    check("Semirings.maxMin", Semirings.maxMin(), longs());
    check(
        "Semirings.kShortest",
        Semirings.kShortest(3),
        lists(NATURALS).map(all -> all.sorted().take(3)));
    expect(
        "Semirings.threeValued",
        () -> Laws.overAll(List.of(Kleene.values())).check(Semirings.threeValued()));
    check("Semirings.why", Semirings.why(), sets(SETS));
  }

  private void replicated() {
    Arbitrary<VectorClock> clocks = maps(NAMES, NATURALS).map(VectorClock::new);
    // As in a real history, an update's number decides the total.
    Arbitrary<ReplicaTotals<Long>> totals =
        maps(NAMES, NATURALS)
            .map(counts -> new ReplicaTotals<>(counts.mapValues(n -> Tuple.of(n, -n))));
    Arbitrary<LastWriterWins<String>> writes =
        Combinators.combine(longs(), strings()).as(LastWriterWins::new);
    check("VectorClock.merge", VectorClock.merge(), clocks);
    check("GrowingCounter.merge", GrowingCounter.merge(), clocks.map(GrowingCounter::new));
    check("ReplicaTotals.merge", ReplicaTotals.merge(), totals);
    check("Counter.merge", Counter.merge(), totals.map(Counter::new));
    check("LastWriterWins.merge", LastWriterWins.merge(), writes);
    check("LastWriterWins.merge", LastWriterWins.<String>merge(BACKWARDS), writes);
    expect(
        "GrowingCounter.replicated",
        () -> Laws.over(NATURALS).checkReplicated(GrowingCounter.replicated()));
    expect("Counter.replicated", () -> Laws.over(longs()).checkReplicated(Counter.replicated()));
    expect(
        "ReplicaTotals.replicated",
        () -> Laws.over(longs()).checkReplicated(ReplicaTotals.replicated(Integers.longSum())));
    expect(
        "ObservedRemoveSet.merge",
        () ->
            Laws.over(pairs(Arbitraries.of(true, false), tiny()))
                .checkReplicated(
                    new Replicated<ObservedRemoveSet<Integer>, Tuple2<Boolean, Integer>>(
                        ObservedRemoveSet.empty(),
                        (set, replica, edit) ->
                            edit._1() ? set.add(replica, edit._2()) : set.remove(edit._2()),
                        ObservedRemoveSet.merge())));
  }

  private void sketches() {
    BloomFilter filter = BloomFilter.empty(20, 0.01);
    CountMin counts = CountMin.empty(0.2, 0.9);
    DistinctCount distinct = DistinctCount.empty(4);
    check("BloomFilter.union", filter.union(), strings().map(filter::only));
    check("CountMin.sum", counts.sum(), longs().map(counts::only));
    check("DistinctCount.union", distinct.union(), longs().map(distinct::only));
  }

  private void aggregators() {
    collect("Aggregators.count", Aggregators.count(), ints());
    collect("Aggregators.longSum", Aggregators.longSum(), longs());
    collect("Aggregators.doubleSum", Aggregators.doubleSum(), doubles());
    collect("Aggregators.decimalSum", Aggregators.decimalSum(), decimals());
    collect("Aggregators.mean", Aggregators.mean(), doubles());
    collect("Aggregators.variance", Aggregators.variance(), doubles());
    collect("Aggregators.reducing", Aggregators.reducing(Sequences.first()), ints());
    collect("Aggregators.top", Aggregators.<String>top(2, BACKWARDS), strings());
  }

  private <A> void check(String name, Structure<A> structure, Arbitrary<A> values) {
    expect(name, () -> Laws.check(structure, values));
  }

  private <A> void collect(String name, Aggregator<A, ?, ?> aggregator, Arbitrary<A> values) {
    Checker<A> checker = Laws.over(values).samples(50);
    boolean overflows =
        aggregator.monoid().declaredExceptions().contains(ArithmeticException.class);
    expect(
        name,
        () ->
            (overflows ? checker.allowing(ArithmeticException.class) : checker)
                .checkCollector(aggregator.collector()));
  }

  /** No check of a stock instance may be skipped either. */
  private void expect(String name, Supplier<LawReport> check) {
    tests.add(
        dynamicTest(
            name,
            () -> {
              LawReport report = check.get();
              assertThat(report.results())
                  .as(() -> name + "\n" + report)
                  .allMatch(result -> result.evidence().holds());
            }));
  }
}
