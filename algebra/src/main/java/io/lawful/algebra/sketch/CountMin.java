package io.lawful.algebra.sketch;

import io.lawful.algebra.CommutativeMonoid;
import org.apache.spark.util.sketch.CountMinSketch;
import org.apache.spark.util.sketch.IncompatibleMergeException;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * How often each item occurred, never too low. It throws {@link ArithmeticException} if the total
 * overflows.
 */
public final class CountMin extends Sketch<CountMin, CountMinSketch> {
  private CountMin(Tables<CountMinSketch> tables, @Nullable CountMinSketch table, long hash) {
    super(tables, table, hash);
  }

  /**
   * A sketch whose estimate is, with this confidence, too high by at most {@code error} times the
   * total count.
   */
  public static CountMin empty(double error, double confidence) {
    requireProbability("error", error);
    requireProbability("confidence", confidence);
    Size size = new Size(error, confidence);
    return new CountMin(size, size.empty(), 0);
  }

  /** Sketches of this size under addition. */
  public CommutativeMonoid<CountMin> sum() {
    return ((CommutativeMonoid<CountMin>) parts().build()).throwing(ArithmeticException.class);
  }

  /** At least how often the item occurred. */
  public long estimate(CharSequence item) {
    return table().estimateCount(hash(item));
  }

  /** At least how often the item occurred. */
  public long estimate(long item) {
    return table().estimateCount(hash(item));
  }

  /** The exact number of occurrences of all items. */
  public long total() {
    return table().totalCount();
  }

  @Override
  CountMin create(Tables<CountMinSketch> tables, @Nullable CountMinSketch table, long hash) {
    return new CountMin(tables, table, hash);
  }

  private record Size(double error, double confidence) implements Tables<CountMinSketch> {
    @Override
    public CountMinSketch empty() {
      return CountMinSketch.create(error, confidence, 0);
    }

    @Override
    public void add(CountMinSketch table, long hash) {
      requireRoom(table, 1);
      table.addLong(hash);
    }

    @Override
    public void merge(CountMinSketch into, CountMinSketch from) {
      requireRoom(into, from.totalCount());
      try {
        into.mergeInPlace(from);
      } catch (IncompatibleMergeException different) {
        throw new IllegalArgumentException(different);
      }
    }

    /** No cell exceeds the total, so this guards them all. */
    private static void requireRoom(CountMinSketch table, long more) {
      if (table.totalCount() > Long.MAX_VALUE - more) {
        throw new ArithmeticException("long overflow");
      }
    }
  }
}
