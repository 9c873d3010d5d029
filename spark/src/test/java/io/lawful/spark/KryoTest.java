package io.lawful.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.instances.Aggregators;
import io.lawful.algebra.instances.ZSet;
import io.lawful.joins.Table;
import io.vavr.Tuple;
import io.vavr.collection.HashMap;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kryo as a cluster has it when nobody has heard of Lawful, and with reliable checkpoints. */
class KryoTest {
  @Test
  void tablesNeedNoRegistratorAndRddsAskForItWhereTheyDo(@TempDir Path checkpoints)
      throws IOException {
    try (SparkSession session = Sessions.start("local[2]", Sessions.KRYO)) {
      session.sparkContext().setCheckpointDir(checkpoints.toString());
      SparkEngine engine = SparkEngine.of(session);
      Table<Integer, Long> distances =
          EngineSuite.distances(EngineSuite.createBroomGraph(2, 1)).on(engine);
      assertThat(distances.join(distances, (a, b) -> Option.when(a > 2, b)).toMap())
          .isEqualTo(
              HashMap.of(0, Option.none(), 1, Option.none(), 2, Option.none(), 3, Option.some(4L)));
      try (Stream<Path> files = Files.walk(checkpoints)) {
        assertThat(files.filter(Files::isRegularFile)).isEmpty();
      }

      assertThat(engine.toRdd(Table.ofRow("a", 1L)).values().collect()).containsExactly(1L);
      assertThatThrownBy(() -> engine.toRdd(Table.ofRow("a", Option.none())).collect())
          .hasMessageContaining("add io.lawful.spark.LawfulKryo to spark.kryo.registrator");
    }
  }

  /** Kryo serializes its fields one by one. */
  static final class Holder implements Serializable {
    final Object content;

    Holder(Object content) {
      this.content = content;
    }
  }

  @Test
  void rejectsNestedValuesThatKryoWouldCorrupt() throws IOException {
    try (SparkSession session = Sessions.start("local[2]", Sessions.KRYO)) {
      SparkEngine engine = SparkEngine.of(session);
      for (Object value :
          List.of(
              new ArrayList<>(List.of(1, Option.none())),
              new Object[] {new EngineSuite.Road(1, 2)},
              new Holder(Map.of("key", new Holder(Tuple.of(1, 2)))),
              new scala.Tuple2<>("first", HashMap.of(EngineSuite.Colour.RED, 1)),
              ZSet.ofAll(List.of(EngineSuite.Colour.GREEN)))) {
        assertThatThrownBy(() -> engine.toRdd(Table.ofRow(1, value)).count(), "%s", value)
            .hasMessageContaining("add io.lawful.spark.LawfulKryo to spark.kryo.registrator");
      }

      List<Object> cyclic = new ArrayList<>();
      cyclic.add(new Holder(cyclic));
      Table<Integer, Object> supported =
          Table.of(List.of(1, 2), id -> id, id -> id == 1 ? new Holder(cyclic) : new int[] {id});
      assertThat(engine.toRdd(supported).repartition(2).keys().collect())
          .containsExactlyInAnyOrder(1, 2);
    }
  }

  @Test
  void rejectsValuesThatAKryoEncoderWouldCorrupt() throws IOException {
    try (SparkSession session = Sessions.start("local[2]", Map.of())) {
      SparkEngine engine = SparkEngine.of(session);
      Table<Long, Object> table = Table.ofRow(1L, Option.none());
      Encoder<Object> kryo = Encoders.kryo(Object.class);
      assertThat(engine.toRdd(table).values().collect()).containsExactly(Option.none());
      assertThatThrownBy(() ->
              engine
                  .toDataset(table, scala.Tuple2::new, Encoders.tuple(Encoders.LONG(), kryo))
                  .collectAsList())
          .hasMessageContaining("LawfulKryo");
      var optionalCount =
          SqlAggregators.of(Aggregators.<Long>count().<Object>map(Option::some), kryo);
      assertThatThrownBy(() -> session.range(1).select(optionalCount.toColumn()).first())
          .hasMessageContaining("LawfulKryo");
    }
  }
}
