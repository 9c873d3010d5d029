package io.lawful.benchmarks;

import io.lawful.algebra.instances.Integers;
import io.lawful.joins.Progress;
import io.lawful.joins.Table;
import io.lawful.matching.Market;
import io.lawful.matching.Side;
import io.lawful.matching.Solver;
import io.lawful.spark.SparkEngine;
import io.vavr.Function1;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.executor.TaskMetrics;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerJobStart;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.storage.RDDInfo;

/**
 * What joins and loops move on Spark, by Spark's own counters. Its RDD join has Kryo, which is its
 * faster form.
 */
final class SparkBenchmarks implements Benchmarks {
  private static final int PARTITIONS = 64;

  /** One job's result and costs. */
  private static final class Costs extends SparkListener {
    Object result = "";
    double seconds;
    long jobs;
    long bytes;
    long mostRecords;

    static Costs of(SparkSession session, Callable<Object> job) throws Exception {
      Costs costs = new Costs();
      // The first run warms the JVM up.
      job.call();
      session.sparkContext().listenerBus().waitUntilEmpty();
      session.sparkContext().addSparkListener(costs);
      costs.seconds = Bench.once(() -> costs.result = job.call());
      session.sparkContext().listenerBus().waitUntilEmpty();
      session.sparkContext().removeSparkListener(costs);
      return costs;
    }

    @Override
    public void onJobStart(SparkListenerJobStart start) {
      jobs++;
    }

    @Override
    public void onTaskEnd(SparkListenerTaskEnd end) {
      TaskMetrics task = end.taskMetrics();
      bytes += task.shuffleWriteMetrics().bytesWritten();
      mostRecords = Math.max(mostRecords, task.shuffleReadMetrics().recordsRead());
    }
  }

  @Override
  public void run(Bench bench) throws Exception {

    try (SparkSession session =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.ui.enabled", false)
            .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
            .getOrCreate()) {
      skew(bench, session);
      long small = 120_000;
      bytes(
          bench,
          session,
          "100 to 1, 1% matching",
          10,
          rows(session, 100 * small, bench.seed, random -> random.nextLong(100 * small)),
          small);
      bytes(
          bench,
          session,
          "5 to 1, all matching",
          1,
          rows(session, 5_000_000, bench.seed, random -> random.nextLong(1_000_000)),
          1_000_000);
      loop(bench, session);
      matching(bench, session);
    }
  }

  private static void skew(Bench bench, SparkSession session) throws Exception {
    if (bench.wants("Zipf")) {
      long keys = 200_000;
      // Zipf's law with exponent 1: the chance of the k-th key follows 1 / k.
      double[] upTo = LongStream.rangeClosed(1, keys).mapToDouble(k -> 1.0 / (double) k).toArray();
      Arrays.parallelPrefix(upTo, Double::sum);
      JavaPairRDD<Long, Long> left =
          rows(
              session,
              4_000_000,
              bench.seed,
              random ->
                  (long) ~Arrays.binarySearch(upTo, random.nextDouble(upTo[upTo.length - 1])));
      Tuple2<Costs, Costs> costs = compare(bench, session, "Zipf", left, keys);
      long largest =
          joined(session, left, keys)
              .rekey((key, product) -> 0)
              .aggregate(Integers.wrappingLongSum())
              .run()
              .largestCell();
      bench.report(
          "Zipf: rows in the largest task",
          "" + largest,
          "" + costs._2().mostRecords,
          costs._2().mostRecords / (double) largest,
          4);
    }
  }

  private static void bytes(
      Bench bench,
      SparkSession session,
      String row,
      double target,
      JavaPairRDD<Long, Long> left,
      long keys)
      throws Exception {
    if (bench.wants(row)) {
      Tuple2<Costs, Costs> costs = compare(bench, session, row, left, keys);
      bench.report(
          row + ": bytes shuffled",
          "" + costs._1().bytes,
          "" + costs._2().bytes,
          costs._2().bytes / (double) costs._1().bytes,
          target);
    }
  }

