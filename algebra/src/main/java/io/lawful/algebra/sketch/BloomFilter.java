package io.lawful.algebra.sketch;

import io.lawful.algebra.BoundedSemilattice;
import org.apache.spark.util.sketch.IncompatibleMergeException;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A set that may claim an item it lacks, but never denies one it has.
 *
 * <pre>{@code
 * BloomFilter empty = BloomFilter.empty(1_000_000, 0.01);
 * BloomFilter seen = names.stream().map(empty::only).collect(empty.union().collector());
 * }</pre>
 */
public final class BloomFilter
    extends Sketch<BloomFilter, org.apache.spark.util.sketch.BloomFilter> {
  private BloomFilter(
      Tables<org.apache.spark.util.sketch.BloomFilter> tables,
      org.apache.spark.util.sketch.@Nullable BloomFilter table,
      long hash) {
    super(tables, table, hash);
  }

  /**
   * A filter that keeps to this rate of false claims while it has no more than the expected number
   * of items.
   */
  public static BloomFilter empty(long expectedItems, double falsePositiveRate) {
    requireProbability("falsePositiveRate", falsePositiveRate);
    Size size = new Size(expectedItems, falsePositiveRate);
    return new BloomFilter(size, size.empty(), 0);
  }

  /** Filters of this size under union. */
  public BoundedSemilattice<BloomFilter> union() {
    return (BoundedSemilattice<BloomFilter>) parts().idempotent(true).build();
  }

  /** False only if the item was never added. */
  public boolean mightContain(CharSequence item) {
    return table().mightContainLong(hash(item));
  }

  /** False only if the item was never added. */
  public boolean mightContain(long item) {
    return table().mightContainLong(hash(item));
  }

  /**
   * The rate of false claims now, which passes the one asked for once there are more items than
   * expected.
   */
  public double falsePositiveRate() {
    return table().expectedFpp();
  }

  @Override
  BloomFilter create(
      Tables<org.apache.spark.util.sketch.BloomFilter> tables,
      org.apache.spark.util.sketch.@Nullable BloomFilter table,
      long hash) {
    return new BloomFilter(tables, table, hash);
  }

  private record Size(long expectedItems, double falsePositiveRate)
      implements Tables<org.apache.spark.util.sketch.BloomFilter> {
    @Override
    public org.apache.spark.util.sketch.BloomFilter empty() {
      return org.apache.spark.util.sketch.BloomFilter.create(expectedItems, falsePositiveRate);
    }

    @Override
    public void add(org.apache.spark.util.sketch.BloomFilter table, long hash) {
      table.putLong(hash);
    }

    @Override
    public void merge(
        org.apache.spark.util.sketch.BloomFilter into,
        org.apache.spark.util.sketch.BloomFilter from) {
      try {
        into.mergeInPlace(from);
      } catch (IncompatibleMergeException different) {
        throw new IllegalArgumentException(different);
      }
    }
  }
}
