package io.lawful.benchmarks.features;

import io.lawful.algebra.Aggregator;
import io.lawful.algebra.Fixpoint;
import io.lawful.algebra.Replicated;
import io.lawful.algebra.instances.Aggregators;
import io.lawful.algebra.instances.BestK;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Multiset;
import io.lawful.algebra.instances.Semirings;
import io.lawful.algebra.instances.Sequences;
import io.lawful.algebra.instances.Sets;
import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.replicated.Counter;
import io.lawful.algebra.replicated.ObservedRemoveSet;
import io.lawful.algebra.sketch.BloomFilter;
import io.lawful.algebra.sketch.CountMin;
import io.lawful.algebra.sketch.DistinctCount;
import io.lawful.laws.Checker;
import io.lawful.laws.Generators;
import io.lawful.laws.Laws;
import io.vavr.Tuple;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Folds with the stock instances, replicated types, and the law kit. */
final class AlgebraFeatures {
  private static final Comparator<Long> ORDER = Comparator.naturalOrder();

  private AlgebraFeatures() {}

  static List<Feature> all() {
    return List.of(
        fold("exact sum", 100_000, Aggregators.doubleSum().on(n -> n / 7.0)),
        fold("variance", 100_000, Aggregators.variance().on(n -> n / 7.0)),
        fold("decimal sum", 100_000, Aggregators.decimalSum().on(n -> BigDecimal.valueOf(n, 2))),
        fold("top 100", 100_000, Aggregators.top(100, ORDER)),
        fold(
            "best 100",
            100_000,
            Aggregator.of(n -> io.vavr.collection.TreeSet.of(n), new BestK<>(100, ORDER))),
        fold(
            "count and sum by key",
            100_000,
            Aggregators.<Long>count().and(Aggregators.longSum(), Tuple::of).by(n -> n)),
        fold("strings", 100_000, Aggregator.of(n -> n + " ", Sequences.strings())),
        fold(
            "lists", 100_000, Aggregator.of(n -> io.vavr.collection.List.of(n), Sequences.lists())),
        fold(
            "set union",
            100_000,
            Aggregator.of(n -> io.vavr.collection.HashSet.of(n), Sets.union())),
        fold(
            "multiset sum",
            100_000,
            Aggregator.of(n -> Multiset.ofAll(List.of(n)), Multiset.sum())),
        fold(
            "weighted set",
            100_000,
            Aggregator.of(n -> ZSet.of(n / 2, n % 2 * 2 - 1), ZSet.group())),
        sketch(
            "Bloom filter",
            size -> {
              BloomFilter empty = BloomFilter.empty(size, 0.01);
              return Aggregator.of(n -> empty.only(n), empty.union());
            }),
        sketch(
            "count-min",
            size -> {
              CountMin empty = CountMin.empty(0.001, 0.99);
              return Aggregator.of(n -> empty.only(n), empty.sum());
            }),
        sketch(
            "distinct count",
            size -> {
              DistinctCount empty = DistinctCount.empty(12);
              return Aggregator.of(n -> empty.only(n), empty.union());
            }),
        replicated("replicated counter", Counter.replicated()),
        replicated(
            "observed-remove set",
            new Replicated<ObservedRemoveSet<Long>, Long>(
                ObservedRemoveSet.empty(),
                (set, at, n) -> n % 3 == 0 ? set.remove(n + 1) : set.add(at, n),
                ObservedRemoveSet.merge())),
        new Feature(
            "semi-naive fixpoint of sets",
            10_000,
            (size, random) ->
                () ->
                    Fixpoint.semiNaive(
                        Sets.over(Integers.longSum()),
                        io.vavr.collection.HashSet.of(0L),
                        (known, news) -> news.map(n -> (n + 1) % size),
                        2L * size)),
        laws("check a semiring", checker -> checker.check(Semirings.maxMin())),
        laws("discover", checker -> checker.discover(Math::max)),
        laws("check a collector", checker -> checker.checkCollector(Collectors.toList())),
        laws(
            "check a replicated type",
            checker ->
                checker.checkReplicated(
                    Replicated.of(0L, (state, at, n) -> Math.max(state, n), Math::max))),
        laws("prove a semilattice", checker -> checker.prove(Integers.longMax())));
  }

  private static Feature fold(String name, int usual, Aggregator<Long, ?, ?> aggregator) {
    return fold(name, usual, size -> aggregator);
  }

  private static Feature sketch(String name, IntFunction<Aggregator<Long, ?, ?>> sized) {
    return fold(name, 100_000, sized);
  }

  private static Feature fold(String name, int usual, IntFunction<Aggregator<Long, ?, ?>> sized) {
    return new Feature(
        "fold: " + name,
        usual,
        (size, random) -> {
          List<Long> values = Feature.skewed(size, size, random);
          Aggregator<Long, ?, ?> aggregator = sized.apply(size);
          return () -> aggregator.aggregate(values);
        });
  }

  /** Two replicas each make the updates, and merge. */
  private static <S> Feature replicated(String name, Replicated<S, Long> type) {
    return new Feature(
        name,
        10_000,
        (size, random) -> {
          io.vavr.collection.List<Long> updates =
              io.vavr.collection.List.ofAll(Feature.skewed(size, size, random));
          Function<String, S> replica =
              at ->
                  updates.foldLeft(
                      type.initial(), (state, update) -> type.update().apply(state, at, update));
          return () -> type.merge().combine(replica.apply("a"), replica.apply("b"));
        });
  }

  private static Feature laws(String name, Function<Checker<Long>, Object> check) {
    return new Feature(
        "laws: " + name,
        1_000,
        (size, random) -> {
          Checker<Long> checker =
              Laws.over(Generators.longs()).seed(random.nextLong()).samples(size);
          return () -> check.apply(checker);
        });
  }
}