  /** Joins some rows to one for each key, and sums. It gives Lawful's costs and then Spark's. */
  private static Tuple2<Costs, Costs> compare(
      Bench bench, SparkSession session, String row, JavaPairRDD<Long, Long> left, long keys)
      throws Exception {
    Costs lawful =
        Costs.of(
            session, () -> joined(session, left, keys).total(Integers.wrappingLongSum()).get());
    Costs peer =
        Costs.of(
            session,
            () ->
                left.join(oneEach(session, keys), PARTITIONS)
                    .map(pair -> pair._2()._1() * pair._2()._2())
                    .reduce(Long::sum));
    Bench.requireEqual(row, lawful.result, peer.result);
    bench.report(row + ": wall time", lawful.seconds, peer.seconds, 1);
    return Tuple.of(lawful, peer);
  }

  private static Table<Long, Long> joined(
      SparkSession session, JavaPairRDD<Long, Long> left, long keys) {
    SparkEngine engine = SparkEngine.of(session).withPartitions(PARTITIONS);
    return engine.table(left).join(engine.table(oneEach(session, keys)), (a, b) -> a * b);
  }

  private static JavaPairRDD<Long, Long> oneEach(SparkSession session, long keys) {
    return session
        .range(0, keys, 1, 2)
        .javaRDD()
        .mapToPair(key -> new scala.Tuple2<>(scattered(key), key % 1000));
  }

  private static JavaPairRDD<Long, Long> rows(
      SparkSession session, long count, long seed, Function1<SplittableRandom, Long> key) {
    return session
        .range(0, count, 1, 8)
        .javaRDD()
        .mapToPair(row -> {
          SplittableRandom random = new SplittableRandom(HashCommon.murmurHash3(row) + seed);
          return new scala.Tuple2<>(scattered(key.apply(random)), random.nextLong(1_000_000));
        });
  }

  private static long scattered(long key) {
    return HashCommon.murmurHash3(key);
  }

  private static void loop(Bench bench, SparkSession session) throws Exception {
    String row = "shortest paths, 1M nodes";
    if (bench.wants(row)) {
      SparkEngine engine = SparkEngine.of(session);
      List<Graph.Road> roads = Graph.of("uniform", 1_000_000, bench.seed).roads();

      List<Progress> rounds = new ArrayList<>();
      long[] held = {0};
      Costs costs =
          Costs.of(
              session,
              () -> {
                rounds.clear();
                return PipelineBenchmarks.sum(
                    PipelineBenchmarks.paths(PipelineBenchmarks.lengths(roads))
                        .on(engine)
                        .reportingTo(round -> {
                          rounds.add(round);
                          held[0] =
                              Math.max(
                                  held[0],
                                  Stream.of(session.sparkContext().getRDDStorageInfo())
                                      .mapToLong(RDDInfo::memSize)
                                      .sum());
                        }));
              });
      Bench.requireEqual(
          row,
          costs.result,
          PipelineBenchmarks.sum(PipelineBenchmarks.paths(PipelineBenchmarks.lengths(roads))));
      System.out.printf(
          Locale.ROOT,
          "%s: %.1f s, %d rounds, %d jobs, %d bytes shuffled, at most %d bytes cached%n",
          row,
          costs.seconds,
          rounds.size(),
          costs.jobs,
          costs.bytes,
          held[0]);
    }
  }

  private static void matching(Bench bench, SparkSession session) throws Exception {
    if (bench.wants("residency")) {
      Market<Integer, Integer> market = new RandomMarket(Shape.RESIDENCY, bench.seed).byIds();
      Costs costs =
          Costs.of(
              session,
              () ->
                  market.solve(Solver.bestFor(Side.PROPOSERS).on(SparkEngine.of(session))).rows());
      Bench.requireEqual("residency", costs.result, market.solve().rows());
      System.out.printf(
          Locale.ROOT,
          "residency: %.1f s, %d jobs, %d bytes shuffled%n",
          costs.seconds,
          costs.jobs,
          costs.bytes);
    }
  }
}
