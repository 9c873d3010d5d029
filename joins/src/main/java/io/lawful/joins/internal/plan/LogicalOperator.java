package io.lawful.joins.internal.plan;

import io.lawful.algebra.Pops;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Structure;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.support.Casts;
import io.lawful.joins.algorithm.JoinAlgorithm;
import io.lawful.joins.engine.Partitions;
import io.lawful.joins.internal.data.BatchKernels;
import io.lawful.joins.internal.data.BatchSource;
import io.lawful.joins.internal.data.JoinKernel;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import io.vavr.Function1;
import io.vavr.Tuple2;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.checkerframework.checker.nullness.qual.Nullable;

/** What a node of a logical plan computes. Every dispatch on it is an exhaustive switch. */
public sealed interface LogicalOperator {
  /** The name by which the user knows it. */
  String name();

  /** Rows in memory, whose batches are made when they are read. */
  record Values(int batchCount, IntFunction<RowBatch> batch, long rowCount, boolean uniqueKeys)
      implements LogicalOperator {
    public static Values of(MaterializedRows rows) {
      if (rows.batches().stream().allMatch(batch -> batch.size() <= RowBatch.TARGET_SIZE)) {
        return new Values(rows.batches().size(), rows.batches()::get, rows.size(), false);
      }
      RowBatch all = rows.toBatch();
      return ofSlices(all.size(), all::slice);
    }

    /**
     * The records as they are now. Small arrays hold them, as one large one would be slow for the
     * garbage collector.
     */
    public static <T, K, V> Values copyOf(
        Iterable<T> records, Function1<T, K> key, Function1<T, V> value, boolean uniqueKeys) {
      List<Object[]> blocks = new ArrayList<>();
      long rows = 0;
      int capacity =
          records instanceof Collection<T> collection
              ? Math.max(1, Math.min(RowBatch.TARGET_SIZE, collection.size()))
              : RowBatch.TARGET_SIZE;
      for (Iterator<T> iterator = records.iterator(); iterator.hasNext(); ) {
        Object[] block = new Object[capacity];
        int count = 0;
        while (count < capacity && iterator.hasNext()) {
          block[count++] = iterator.next();
        }
        blocks.add(count == capacity ? block : Casts.uncheckedCast(Arrays.copyOf(block, count)));
        rows += count;
      }
      return new Values(
          blocks.size(),
          block ->
              RowBatch.of(
                  BatchKernels.apply(blocks.get(block), key, true),
                  BatchKernels.apply(blocks.get(block), value, false)),
          rows,
          uniqueKeys);
    }

    /** This many rows, given how to read those from one position up to another. */
    public static Values ofSlices(int rows, BiFunction<Integer, Integer, RowBatch> read) {
      return new Values(
          (int) ((rows + RowBatch.TARGET_SIZE - 1L) / RowBatch.TARGET_SIZE),
          batch ->
              read.apply(
                  batch * RowBatch.TARGET_SIZE,
                  (int) Math.min(rows, (batch + 1L) * RowBatch.TARGET_SIZE)),
          rows,
          false);
    }

    @Override
    public String name() {
      return "table of " + rowCount + (rowCount == 1 ? " row" : " rows");
    }
  }

  /** Rows that are read one by one, and may never end. */
  record StreamSource(Iterable<Tuple2<Object, Object>> rows) implements LogicalOperator {
    @Override
    public String name() {
      return "stream";
    }
  }

  /** Rows that are partitioned on an engine, in no order. */
  record PartitionedSource(Partitions<BatchSource> partitions, long estimatedRowCount)
      implements LogicalOperator {
    @Override
    public String name() {
      return "table in "
          + partitions.count()
          + (partitions.count() == 1 ? " partition" : " partitions");
    }
  }

  /** Rows that transactions change. Its node's input is the initial rows. */
  record Input(String label, boolean keyed, Object identity) implements LogicalOperator {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Input input && identity.equals(input.identity);
    }

    @Override
    public int hashCode() {
      return identity.hashCode();
    }

    @Override
    public String name() {
      return "input " + label;
    }
  }

  /**
   * What a loop has derived so far.
   *
   * @param valued whether the user's rule sees its values as those of a POPS
   */
  record RecursiveReference(boolean valued, boolean uniqueKeys, Object identity)
      implements LogicalOperator {
    @Override
    public String name() {
      return "result so far";
    }
  }

  /**
   * A stateless function of each row.
   *
   * @param userFunction the user's function or the claim that holds it, by which claims are matched
   */
  record RowTransform(
      String name,
      TransformKind kind,
      Function1<RowBatch, RowBatch> batchFunction,
      Object userFunction)
      implements LogicalOperator {
    public RowTransform(
        String name, TransformKind kind, Function1<RowBatch, RowBatch> batchFunction) {
      this(name, kind, batchFunction, batchFunction);
    }
  }

  /** A transform's effect on keys and on the number of rows. */
  enum TransformKind {
    MAP,
    FILTER,
    EXPAND,
    REKEY,
    /** The new key includes the old. */
    REFINE,
    /** Gives all rows one key. */
    GATHER;

    public boolean keepsKeys() {
      return this == MAP || this == FILTER || this == EXPAND;
    }

    public boolean keepsRowCount() {
      return this != FILTER && this != EXPAND;
    }
  }

  record Union(String name) implements LogicalOperator {}

  /**
   * A join on the keys.
   *
   * @param userFunction what combines the values; with the name, it determines the kernel
   * @param semiring the semiring whose multiplication that is, if the user gave one
   */
  record Join(
      String name,
      JoinKernel kernel,
      JoinAlgorithm algorithm,
      Object userFunction,
      Option<Structure<?>> semiring)
      implements LogicalOperator {
    public Join {
      if (!algorithm.accepts(kernel.kind())) {
        throw new IllegalArgumentException(
            "The algorithm "
                + algorithm
                + " cannot run "
                + name
                + ", a join of kind "
                + kernel.kind()
                + "; JoinAlgorithms.automatic() runs every kind");
      }
    }
  }

  /** Orders each key's values. */
  record SortWithinKey(String name, Comparator<Object> order) implements LogicalOperator {}

  record Aggregate(String name, AggregateSpec spec) implements LogicalOperator {}

  /** Buffers rows until its input ends, except those that are final. */
  record Barrier(String name, Predicate<Object> isFinal) implements LogicalOperator {}

  /**
   * Two inputs with the same rows: the first if the laws allow the preferred strategy, and
   * otherwise the second.
   *
   * @param claims each must allow the preferred strategy
   * @param commutingOperation must be commutative too
   */
  record PlanAlternatives(
      String name,
      Evaluation preferred,
      Evaluation fallback,
      List<Structure<?>> claims,
      Option<Semigroup<?>> commutingOperation)
      implements LogicalOperator {}

  /**
   * Recursion from its first input by the rule that is its second. With no POPS it is plain
   * iteration.
   */
  record RecursiveQuery(String name, RecursiveReference variable, Option<Pops<Object>> pops)
      implements LogicalOperator {}
}
