package io.lawful.joins.internal.data;

import it.unimi.dsi.fastutil.HashCommon;

/**
 * Ids by code, with linear probing. A slot is a code and then its id plus one, so one cache line
 * answers a look-up.
 */
final class OpenAddressingTable {
  private final long[] table;
  private final int shift;

  private final int capacity;

  /** A compact table is up to four fifths full, and any other up to half. */
  OpenAddressingTable(int minCapacity, boolean compact) {
    int slotCount =
        HashCommon.nextPowerOfTwo(
            Math.max(4, compact ? minCapacity + minCapacity / 4 + 1 : 2 * minCapacity));
    table = new long[2 * slotCount];
    shift = Long.numberOfLeadingZeros(slotCount - 1);
    capacity = compact ? (int) (slotCount * 4L / 5) : slotCount / 2;
  }

  int getCapacity() {
    return capacity;
  }

  void add(long code, int id) {
    int slot = getHomeSlot(code);
    while (table[slot + 1] != 0) {
      slot = getNextSlot(slot);
    }
    table[slot] = code;
    table[slot + 1] = id + 1L;
  }

  /** Both tables order their slots by hash, so the writes are nearly sequential. */
  void addTo(OpenAddressingTable other) {
    for (int slot = 0; slot < table.length; slot += 2) {
      if (table[slot + 1] != 0) {
        other.add(table[slot], (int) table[slot + 1] - 1);
      }
    }
  }

  /** The id with a code, or -1. */
  int find(long code) {
    int slot = getHomeSlot(code);
    while (table[slot + 1] != 0 && table[slot] != code) {
      slot = getNextSlot(slot);
    }
    return (int) table[slot + 1] - 1;
  }

  /**
   * The id with each code, or -1. Each loop has one dependent load a row and no branch on it, so
   * the cache misses of many rows overlap.
   */
  void findAll(long[] codes, int from, int to, int[] ids) {
    int[] displacedRows = new int[to - from];
    int count = 0;
    for (int row = from; row < to; row++) {
      ids[row] = (int) table[getHomeSlot(codes[row]) + 1] - 1;
    }
    for (int row = from; row < to; row++) {
      long difference = table[getHomeSlot(codes[row])] ^ codes[row];
      displacedRows[count] = row;
      count += (int) ((difference | -difference) >>> 63) & (~ids[row] >>> 31);
    }
    for (int i = 0; i < count; i++) {
      int row = displacedRows[i];
      int slot = getNextSlot(getHomeSlot(codes[row]));
      while (table[slot] != codes[row] && table[slot + 1] != 0) {
        slot = getNextSlot(slot);
      }
      ids[row] = (int) table[slot + 1] - 1;
    }
  }

  void remove(long code, int id) {
    int gap = getHomeSlot(code);
    while (table[gap + 1] != id + 1L) {
      gap = getNextSlot(gap);
    }
    int mask = table.length - 1;
    for (int slot = getNextSlot(gap); table[slot + 1] != 0; slot = getNextSlot(slot)) {
      if (((slot - getHomeSlot(table[slot])) & mask) >= ((slot - gap) & mask)) {
        table[gap] = table[slot];
        table[gap + 1] = table[slot + 1];
        gap = slot;
      }
    }
    table[gap + 1] = 0;
  }

  private int getHomeSlot(long code) {
    return (int) (((code ^ (code >>> 32)) * KeyHashing.HASH_MULTIPLIER) >>> shift) << 1;
  }

  private int getNextSlot(int slot) {
    return (slot + 2) & (table.length - 1);
  }
}
