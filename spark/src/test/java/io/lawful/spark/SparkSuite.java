package io.lawful.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.Semilattice;
import io.lawful.algebra.instances.ZSet;
import io.lawful.joins.Table;
import io.lawful.joins.algorithm.JoinAlgorithms;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.Serializable;
import org.apache.spark.TaskContext;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What Spark's engine must do besides, wherever its tasks run. */
abstract class SparkSuite extends EngineSuite {
  SparkSession session;

  abstract SparkSession start() throws IOException;

  @BeforeAll
  void startSession() throws IOException {
    session = start();
  }

  @AfterAll
  void stopSession() {
    session.stop();
  }

  @AfterEach
  void nothingStaysCached() {
    assertThat(Sessions.context(session).getPersistentRDDs()).isEmpty();
  }

  @Override
  SparkEngine engine() {
    return SparkEngine.of(session).withPartitions(3);
  }

  /** A value that fails if it is ever read back in the JVM that made the session. */
  record Remote(long driver, long number) implements Serializable {
    private Object readResolve() {
      if (TaskContext.get() == null && ProcessHandle.current().pid() == driver) {
        throw new IllegalStateException("A row passed through the driver");
      }
      return this;
    }
  }

  @Test
  void datasetsGoInAndOutWithoutPassingThroughTheDriver() {
    long driver = ProcessHandle.current().pid();
    Table<Long, Remote> rows =
        engine().table(session.range(0, 1_000, 1, 4), id -> id % 10, id -> new Remote(driver, id));
    Table<Long, Remote> greatest =
        rows.aggregate(Semilattice.of((a, b) -> a.number() > b.number() ? a : b));
    Table<Long, Long> gaps =
        rows.map(same -> same)
            .using(JoinAlgorithms.hash())
            .join(
                engine().table(engine().toRdd(greatest)),
                (row, most) -> most.number() - row.number());
    assertThat(engine().toDataset(gaps, (key, gap) -> gap, Encoders.LONG()).collectAsList())
        .containsExactlyInAnyOrderElementsOf(List.range(0L, 1_000L).map(id -> 990 + id % 10 - id));
    assertThatThrownBy(greatest::toList).hasMessageContaining("getting task result");
  }

  @Test
  void aRecursionReadsAnRdd() {
    Table<Road, Long> roads =
        engine()
            .table(
                session.range(1, 64, 1, 2),
                town -> new Road((int) (town / 2), town.intValue()),
                town -> 1L);
    assertThat(distances(roads).toMap())
        .isEqualTo(
            List.range(0, 64)
                .toMap(town -> town, town -> 32L - Integer.numberOfLeadingZeros(town)));
  }

  @Test
  void rowsOfTheResultSurviveSparksOwnShuffle() {
    List<Tuple2<Road, Object>> rows =
        List.<Object>of(
                Option.none(),
                List.range(0, 20_000),
                HashMap.of(Colour.RED, 1, Colour.BLUE, 2),
                Tuple.of(Option.none(), new Road(1, 1)),
                ZSet.ofAll(List.of(Colour.GREEN)))
            .zipWithIndex((value, row) -> Tuple.of(new Road(row, 0), value));
    assertThat(
            engine().toRdd(Table.ofRows(rows)).repartition(2).collect().stream()
                .map(row -> Tuple.of(row._1(), row._2())))
        .containsExactlyInAnyOrderElementsOf(rows);
  }
}
