package io.lawful.joins.internal.data;

import java.util.BitSet;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Ids by direct address, for codes that differ only in the low bits of their two halves: numbers
 * that lie close together, and pairs of them. It takes a quarter of a hash table's memory or less,
 * so more of it stays in the cache.
 */
final class DirectAddressTable {
  private final long base;
  private final long mask;
  private final int lowBits;
  private final int impliedBits;
  // An id plus one. The last slot is for every code that is not covered, and stays 0.
  private final int[] ids;
  private final BitSet marked = new BitSet();

  private DirectAddressTable(long base, int highBits, int lowBits, int impliedBits) {
    this.base = base;
    this.lowBits = lowBits;
    this.impliedBits = impliedBits;
    mask = (((1L << highBits) - 1) << 32) | ((1L << lowBits) - 1);
    ids = new int[(1 << (highBits + lowBits - impliedBits)) + 1];
  }

  /**
   * A table for the codes that differ from {@code base} in {@code varyingBits}, unless it needs
   * over {@code maxSlotCount} slots.
   *
   * @param impliedBits the number of low bits that the other bits determine
   */
  static @Nullable DirectAddressTable tryCreate(
      long base, long varyingBits, int impliedBits, long maxSlotCount) {
    int highBits = 64 - Long.numberOfLeadingZeros(varyingBits >>> 32);
    int lowBits = Math.max(impliedBits, 32 - Integer.numberOfLeadingZeros((int) varyingBits));
    return highBits + lowBits <= 30 && 1L << (highBits + lowBits - impliedBits) <= maxSlotCount
        ? new DirectAddressTable(base, highBits, lowBits, impliedBits)
        : null;
  }

  boolean covers(long code) {
    return ((code ^ base) & ~mask) == 0;
  }

  private int getSlot(long code) {
    long bits = code & mask;
    return covers(code)
        ? (((int) (bits >>> 32) << lowBits) | (int) bits) >>> impliedBits
        : ids.length - 1;
  }

  int get(long code) {
    return ids[getSlot(code)] - 1;
  }

  /** Sets the id of a code that it {@link #covers}. */
  void set(long code, int id) {
    ids[getSlot(code)] = id + 1;
  }

  boolean isMarked(long code) {
    return marked.get(getSlot(code));
  }

  void setMarked(long code, boolean isMarked) {
    marked.set(getSlot(code), isMarked);
  }
}
