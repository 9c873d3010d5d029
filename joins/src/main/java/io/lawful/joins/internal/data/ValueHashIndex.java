package io.lawful.joins.internal.data;

import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * Finds a value among the many rows of one key: hash chains, linked both ways so that any row
 * leaves at once.
 */
final class ValueHashIndex {
  private final int capacity;
  private final long[] hashes;
  // Circular lists. The rows come first, and then each bucket's head.
  private final int[] next;
  private final int[] previous;

  ValueHashIndex(int capacity, int rowCount, IntToLongFunction hash) {
    this.capacity = capacity;
    hashes = new long[capacity];
    next = IntStream.range(0, 2 * capacity).toArray();
    previous = next.clone();
    for (int row = 0; row < rowCount; row++) {
      add(row, hash.applyAsLong(row));
    }
  }

  void add(int row, long hash) {
    int head = capacity + KeyHashing.selectPartition(hash, capacity);
    hashes[row] = hash;
    next[row] = next[head];
    previous[row] = head;
    previous[next[head]] = row;
    next[head] = row;
  }

  /**
   * Removes a row with this hash that passes the test, and renumbers the last row as that one.
   * Returns the row, or -1.
   */
  int remove(long hash, IntPredicate test, int last) {
    int row = next[capacity + KeyHashing.selectPartition(hash, capacity)];
    while (row < capacity && !(hashes[row] == hash && test.test(row))) {
      row = next[row];
    }
    if (row >= capacity) {
      return -1;
    }
    unlink(row);
    if (row != last) {
      unlink(last);
      add(row, hashes[last]);
    }
    return row;
  }

  private void unlink(int row) {
    next[previous[row]] = next[row];
    previous[next[row]] = previous[row];
  }
}
