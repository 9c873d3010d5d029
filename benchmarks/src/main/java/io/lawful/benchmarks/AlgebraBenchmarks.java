package io.lawful.benchmarks;

import io.lawful.algebra.LongOperation;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.compose.Maps;
import io.lawful.algebra.instances.Integers;
import io.vavr.collection.HashMap;
import io.vavr.collection.Map;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Folds with stock monoids, against what one would write without them. */
final class AlgebraBenchmarks implements Benchmarks {
  @Override
  public void run(Bench bench) throws Exception {
    bench.compare("sum 10M longs", "sum", 0.9, "loop");
    bench.compare("max of 10M longs", "max", 0.9, "loop");
    bench.compare("merge 1,000 maps of 10,000 string keys", "string maps", 4, "vavr");
    bench.compare("merge 1,000 maps of 10,000 integer keys", "integer maps", 4, "vavr");
  }

  @Override
  public Supplier<Object> prepare(String work, String input, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    boolean lawful = work.equals(Bench.LAWFUL);
    if (input.endsWith("maps")) {
      List<Map<Object, Long>> maps =
          maps(random, input.startsWith("string") ? key -> "word" + key : key -> key);
      Monoid<Map<Object, Long>> monoid = Maps.merging(Integers.longSum());
      return lawful ? () -> monoid.combineAll(maps) : () -> merge(maps);
    }
    long[] values = random.longs(10_000_000, -1_000_000, 1_000_000).toArray();
    if (input.equals("sum")) {
      return lawful
          ? () -> LongOperation.combineAll(Integers.longSum(), values)
          : () -> sum(values);
    }
    return lawful ? () -> LongOperation.combineAll(Integers.longMax(), values) : () -> max(values);
  }

  /** Counts of words, each map having half of the vocabulary. */
  private static List<Map<Object, Long>> maps(
      SplittableRandom random, IntFunction<Object> spelling) {
    List<Object> words = IntStream.range(0, 20_000).mapToObj(spelling).toList();
    List<Map<Object, Long>> maps = new ArrayList<>();
    while (maps.size() < 1000) {
      Map<Object, Long> counts = HashMap.empty();
      for (int word : random.ints(0, words.size()).distinct().limit(10_000).toArray()) {
        counts = counts.put(words.get(word), random.nextLong(1, 100));
      }
      maps.add(counts);
    }
    return maps;
  }

  private static Map<Object, Long> merge(List<Map<Object, Long>> maps) {
    Map<Object, Long> total = HashMap.empty();
    for (Map<Object, Long> map : maps) {
      total = total.merge(map, Long::sum);
    }
    return total;
  }

  private static long sum(long[] values) {
    long total = 0;
    for (long value : values) {
      total += value;
    }
    return total;
  }

  private static long max(long[] values) {
    long greatest = Long.MIN_VALUE;
    for (long value : values) {
      greatest = Math.max(greatest, value);
    }
    return greatest;
  }
}
