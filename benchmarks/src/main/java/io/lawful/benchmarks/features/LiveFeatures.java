package io.lawful.benchmarks.features;

import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Sequences;
import io.lawful.algebra.plan.Workload;
import io.lawful.joins.Input;
import io.lawful.joins.Live;
import io.lawful.joins.Replica;
import io.lawful.joins.Table;
import io.lawful.joins.Transaction;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Live tables that take each row in a commit of its own, and then lose them one by one. */
final class LiveFeatures {
  private static final Comparator<Long> ORDER = Comparator.naturalOrder();

  private LiveFeatures() {}

  static List<Feature> all() {
    return List.of(
        of("sum", rows -> rows.aggregate(Integers.longSum())),
        of("max of one key", rows -> rows.rekey((key, n) -> 0).aggregate(Integers.longMax())),
        of("top 3", rows -> rows.top(3, ORDER)),
        of("distinct", rows -> rows.distinct()),
        of("sorted, not commutative", rows -> rows.sorted(ORDER).aggregate(Sequences.last())),
        of(
            "left join",
            rows -> rows.swap().leftJoin(rows.aggregate(Integers.longMin()), (a, b) -> a)),
        of(
            "reachability",
            rows -> Table.ofRow(0L, 0L).closedUnder(seen -> seen.compose(rows.map(n -> n / 2)))),
        new Feature(
            "live: one large commit",
            100_000,
            (size, random) -> {
              List<Long> keys = Feature.skewed(size, size, random);
              return () -> {
                Input<Long, Long> input = Input.keyed("rows");
                Transaction<Long, Long> all =
                    input
                        .swap()
                        .aggregate(Integers.longSum())
                        .live(Workload.insertsAndDeletes())
                        .transaction();
                keys.forEach(key -> all.put(input, key, key % 100));
                return all.commit();
              };
            }),
        new Feature(
            "live: replicas merge",
            10_000,
            (size, random) -> {
              List<Long> keys = Feature.skewed(size, size, random);
              return () -> {
                Input<Long, Long> input = Input.of("rows");
                Table<Long, Long> sums = input.aggregate(Integers.longSum());
                Replica<Long, Long> here = sums.replica(Workload.inserts());
                keys.forEach(key -> here.transaction().insert(input, key, 1L).commit());
                return sums.replica(Workload.inserts()).merge(here.state());
              };
            }));
  }

  private static Feature of(String name, Function<Table<Long, Long>, Table<?, ?>> query) {
    return new Feature(
        "live: " + name,
        10_000,
        (size, random) -> {
          List<Long> keys = Feature.skewed(size, size, random);
          return () -> {
            Input<Long, Long> input = Input.of("rows");
            Live<?, ?> live = query.apply(input).live(Workload.insertsAndDeletes());
            for (int row = 0; row < size; row++) {
              live.transaction().insert(input, keys.get(row), (long) row).commit();
            }
            for (int row = 0; row < size; row++) {
              live.transaction().delete(input, keys.get(row), (long) row).commit();
            }
            return live.snapshot();
          };
        });
  }
}
