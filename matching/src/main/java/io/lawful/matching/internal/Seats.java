package io.lawful.matching.internal;

import java.util.Arrays;

/**
 * The offers that each receiver holds, as a heap with the worst on top. An offer is a {@link
 * RowTable#key} of the receiver's rank for the proposer, and the proposer. An empty seat holds
 * {@link RowTable#NO_KEY}, the worst of all.
 */
final class Seats {
  private final int[] starts;
  private final long[] heaps;
  private final long[] cutoffs;

  Seats(Roster<?> receivers, RowTable table) {
    int[] seats = new int[receivers.size()];
    Arrays.setAll(seats, receivers::capacity);
    if (Arrays.stream(seats).asLongStream().sum() > table.size()) {
      // A receiver needs no more seats than it has rows.
      int[] rows = new int[seats.length];
      for (int row = 0; row < table.size(); row++) {
        rows[table.partner(row)]++;
      }
      Arrays.setAll(seats, receiver -> Math.min(receivers.capacity(receiver), rows[receiver]));
    }
    starts = new int[seats.length + 1];
    cutoffs = new long[seats.length];
    for (int receiver = 0; receiver < seats.length; receiver++) {
      starts[receiver + 1] = starts[receiver] + seats[receiver];
      cutoffs[receiver] = seats[receiver] == 0 ? -RowTable.NO_KEY : RowTable.NO_KEY;
    }
    heaps = new long[starts[seats.length]];
    Arrays.fill(heaps, RowTable.NO_KEY);
  }

  /**
   * The worst offer held. Only better ones are taken, so it never rises, and an old value is safe
   * to reject by.
   */
  long cutoff(int receiver) {
    return cutoffs[receiver];
  }

  /** Returns the offer that is rejected: this one, the one it displaced, or an empty seat's. */
  long offer(int receiver, long offer) {
    long worst = cutoffs[receiver];
    if (offer >= worst) {
      return offer;
    }
    int top = starts[receiver];
    int end = starts[receiver + 1];
    int at = top;
    for (int child = top + 1; child < end; at = child, child += child - top + 1) {
      if (child + 1 < end) {
        child += (int) ((heaps[child] - heaps[child + 1]) >>> 63);
      }
      if (heaps[child] < offer) {
        break;
      }
      heaps[at] = heaps[child];
    }
    heaps[at] = offer;
    cutoffs[receiver] = heaps[top];
    return worst;
  }
}
