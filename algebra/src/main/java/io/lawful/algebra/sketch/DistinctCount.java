package io.lawful.algebra.sketch;

import com.dynatrace.hash4j.distinctcount.UltraLogLog;
import io.lawful.algebra.BoundedSemilattice;
import org.checkerframework.checker.nullness.qual.Nullable;

/** About how many different items there were, by UltraLogLog. */
public final class DistinctCount extends Sketch<DistinctCount, byte[]> {
  private DistinctCount(Tables<byte[]> tables, byte @Nullable [] table, long hash) {
    super(tables, table, hash);
  }

  /**
   * A sketch of 2^precision bytes, for a precision from 3 to 26. Its error halves with every two
   * more; 12 gives 1.2%.
   */
  public static DistinctCount empty(int precision) {
    Size size = new Size(precision);
    return new DistinctCount(size, size.empty(), 0);
  }

  /** Sketches of this size under union. */
  public BoundedSemilattice<DistinctCount> union() {
    return (BoundedSemilattice<DistinctCount>) parts().idempotent(true).build();
  }

  /** The estimate. */
  public double estimate() {
    return UltraLogLog.wrap(table()).getDistinctCountEstimate();
  }

  @Override
  DistinctCount create(Tables<byte[]> tables, byte @Nullable [] table, long hash) {
    return new DistinctCount(tables, table, hash);
  }

  private record Size(int precision) implements Tables<byte[]> {
    @Override
    public byte[] empty() {
      return UltraLogLog.create(precision).getState();
    }

    @Override
    public void add(byte[] table, long hash) {
      UltraLogLog.wrap(table).add(hash);
    }

    @Override
    public void merge(byte[] into, byte[] from) {
      UltraLogLog.wrap(into).add(UltraLogLog.wrap(from));
    }
  }
}
