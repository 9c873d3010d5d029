package io.lawful.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.joins.Table;
import io.vavr.Tuple;
import io.vavr.collection.Iterator;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.mapred.AvroKey;
import org.apache.hadoop.io.ArrayWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.TextInputFormat;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.objenesis.ObjenesisStd;

/** Sessions and sources that need special handling. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class InputTest {
  private final SparkSession session = Sessions.start("local[2]", Map.of());
  private final JavaSparkContext context = Sessions.context(session);
  private final SparkEngine engine = SparkEngine.of(session);

  /** Fails as a Spark Connect session does, whose client cannot share a class path with Spark. */
  static final class ConnectSession extends org.apache.spark.sql.classic.SparkSession {
    ConnectSession(SparkContext context) {
      super(context);
    }

    @Override
    public SparkContext sparkContext() {
      throw new UnsupportedOperationException("UNSUPPORTED_CONNECT_FEATURE");
    }
  }

  @AfterAll
  void stopSession() {
    session.stop();
  }

  @Test
  void rejectsASparkConnectSession() {
    SparkSession connect = new ObjenesisStd().newInstance(ConnectSession.class);
    assertThatThrownBy(() -> SparkEngine.of(connect))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("Spark Connect", "spark-submit");
  }

  @Test
  void copiesTheWritablesOfAHadoopFile(@TempDir Path directory) throws IOException {
    Path file = Files.writeString(directory.resolve("lines"), "alpha\nbe\ngamma\n");
    JavaPairRDD<LongWritable, Text> lines =
        context.hadoopFile(
            file.toString(), TextInputFormat.class, LongWritable.class, Text.class, 1);
    assertThat(
            engine.table(lines).map(Text::toString).rekey((offset, _) -> offset.get()).toJavaMap())
        .isEqualTo(Map.of(0L, "alpha", 6L, "be", 9L, "gamma"));
    assertThat(
            engine
                .table(lines.values(), Text::getLength, line -> List.of(line))
                .map(List::mkString)
                .toList())
        .containsExactlyInAnyOrder(Tuple.of(5, "alpha"), Tuple.of(2, "be"), Tuple.of(5, "gamma"));
  }

  @Test
  void copiesAvroRecordsAndWritablesWithoutADefaultConstructor() {
    JavaRDD<scala.Tuple2<AvroKey<GenericRecord>, ArrayWritable>> records =
        context
            .parallelize(java.util.List.of(1, 2, 3), 1)
            .mapPartitions(ids -> {
              Schema schema = SchemaBuilder.record("Item").fields().requiredInt("id").endRecord();
              AvroKey<GenericRecord> key = new AvroKey<>(new GenericData.Record(schema));
              Text text = new Text();
              ArrayWritable array = new ArrayWritable(Text.class, new Writable[] {text});
              return Iterator.ofAll(ids)
                  .map(id -> {
                    key.datum().put("id", id);
                    text.set("#" + id);
                    return new scala.Tuple2<>(key, array);
                  });
            });
    assertThat(
            engine
                .table(records, _ -> 0, pair -> pair)
                .map(pair -> pair._1().datum().get("id") + pair._2().toStrings()[0])
                .toList()
                .map(row -> row._2()))
        .containsExactlyInAnyOrder("1#1", "2#2", "3#3");
  }

  @Test
  void rejectsAReusedObjectThatItCannotCopy() {
    JavaRDD<Option<long[]>> records =
        context
            .parallelize(java.util.List.of(1L, 1L, 2L), 1)
            .mapPartitions(ids -> {
              long[] buffer = new long[1];
              return Iterator.ofAll(ids).peek(id -> buffer[0] = id).map(_ -> Option.some(buffer));
            });
    assertThatThrownBy(() -> engine.table(records, _ -> 0, Option::get).toList())
        .hasMessageContaining("reuses a mutable object");
    assertThat(
            engine.table(records, _ -> 0, buffer -> buffer.get()[0]).toList().map(row -> row._2()))
        .containsExactly(1L, 1L, 2L);
  }

  @Test
  void checkpointsAnIndeterminateSourceThatIsReadTwice() {
    JavaRDD<Integer> indeterminate =
        context.parallelize(List.range(0, 50).asJava(), 2).repartition(3).repartition(2);
    Table<Integer, Integer> rows = engine.table(indeterminate, id -> id, id -> id);
    JavaPairRDD<Integer, Integer> joined = engine.toRdd(rows.join(rows, Integer::sum));
    assertThat(joined.count()).isEqualTo(50);
    assertThat(joined.toDebugString()).contains("CheckpointRDD").doesNotContain("CoalescedRDD");
  }
}
