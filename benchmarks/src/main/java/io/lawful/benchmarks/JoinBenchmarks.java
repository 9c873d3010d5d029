package io.lawful.benchmarks;

import io.lawful.algebra.instances.Integers;
import io.lawful.joins.JoinKind;
import io.lawful.joins.Table;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Joins and aggregates that run once. Nine sales in ten have a price, and one price in ten has no
 * sale.
 */
final class JoinBenchmarks implements Benchmarks {
  private static final int SALES = 5_000_000;
  private static final int PRICES = 1_000_000;

  private record Item(String shop, long number) {}

  private record Row(Object key, long amount) {}

  private record Sale(long key, long amount) {}

  @Override
  public void run(Bench bench) throws Exception {
    bench.compare("join 5M x 1M, long keys", "long inner", 2, "duckdb");
    bench.compare("join 5M x 1M, consecutive long keys", "dense inner", 1, "duckdb");
    for (String input :
        List.of(
            "string inner",
            "string left",
            "string outer",
            "record inner",
            "record left",
            "record outer")) {
      bench.compare(input.replace(" ", " keys, ") + " join, against HashMap", input, 2, "streams");
      bench.compare(input.replace(" ", " keys, ") + " join, against Vavr", input, 4, "vavr");
    }
    bench.compare(
        "aggregate 10M rows into 100,000 keys",
        "aggregate",
        2,
        "groupingBy",
        "groupingByConcurrent");
  }

  @Override
  public Supplier<Object> prepare(String work, String input, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    if (input.equals("aggregate")) {
      return aggregate(work, random);
    }
    long[] keys =
        input.startsWith("long")
            ? random.longs(PRICES * 11L / 10).toArray()
            : LongStream.range(0, PRICES * 11L / 10).toArray();
    long[] saleKeys =
        random.ints(SALES, PRICES / 10, keys.length).mapToLong(i -> keys[i]).toArray();
    long[] priceKeys = LongArrays.shuffle(Arrays.copyOf(keys, PRICES), new Random(seed));
    long[] counts = random.longs(SALES, 1, 100).toArray();
    long[] prices = random.longs(PRICES, 1, 1000).toArray();
    if (work.equals("duckdb")) {
      return new Duck()
          .load("sales", "k bigint, v bigint", saleKeys, counts)
          .load("prices", "k bigint, v bigint", priceKeys, prices)
          .number("select sum(sales.v * prices.v) from sales join prices using (k)");
    }
    if (input.startsWith("long") || input.startsWith("dense")) {
      return () ->
          Table.wrap(saleKeys, counts)
              .join(Table.wrap(priceKeys, prices), (count, price) -> count * price)
              .total(Integers.longSum())
              .get();
    }
    // Numbered names would make the records' own hash codes collide, which would slow only the
    // peers.
    List<String> shops = random.longs(100).mapToObj(Long::toHexString).toList();
    LongFunction<Object> key =
        input.startsWith("string")
            ? n -> "item-" + n
            : n -> new Item(shops.get((int) (n % 100)), n / 100);
    List<Row> left =
        IntStream.range(0, SALES)
            .mapToObj(i -> new Row(key.apply(saleKeys[i]), counts[i]))
            .toList();
    List<Row> right =
        IntStream.range(0, PRICES)
            .mapToObj(i -> new Row(key.apply(priceKeys[i]), prices[i]))
            .toList();
    JoinKind kind =
        JoinKind.valueOf(input.substring(input.indexOf(' ') + 1).toUpperCase(Locale.ROOT));
    return switch (work) {
      case "streams" -> () -> withStreams(kind, left, right);
      case "vavr" -> () -> withVavr(kind, left, right);
      default ->
          () ->
              withTables(
                  kind,
                  Table.of(left, Row::key, Row::amount),
                  Table.of(right, Row::key, Row::amount));
    };
  }

  private static long withTables(
      JoinKind kind, Table<Object, Long> sales, Table<Object, Long> prices) {
    Table<Object, Long> joined =
        switch (kind) {
          case INNER -> sales.join(prices, (count, price) -> count * price);
          case LEFT -> sales.leftJoin(prices, (count, price) -> count * price.getOrElse(1L));
          default ->
              sales.outerJoin(prices, (count, price) -> count.getOrElse(1L) * price.getOrElse(1L));
        };
    return joined.total(Integers.longSum()).get();
  }

  private static final class Price {
    final long amount;
    boolean sold;

    Price(long amount) {
      this.amount = amount;
    }
  }

  private static long withStreams(JoinKind kind, List<Row> sales, List<Row> prices) {
    Map<Object, Price> index = new HashMap<>(2 * prices.size());
    prices.forEach(row -> index.put(row.key(), new Price(row.amount())));
    long sum =
        sales.parallelStream()
            .mapToLong(sale -> {
              Price price = index.get(sale.key());
              if (price == null) {
                return kind == JoinKind.INNER ? 0 : sale.amount();
              }
              if (kind == JoinKind.OUTER) {
                price.sold = true;
              }
              return sale.amount() * price.amount;
            })
            .sum();
    return kind == JoinKind.OUTER
        ? sum
            + index.values().parallelStream()
                .filter(price -> !price.sold)
                .mapToLong(price -> price.amount)
                .sum()
        : sum;
  }

  private static long withVavr(JoinKind kind, List<Row> sales, List<Row> prices) {
    io.vavr.collection.Map<Object, Price> index =
        io.vavr.collection.Iterator.ofAll(prices).toMap(Row::key, row -> new Price(row.amount()));
    long sum =
        io.vavr.collection.Iterator.ofAll(sales)
            .foldLeft(
                0L,
                (total, sale) ->
                    total
                        + index
                            .get(sale.key())
                            .peek(price -> price.sold = true)
                            .map(price -> sale.amount() * price.amount)
                            .getOrElse(kind == JoinKind.INNER ? 0 : sale.amount()));
    return kind == JoinKind.OUTER
        ? index
            .valuesIterator()
            .filter(price -> !price.sold)
            .foldLeft(sum, (total, price) -> total + price.amount)
        : sum;
  }

  private static Supplier<Object> aggregate(String work, SplittableRandom random) {
    long[] keys = random.longs(100_000).toArray();
    List<Sale> sales =
        Stream.generate(() -> new Sale(keys[random.nextInt(keys.length)], random.nextLong(100)))
            .limit(10_000_000)
            .toList();
    return switch (work) {
      case "groupingBy" ->
          () ->
              sales.parallelStream()
                  .collect(Collectors.groupingBy(Sale::key, Collectors.summingLong(Sale::amount)));
      case "groupingByConcurrent" ->
          () ->
              sales.parallelStream()
                  .collect(
                      Collectors.groupingByConcurrent(
                          Sale::key, Collectors.summingLong(Sale::amount)));
      default ->
          () -> Table.of(sales, Sale::key, Sale::amount).aggregate(Integers.longSum()).toJavaMap();
    };
  }
}
