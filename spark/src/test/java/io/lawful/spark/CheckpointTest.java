package io.lawful.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.joins.Table;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointTest {
  private static JavaPairRDD<Integer, Long> computeDistances(SparkSession session) {
    Table<Integer, Long> distances = EngineSuite.distances(EngineSuite.createBroomGraph(1, 0));
    return SparkEngine.of(session).toRdd(distances);
  }

  /** Does not descend into the checkpoints, which may be deleted concurrently. */
  private static long countCheckpoints(Path root) throws IOException {
    try (Stream<Path> applications = Files.list(root)) {
      return applications.mapToLong(directory -> directory.toFile().list().length).sum();
    }
  }

  @Test
  void deletesCheckpointsOfUnreachableResultsAndAtTheEndOfTheApplication(@TempDir Path root)
      throws Exception {
    JavaPairRDD<Integer, Long> retained;
    try (SparkSession session = Sessions.start("local[2]", Map.of())) {
      session.sparkContext().setCheckpointDir(root.toString());
      retained = computeDistances(session);
      assertThat(computeDistances(session).count()).isEqualTo(2);
      while (countCheckpoints(root) > 1) {
        System.gc();
        Thread.sleep(50);
      }

      Sessions.context(session).getPersistentRDDs().values().forEach(rdd -> rdd.unpersist(true));
      assertThat(retained.collectAsMap()).isEqualTo(Map.of(0, 0L, 1, 2L));
      assertThat(countCheckpoints(root)).isOne();
    }
    try {
      assertThat(countCheckpoints(root)).isZero();
    } finally {
      Reference.reachabilityFence(retained);
    }
  }
}
