package io.lawful.benchmarks.features;

import io.lawful.algebra.Pops;
import io.lawful.algebra.Ring;
import io.lawful.algebra.instances.Aggregators;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Semirings;
import io.lawful.joins.Joins;
import io.lawful.joins.Relation;
import io.lawful.joins.SumProduct;
import io.lawful.joins.Table;
import io.lawful.joins.algorithm.JoinAlgorithms;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.LongStream;

/** Tables that run once, on skewed string keys. */
final class TableFeatures {
  private static final Comparator<Long> ORDER = Comparator.naturalOrder();

  private record Step(long from, long to) {}

  private TableFeatures() {}

  static List<Feature> all() {
    return List.of(
        of("toList", (rows, map) -> rows.toList()),
        of("toMap", (rows, map) -> map.toMap()),
        of("get", (rows, map) -> rows.map(n -> n).get("key 1")),
        of("stream", (rows, map) -> rows.filter((key, n) -> n % 2 == 0).stream().count()),
        of("join", (rows, map) -> rows.join(map, Long::sum).count()),
        of("outer join", (rows, map) -> rows.outerJoin(map).count()),
        of("anti join", (rows, map) -> map.antiJoin(rows).count()),
        of(
            "three-way join",
            (rows, map) -> Joins.of(rows, map, map.optional(), (a, b, c) -> a + b).count()),
        of("orElse", (rows, map) -> rows.orElse(map).count()),
        of("difference", (rows, map) -> rows.difference(map).count()),
        of(
            "block join",
            (rows, map) -> rows.using(JoinAlgorithms.block(4, 1)).join(map, Long::sum).count()),
        of(
            "Bloom join",
            (rows, map) -> rows.using(JoinAlgorithms.bloom()).join(map, Long::sum).count()),
        of(
            "sketch join",
            (rows, map) -> rows.using(JoinAlgorithms.sketch()).join(map, Long::sum).count()),
        of("aggregate", (rows, map) -> rows.aggregate(Integers.longSum()).count()),
        of("mean", (rows, map) -> rows.map(n -> n / 7.0).aggregate(Aggregators.mean()).count()),
        of("distinct", (rows, map) -> rows.distinct().count()),
        of("top 3", (rows, map) -> rows.top(3, ORDER).count()),
        of(
            "top 1,000 of one key",
            (rows, map) -> rows.rekey((key, n) -> 0).top(1_000, ORDER).count()),
        of("group", (rows, map) -> rows.group().count()),
        of("group of one key", (rows, map) -> rows.rekey((key, n) -> 0).group().count()),
        of("cogroup", (rows, map) -> rows.cogroup(map, (a, b) -> a.size() + b.size()).count()),
        of(
            "sorted foldLeft",
            (rows, map) -> rows.sorted(ORDER).foldLeft(0L, (total, n) -> 3 * total + n).count()),
        of("transform", (rows, map) -> map.transform(all -> all.mapValues(n -> n + 1)).count()),
        of(
            "sum of products",
            (rows, map) -> {
              SumProduct.Variable<String> key = new SumProduct.Variable<>("key");
              Ring<Long> ring = Semirings.integers();
              return SumProduct.of(ring.multiplication())
                  .times(map.map(n -> n % 9), key)
                  .times(map, key)
                  .over(key, ring)
                  .total();
            }),
        new Feature(
            "table: a plan of many steps",
            1_000,
            (size, random) ->
                () -> {
                  Table<Long, Long> rows = Table.ofRow(1L, 1L);
                  for (long step = 0; step < size; step++) {
                    rows =
                        step % 2 == 0
                            ? rows.map(n -> n + 1)
                            : rows.join(Table.ofRow(1L, step), Long::sum);
                  }
                  return rows.count();
                }),
        recursion("along a chain", Semirings.minPlus(), (node, random) -> node - 1),
        recursion("naive, in a tree", Semirings.counting(), (node, random) -> node / 2),
        recursion("widest paths", Semirings.maxMin(), (node, random) -> random.nextLong(node)),
        new Feature(
            "table: a union of many tables",
            1_000,
            (size, random) ->
                () ->
                    LongStream.range(0, size)
                        .mapToObj(n -> Table.ofRow(n, n))
                        .reduce(Table.empty(), Table::union)
                        .count()),
        of("iterate", (rows, map) -> map.iterate(all -> all.map(n -> n / 16)).count()));
  }

  /** Work on a bag, and on a map of a quarter of its size. */
  private static Feature of(
      String name, BiFunction<Table<String, Long>, Table<String, Long>, Object> work) {
    return new Feature(
        "table: " + name,
        100_000,
        (size, random) -> {
          List<Tuple2<String, Long>> rows =
              Feature.skewed(size, size / 3, random).stream()
                  .map(key -> Tuple.of("key " + key, random.nextLong(1_000_000)))
                  .toList();
          Map<String, Long> map = new HashMap<>();
          LongStream.range(0, size / 4).forEach(key -> map.put("key " + key, key));
          return () -> work.apply(Table.ofRows(rows), Table.of(map));
        });
  }

  private static Feature recursion(
      String name, Pops<Long> pops, BiFunction<Long, SplittableRandom, Long> parent) {
    return new Feature(
        "table: recursion " + name,
        30_000,
        (size, random) -> {
          List<Step> steps =
              LongStream.rangeClosed(1, size)
                  .mapToObj(node -> new Step(parent.apply(node, random), node))
                  .toList();
          return () -> {
            Relation<Step, Long> edges =
                Relation.of(pops, Table.of(steps, step -> step, step -> 1 + step.to() % 2));
            return Relation.of(pops, Table.ofRow(0L, pops.one()))
                .closedUnder(
                    known -> known.join(edges, node -> node, Step::from, (node, step) -> step.to()))
                .toTable()
                .count();
          };
        });
  }
}
