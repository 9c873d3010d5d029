package io.lawful.matching.internal.live;

import io.lawful.matching.internal.Roster;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import org.checkerframework.checker.nullness.qual.Nullable;

/** One participant: its rows in order of preference, and its cutoff. */
final class Member<T> {
  /** Where a receiver stands in the search for rotations. */
  enum Visit {
    NONE,
    ON_PATH,
    SETTLED
  }

  final T name;
  int[] rows = IntArrays.EMPTY_ARRAY;
  int size;
  int cutoff;
  int matched;
  int capacity = Roster.effective(Roster.UNSTATED);
  boolean capacityStated;
  boolean touched;
  Visit visit = Visit.NONE;

  @Nullable Draft<T> draft;

  Member(T name) {
    this.name = name;
  }

  void stateCapacity(int stated) {
    capacity = Roster.effective(stated);
    capacityStated = stated != Roster.UNSTATED;
  }

  boolean isFull() {
    return matched >= capacity;
  }

  boolean isGone() {
    return size == 0 && !capacityStated;
  }

  /** Closes up the list over these positions, which ascend. */
  void removeAt(int[] positions) {
    int insideCutoff = 0;
    for (int i = 0; i < positions.length; i++) {
      int end = i + 1 < positions.length ? positions[i + 1] : size;
      System.arraycopy(rows, positions[i] + 1, rows, positions[i] - i, end - positions[i] - 1);
      insideCutoff += positions[i] < cutoff ? 1 : 0;
    }
    size -= positions.length;
    cutoff -= insideCutoff;
    if (size < rows.length / 2) {
      rows = Arrays.copyOf(rows, roomFor(size));
    }
  }

  /**
   * Inserts each row before its position; those ascend. Returns how many, from the first, are
   * inside the cutoff.
   */
  int insertAt(int[] positions, int[] newRows) {
    if (size + positions.length > rows.length) {
      rows = Arrays.copyOf(rows, roomFor(size + positions.length));
    }
    int insideCutoff = 0;
    for (int i = positions.length - 1; i >= 0; i--) {
      int end = i + 1 < positions.length ? positions[i + 1] : size;
      System.arraycopy(rows, positions[i], rows, positions[i] + i + 1, end - positions[i]);
      rows[positions[i] + i] = newRows[i];
      insideCutoff += positions[i] < cutoff ? 1 : 0;
    }
    size += positions.length;
    cutoff += insideCutoff;
    return insideCutoff;
  }

  private static int roomFor(int size) {
    return size + size / 4;
  }

  /** The capacity that was given, or {@link Roster#UNSTATED}. */
  int statedCapacity() {
    return capacityStated ? capacity : Roster.UNSTATED;
  }
}
