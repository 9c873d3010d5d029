package io.lawful.spark;

import io.lawful.algebra.CommutativeMonoid;
import io.lawful.joins.engine.Partitions;
import io.vavr.Function1;
import io.vavr.Function2;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.lang.ref.Cleaner.Cleanable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.function.FlatMapFunction2;
import org.apache.spark.rdd.DeterministicLevel;
import org.apache.spark.storage.StorageLevel;

/**
 * Partitions as an RDD that has one element in each.
 *
 * @param checkpoint deletes the files of the RDD's reliable checkpoint, if it has one
 */
record RddPartitions<T>(JavaRDD<JavaSerializedValue<T>> rdd, Option<Cleanable> checkpoint)
    implements Partitions<T> {
  RddPartitions(JavaRDD<JavaSerializedValue<T>> rdd) {
    this(rdd, Option.none());
  }

  @Override
  public int count() {
    return rdd.getNumPartitions();
  }

  @Override
  public <U> Partitions<U> map(Function2<Integer, T, U> task) {
    return new RddPartitions<>(
        rdd.mapPartitionsWithIndex(
            (part, one) -> toPartition(task.apply(part, readValue(one))), false));
  }

  @Override
  public <U, R> Partitions<R> zip(Partitions<U> other, Function2<T, U, R> task) {
    FlatMapFunction2<
            Iterator<JavaSerializedValue<T>>,
            Iterator<JavaSerializedValue<U>>,
            JavaSerializedValue<R>>
        both = (left, right) -> toPartition(task.apply(readValue(left), readValue(right)));
    return new RddPartitions<>(rdd.zipPartitions(((RddPartitions<U>) other).rdd, both));
  }

  @Override
  public Partitions<T> concat(Partitions<T> other) {
    return new RddPartitions<>(rdd.union(((RddPartitions<T>) other).rdd));
  }

  @Override
  public <U> Partitions<List<U>> exchange(int count, Function1<T, Map<Integer, U>> split) {
    // An integer is its own hash, so each block goes to the partition that it names.
    return new RddPartitions<>(
        rdd.<Integer, JavaSerializedValue<U>>flatMapToPair(wrapper ->
                split.apply(wrapper.value()).entrySet().stream()
                    .map(block ->
                        new scala.Tuple2<>(
                            block.getKey(), new JavaSerializedValue<>(block.getValue())))
                    .iterator())
            .partitionBy(new HashPartitioner(count))
            .mapPartitions(received -> {
              List<U> blocks = new ArrayList<>();
              received.forEachRemaining(block -> blocks.add(block._2().value()));
              return toPartition(blocks);
            }));
  }

  @Override
  public List<T> collect() {
    return runJob(rdd::collect).stream().map(JavaSerializedValue::value).toList();
  }

  @Override
  public T reduce(CommutativeMonoid<T> monoid) {
    return runJob(() ->
            rdd.treeReduce(
                (a, b) -> new JavaSerializedValue<>(monoid.combine(a.value(), b.value()))))
        .value();
  }

  @Override
  public Partitions<T> materialize() {
    JavaRDD<JavaSerializedValue<T>> persisted = persistCopy();
    Option<Cleanable> files = Option.none();
    if (rdd.context().getCheckpointDir().isDefined()) {
      persisted.checkpoint();
      files = Option.some(CheckpointFiles.scheduleDeletion(persisted.rdd()));
    } else {
      persisted.rdd().localCheckpoint();
    }
    RddPartitions<T> materialized = new RddPartitions<>(persisted, files);
    Try.of(() -> runJob(persisted::count)).onFailure(_ -> materialized.release()).get();
    return materialized;
  }

  @Override
  public Partitions<T> cache() {
    // Recomputing a lost partition of an indeterminate RDD, such as a repartitioned shuffle, gives
    // rows that are inconsistent with those of the partitions that are still cached.
    return rdd.rdd().outputDeterministicLevel().equals(DeterministicLevel.INDETERMINATE())
        ? materialize()
        : new RddPartitions<>(persistCopy());
  }

  /** Persists a copy, so that releasing it leaves this RDD as it was. */
  private JavaRDD<JavaSerializedValue<T>> persistCopy() {
    return rdd.map(wrapper -> wrapper).persist(StorageLevel.MEMORY_AND_DISK());
  }

  @Override
  public void release() {
    rdd.unpersist(false);
    checkpoint.forEach(Cleanable::clean);
  }

  static <T> Iterator<JavaSerializedValue<T>> toPartition(T value) {
    return List.of(new JavaSerializedValue<>(value)).iterator();
  }

  private static <T> T readValue(Iterator<JavaSerializedValue<T>> one) {
    T value = one.next().value();
    // Spark holds its lock on a cached block until the iterator has been seen to end.
    if (one.hasNext()) {
      throw new IllegalStateException("A partition has more than one value");
    }
    return value;
  }

  /** What a task throws is thrown as it is, as on any engine. */
  private static <R> R runJob(Callable<R> job) {
    return Try.ofCallable(job)
        .recoverWith(
            SparkException.class,
            failure ->
                Try.failure(failure.getCause() instanceof RuntimeException cause ? cause : failure))
        .get();
  }
}
