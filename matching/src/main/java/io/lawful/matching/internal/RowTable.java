package io.lawful.matching.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * Rows grouped by the side that owns them. A row's identity is its position. Its three fields lie
 * together, so placing or reading a row costs one cache line.
 */
public final class RowTable {
  private static final int WIDTH = 3;
  private static final int ID_BITS = 31;

  /** Above every {@link #key}; its negation is below or equal to every key. */
  static final long NO_KEY = 1L << 62;

  private final int[] starts;
  private final int[] cells;
  private final int partners;

  RowTable(int[] starts, int partners) {
    this.starts = starts;
    cells = new int[WIDTH * starts[starts.length - 1]];
    this.partners = partners;
  }

  /** Sorts by rank and then by id. The difference of two keys cannot overflow. */
  public static long key(int rank, int id) {
    return (long) rank << ID_BITS | id;
  }

  /** The id in a {@link #key}. */
  public static int id(long key) {
    return (int) key & Integer.MAX_VALUE;
  }

  void set(int row, int partner, int ownRank, int partnerRank) {
    cells[WIDTH * row] = partner;
    cells[WIDTH * row + 1] = ownRank;
    cells[WIDTH * row + 2] = partnerRank;
  }

  /** A table of some of these rows, listed by owner, given where each owner starts in that list. */
  RowTable select(int[] selectedStarts, int[] rows) {
    RowTable selected = new RowTable(selectedStarts, partners);
    for (int i = 0; i < selected.size(); i++) {
      selected.set(i, partner(rows[i]), ownRank(rows[i]), partnerRank(rows[i]));
    }
    return selected;
  }

  /** A table of some of these rows, with each owner's in order of partner. */
  RowTable select(BitSet chosen) {
    int[] rows = chosen.stream().toArray();
    int[] selectedStarts = new int[starts.length];
    for (int owner = 0, at = 0; owner < owners(); owner++) {
      while (at < rows.length && rows[at] < start(owner + 1)) {
        at++;
      }
      sortByPartner(rows, selectedStarts[owner], at);
      selectedStarts[owner + 1] = at;
    }
    return select(selectedStarts, rows);
  }

  /** A pair's row, or -1. */
  int find(int owner, int partner) {
    for (int row = start(owner); row < start(owner + 1); row++) {
      if (partner(row) == partner) {
        return row;
      }
    }
    return -1;
  }

  /** The other participant in a row. */
  public int partner(int row) {
    return cells[WIDTH * row];
  }

  /** How the owner ranks the partner. */
  public int ownRank(int row) {
    return cells[WIDTH * row + 1];
  }

  /** How the partner ranks the owner. */
  public int partnerRank(int row) {
    return cells[WIDTH * row + 2];
  }

  /** An owner's first row; its rows end where the next owner's start. */
  public int start(int owner) {
    return starts[owner];
  }

  int length(int owner) {
    return starts[owner + 1] - starts[owner];
  }

  /** The number of owners. */
  public int owners() {
    return starts.length - 1;
  }

  /** The number of participants on the other side. */
  public int partners() {
    return partners;
  }

  /** The number of rows. */
  public int size() {
    return starts[owners()];
  }

  int owner(int row) {
    int low = 0;
    for (int high = owners() - 1; low < high; ) {
      int middle = (low + high + 1) >>> 1;
      if (starts[middle] <= row) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  /** Those of an owner's rows that pass the filter, best first. */
  public int[] ranked(int owner, IntPredicate filter) {
    long[] keys = new long[length(owner)];
    int count = 0;
    for (int row = start(owner); row < start(owner + 1); row++) {
      if (filter.test(row)) {
        keys[count++] = key(ownRank(row), row);
      }
    }
    Arrays.sort(keys, 0, count);
    int[] rows = new int[count];
    for (int from = 0, to = 0; from < count; from = to) {
      for (; to < count && keys[to] >> ID_BITS == keys[from] >> ID_BITS; to++) {
        rows[to] = id(keys[to]);
      }
      sortByPartner(rows, from, to);
    }
    return rows;
  }

  void sortByPartner(int[] rows, int from, int to) {
    if (to - from > 1) {
      long[] keys = new long[to - from];
      for (int i = 0; i < keys.length; i++) {
        keys[i] = key(partner(rows[from + i]), rows[from + i]);
      }
      Arrays.sort(keys);
      for (int i = 0; i < keys.length; i++) {
        rows[from + i] = id(keys[i]);
      }
    }
  }
}
