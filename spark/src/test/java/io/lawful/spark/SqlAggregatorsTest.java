package io.lawful.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.udaf;
import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.Aggregator;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.instances.Aggregators;
import io.lawful.algebra.instances.Integers;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.expressions.Window;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import scala.Tuple2;

/** Null and empty inputs. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SqlAggregatorsTest {
  private final SparkSession session = Sessions.start("local[2]", Map.of());

  @AfterAll
  void stopSession() {
    session.stop();
  }

  private Dataset<Long> createDataset(Long... values) {
    return session.createDataset(Arrays.asList(values), Encoders.LONG());
  }

  private static Column applyToValue(
      org.apache.spark.sql.expressions.Aggregator<Long, ?, Long> aggregator) {
    return udaf(aggregator, Encoders.LONG()).apply(col("value"));
  }

  private static String aggregateValues(Dataset<Long> values) {
    return values
        .select(
            applyToValue(SqlAggregators.of(Integers.longMax(), Encoders.LONG())),
            applyToValue(SqlAggregators.of(Integers.longSum(), Encoders.LONG())),
            applyToValue(
                SqlAggregators.of(
                    Aggregator.of((Long value) -> -value, Integers.longMin()), Encoders.LONG())),
            applyToValue(SqlAggregators.of(Aggregators.<Long>count(), Encoders.LONG())))
        .first()
        .mkString(" ");
  }

  @Test
  void returnsNullButCountsZeroWithoutNonNullInputs() {
    assertThat(aggregateValues(createDataset(null, null))).isEqualTo("null null null 0");
    assertThat(aggregateValues(createDataset())).isEqualTo("null null null 0");
  }

  @Test
  void returnsTheIdentityIfItIsTheTotal() {
    assertThat(aggregateValues(createDataset(null, -Long.MAX_VALUE, null, 0L, Long.MAX_VALUE)))
        .isEqualTo(Long.MAX_VALUE + " 0 " + -Long.MAX_VALUE + " 3");
    assertThat(aggregateValues(createDataset(null, -Long.MAX_VALUE)).split(" ", -1)[2])
        .isEqualTo("" + Long.MAX_VALUE);
  }

  @Test
  void skipsNullsInTypedColumnsAndWindows() {
    var max = SqlAggregators.of(Integers.longMax(), Encoders.LONG());
    assertThat(createDataset(9L, null, 4L, null).select(max.toColumn()).first()).isEqualTo(9);
    assertThat(createDataset(null, null).select(max.toColumn()).first()).isNull();
    assertThat(
            createDataset(null, -3L)
                .select(applyToValue(max).over(Window.orderBy("value")))
                .collectAsList())
        .map(row -> row.mkString())
        .containsExactly("null", "-3");
  }

  @Test
  void returnsTheIdentityOfNoInputsIfTheEncoderHasNoNull() {
    Encoder<Tuple2<Long, Long>> pairs = Encoders.tuple(Encoders.LONG(), Encoders.LONG());
    var sum =
        SqlAggregators.of(
            CommutativeMonoid.of(
                new Tuple2<>(0L, 0L), (a, b) -> new Tuple2<>(a._1() + b._1(), a._2() + b._2())),
            pairs);
    assertThat(
            session
                .createDataset(List.of(), pairs)
                .select(udaf(sum, pairs).apply(col("_1"), col("_2")))
                .first()
                .mkString())
        .isEqualTo("[0,0]");
  }
}
