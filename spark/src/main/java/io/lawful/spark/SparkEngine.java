package io.lawful.spark;

import io.lawful.joins.Table;
import io.lawful.joins.engine.Engine;
import io.lawful.joins.engine.Partitions;
import io.vavr.Function0;
import io.vavr.Function1;
import io.vavr.Function2;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.control.Option;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.SparkSession;

/**
 * The engine on Apache Spark. Immutable.
 *
 * <pre>{@code
 * SparkEngine engine = SparkEngine.of(session);
 * Table<Long, Long> totals = engine.table(pairs).aggregate(Integers.longSum());
 * JavaPairRDD<Long, Long> result = engine.toRdd(totals);
 * }</pre>
 *
 * <p>Keys, values and functions must be {@link Serializable}. Results that follow changes are
 * rejected when they are planned.
 */
public final class SparkEngine implements Engine {
  // Two columns of this many numbers take 16 MB.
  private static final long ROWS_PER_PARTITION = 1_000_000;

  private final SparkSession session;
  private final JavaSparkContext context;
  private final Option<Integer> partitions;

  private SparkEngine(SparkSession session, Option<Integer> partitions) {
    this.session = session;
    this.context = JavaSparkContext.fromSparkContext(session.sparkContext());
    this.partitions = partitions;
  }

  /**
   * An engine that shuffles into one partition for each million rows, and at least one for each
   * core.
   *
   * @throws IllegalArgumentException if {@code session} is a Spark Connect session
   */
  public static SparkEngine of(SparkSession session) {
    try {
      session.sparkContext();
    } catch (UnsupportedOperationException noContext) {
      throw new IllegalArgumentException(
          "SparkEngine needs a SparkContext, but session is a Spark Connect session, which has none;"
              + " run the job with spark-submit and spark.api.mode=classic, without a remote URL",
          noContext);
    }
    return new SparkEngine(session, Option.none());
  }

  /** This engine, always shuffling into this many partitions. */
  public SparkEngine withPartitions(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("partitions must be >= 1, but was " + count);
    }
    return new SparkEngine(session, Option.some(count));
  }

  /** An RDD's pairs as a table on this engine. They have no order. */
  public <K, V> Table<K, V> table(JavaPairRDD<K, V> pairs) {
    return table(
        JavaRDD.fromRDD(pairs.rdd(), pairs.classTag()), pair -> pair._1(), pair -> pair._2());
  }

  /** A key and a value from each of a Dataset's records. */
  public <T, K, V> Table<K, V> table(
      Dataset<T> records, Function1<T, K> key, Function1<T, V> value) {
    return table(records.javaRDD(), key, value);
  }

  /**
   * A key and a value from each of an RDD's records. Objects that a file reader reuses, such as
   * Hadoop's {@code Writable}s and Avro's records, are copied first.
   */
  public <T, K, V> Table<K, V> table(
      JavaRDD<T> records, Function1<T, K> key, Function1<T, V> value) {
    if (records.getNumPartitions() == 0) {
      return Table.<K, V>empty().on(this);
    }
    JavaRDD<JavaSerializedValue<Iterable<Tuple2<K, V>>>> parts =
        records.mapPartitions(partition -> {
          Iterator<Tuple2<K, V>> rows =
              io.vavr.collection.Iterator.ofAll(partition)
                  .map(new RecordCopier()::copyReused)
                  .map(record -> Tuple.of(key.apply(record), value.apply(record)));
          return RddPartitions.toPartition(() -> new ReuseCheckingIterator<>(rows));
        });
    return Table.ofPartitions(
        this, new RddPartitions<>(parts), ROWS_PER_PARTITION * records.getNumPartitions());
  }

  /**
   * A table's rows, computed on this engine and left there. Loops, and the counts and summaries
   * that joins need, are run now; the rest when the RDD is read. Under Kryo, rows that contain
   * records or Vavr values need {@link LawfulKryo}.
   */
  public <K, V> JavaPairRDD<K, V> toRdd(Table<K, V> table) {
    // Unlike JavaPairRDD.fromJavaRDD, mapToPair sets the class tag that collectAsMap needs.
    return toRecords(table, scala.Tuple2::new, KryoGuard.isKryoEnabled()).mapToPair(pair -> pair);
  }

  /** As {@link #toRdd}, with a record made from each row. */
  public <K, V, T> Dataset<T> toDataset(
      Table<K, V> table, Function2<K, V, T> record, Encoder<T> encoder) {
    return session.createDataset(
        toRecords(table, record, KryoGuard.usesKryo(encoder)).rdd(), encoder);
  }

  private <K, V, T> JavaRDD<T> toRecords(
      Table<K, V> table, Function2<K, V, T> record, boolean usesKryo) {
    JavaRDD<T> records =
        ((RddPartitions<Iterable<Tuple2<K, V>>>) table.on(this).toPartitions())
            .rdd()
            .flatMap(rows ->
                io.vavr.collection.Iterator.ofAll(rows.value()).map(row -> row.apply(record)));
    return usesKryo && !KryoGuard.isRegistratorConfigured()
        ? records.map(KryoGuard::requireSafe)
        : records;
  }

  @Override
  public int workers() {
    return context.defaultParallelism();
  }

  @Override
  public int partitionsFor(long rows) {
    return partitions.getOrElse(
        () -> Math.toIntExact(Math.max(workers(), rows / ROWS_PER_PARTITION)));
  }

  @Override
  public boolean sharesMemory() {
    return false;
  }

  @Override
  public <T> Partitions<T> distribute(List<T> parts) {
    List<JavaSerializedValue<Function0<T>>> handles =
        parts.stream().map(part -> new JavaSerializedValue<>(createHandle(part))).toList();
    return new RddPartitions<>(context.parallelize(handles, parts.size()))
        .map((_, handle) -> handle.apply());
  }

  /** A small partition is sent inside its task. The executor that reads a large one fetches it. */
  private <T> Function0<T> createHandle(T part) {
    return TaskSize.fitsInTask(part) ? Function0.constant(part) : broadcast(part);
  }

  @Override
  public <T> Partitions<T> adopt(Partitions<T> parts) {
    return parts instanceof RddPartitions<T> ? parts : Engine.super.adopt(parts);
  }

  @Override
  public <T> Function0<T> broadcast(T value) {
    Broadcast<JavaSerializedValue<T>> sent = context.broadcast(new JavaSerializedValue<>(value));
    return () -> sent.value().value();
  }

  @Override
  public String toString() {
    return "Spark";
  }
}
