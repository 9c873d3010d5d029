package io.lawful.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.joins.Table;
import io.lawful.joins.algorithm.JoinAlgorithms;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.Iterator;
import io.vavr.collection.List;
import io.vavr.control.Try;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** Two executor processes, Kryo, tasks that fail once, and the loss of an executor. */
@Tag("cluster")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClusterTest extends SparkSuite {
  static final String TWO_EXECUTORS = "local-cluster[2,1,1400]";

  private final AtomicInteger retried = new AtomicInteger();

  @Override
  SparkSession start() throws IOException {
    SparkSession started =
        Sessions.start(
            TWO_EXECUTORS,
            HashMap.ofAll(Sessions.KRYO)
                .put("spark.kryo.registrator", LawfulKryo.class.getName())
                .put("spark.executor.memory", "1400m")
                .put(
                    "spark.executor.extraClassPath",
                    SparkHome.install().mkString(File.pathSeparator))
                .put("spark.plugins", FailOnce.class.getName())
                .put("spark.rpc.message.maxSize", "2")
                .put("spark.locality.wait", "0")
                .put("spark.scheduler.minRegisteredResourcesRatio", "1")
                .put("spark.cores.max", "2")
                .toJavaMap());
    started
        .sparkContext()
        .addSparkListener(
            new SparkListener() {
              @Override
              public void onTaskEnd(SparkListenerTaskEnd end) {
                if (end.taskInfo().attemptNumber() > 0 && end.taskInfo().successful()) {
                  retried.incrementAndGet();
                }
              }
            });
    return started;
  }

  @AfterAll
  void tasksWereRetried() {
    assertThat(retried).hasPositiveValue();
  }

  @Test
  void theExecutorsAreTwoOtherJvmsThatHashAnEnumDifferently() {
    List<Tuple2<Long, Integer>> seen =
        List.ofAll(
                engine()
                    .distribute(Collections.nCopies(40, 0))
                    .map((part, none) ->
                        Tuple.of(ProcessHandle.current().pid(), Colour.RED.hashCode()))
                    .collect())
            .distinct();
    assertThat(seen.map(Tuple2::_1)).hasSize(2).doesNotContain(ProcessHandle.current().pid());
    assertThat(seen.map(Tuple2::_2)).doesNotHaveDuplicates();
  }

  @Test
  void sendsPartitionsThatExceedTheMessageSizeFromTheDriver() {
    // One 3 MB row among 2,000, which a size estimate from a sample would miss.
    byte[] large = new byte[3 << 20];
    new SplittableRandom(7).nextBytes(large);
    Table<Integer, byte[]> rows =
        Table.of(List.range(0, 2_000), id -> id, id -> id == 777 ? large : new byte[1]);
    assertThat(rows.on(engine()).map(Arrays::hashCode).toMap())
        .isEqualTo(rows.map(Arrays::hashCode).toMap());
  }

  @Test
  @Order(Integer.MAX_VALUE) // The other tests expect two executors.
  void neitherLosesNorDuplicatesRowsWhenAnExecutorIsLost(@TempDir Path directory) {
    int groupCount = 600;
    File marker = directory.resolve("executor-lost").toFile();
    JavaRDD<Integer> reordered =
        Sessions.context(session)
            .parallelize(List.range(0, 12 * groupCount).asJava(), 4)
            .mapPartitions(members -> {
              java.util.List<Integer> shuffled = Iterator.ofAll(members).toJavaList();
              Collections.shuffle(shuffled, new Random(TaskContext.get().taskAttemptId()));
              return shuffled.iterator();
            });
    Table<Integer, Integer> groupIds =
        engine()
            .withPartitions(6)
            .table(reordered, member -> member % groupCount, member -> member)
            .group()
            .mapWithKey(Tuple::of)
            // Even groups are salted under one hot key. Odd ones get a key from their order.
            .rekey((id, group) -> id % 2 == 0 ? -1 : Math.floorMod(group._2().hashCode(), 50))
            .using(JoinAlgorithms.sketch())
            .join(
                Table.of(List.range(-1, 50), key -> key),
                (group, _) -> {
                  // By now some partitions have read the first attempt of every shuffle.
                  if (TaskContext.getPartitionId() == 4 && Try.of(marker::createNewFile).get()) {
                    Runtime.getRuntime().halt(1);
                  }
                  return group._1();
                });
    assertThat(groupIds.toList().map(Tuple2::_2).sorted()).isEqualTo(List.range(0, groupCount));
    assertThat(marker).exists();
  }
}
