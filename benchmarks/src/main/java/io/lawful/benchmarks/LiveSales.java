package io.lawful.benchmarks;

import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.plan.Workload;
import io.lawful.joins.Input;
import io.lawful.joins.Live;
import io.lawful.joins.Table;
import io.vavr.Lazy;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/**
 * Sales by region: 5M sales of 1M customers in 1,000 regions. Each call changes one sale's amount.
 */
final class LiveSales implements Supplier<Object> {
  private final SplittableRandom random;
  private final long[] buyers;
  private final long[] amounts;
  private final long[] customers = LongStream.range(0, 1_000_000).map(n -> n * 7919).toArray();
  private final long[] regions;
  private final Input<Long, Long> sales;
  private final Lazy<Live<Long, Long>> live;

  LiveSales(long seed) {
    random = new SplittableRandom(seed);
    long[] all = customers;
    buyers = random.ints(5_000_000, 0, all.length).mapToLong(i -> all[i]).toArray();
    amounts = random.longs(buyers.length, 1, 1000).toArray();
    regions = random.longs(all.length, 0, 1000).toArray();
    sales = Input.of("sales", Table.wrap(buyers, amounts));
    Table<Long, Long> byRegion =
        Input.keyed("customers", Table.wrap(customers, regions))
            .swap()
            .compose(sales)
            .aggregate(Integers.longSum());
    live = Lazy.of(() -> byRegion.live(Workload.insertsAndDeletes()));
  }

  LiveSales started() {
    live.get();
    return this;
  }

  @Override
  public Object get() {
    int sale = random.nextInt(buyers.length);
    long old = amounts[sale];
    amounts[sale] = random.nextLong(1, 1000);
    return live.get()
        .transaction()
        .delete(sales, buyers[sale], old)
        .insert(sales, buyers[sale], amounts[sale])
        .commit();
  }

  long checksum() {
    return live.get()
        .snapshot()
        .mapWithKey((region, total) -> region * total)
        .total(Integers.longSum())
        .get();
  }

  Supplier<Object> inDuck() {
    return new Duck()
        .load("sales", "k bigint, v bigint", buyers, amounts)
        .load("customers", "k bigint, r bigint", customers, regions)
        .number(
            "select sum(r * t) from (select r, sum(v) t from sales join customers using (k) group by r)");
  }
}
