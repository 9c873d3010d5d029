package io.lawful.matching.internal.live;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Each row's state in a byte, and a log of the rows whose matching changed during the commit. */
final class RowFlags {
  static final int INSIDE_PROPOSER = 1;
  static final int INSIDE_RECEIVER = 2;
  static final int MATCHED = INSIDE_PROPOSER | INSIDE_RECEIVER;

  /**
   * A receiver's cutoff stopped at this row, so it must be told if the proposer withdraws. May be
   * stale.
   */
  static final int AWAITED = 4;

  private static final int LOGGED = 8;
  private static final int WAS_MATCHED = 16;

  byte[] bits = new byte[0];
  private final IntArrayList log = new IntArrayList();

  /** Takes a row that became matched (1) or unmatched (-1). */
  @FunctionalInterface
  interface Changes {
    void accept(int row, int weight);
  }

  boolean has(int row, int flags) {
    return (bits[row] & flags) == flags;
  }

  void set(int row, int flags) {
    bits[row] = (byte) (bits[row] | flags);
  }

  void clear(int row, int flags) {
    bits[row] = (byte) (bits[row] & ~flags);
  }

  /** Notes that a row's matching has changed; only the first note of a commit counts. */
  void log(int row, boolean wasMatched) {
    if (!has(row, LOGGED)) {
      set(row, wasMatched ? LOGGED | WAS_MATCHED : LOGGED);
      log.add(row);
    }
  }

  /** Reports the net changes and empties the log. */
  void drain(Changes changes) {
    for (int i = 0; i < log.size(); i++) {
      int row = log.getInt(i);
      if (has(row, MATCHED) != has(row, WAS_MATCHED)) {
        changes.accept(row, has(row, MATCHED) ? 1 : -1);
      }
      clear(row, LOGGED | WAS_MATCHED);
    }
    log.clear();
    log.trim(Party.SCRATCH);
  }
}
