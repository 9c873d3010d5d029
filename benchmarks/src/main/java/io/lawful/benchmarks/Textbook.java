package io.lawful.benchmarks;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/**
 * The baseline: deferred acceptance on one thread and primitive arrays. It buckets the rows by
 * proposer, sorts each bucket, and keeps each receiver's offers in a heap. Proposers have one seat
 * and receivers at least one.
 */
final class Textbook {
  private Textbook() {}

  /** Each proposer's receiver, or -1. */
  static int[] solve(RandomMarket market) {
    int proposers = market.proposerCapacities.length;
    int[] start = new int[proposers + 1];
    for (int proposer : market.proposers) {
      start[proposer + 1]++;
    }
    for (int proposer = 0; proposer < proposers; proposer++) {
      start[proposer + 1] += start[proposer];
    }
    long[] lists = sortedLists(market, start);

    int[] seats = market.receiverCapacities;
    int[] heapStart = new int[seats.length + 1];
    for (int receiver = 0; receiver < seats.length; receiver++) {
      heapStart[receiver + 1] = heapStart[receiver] + seats[receiver];
    }
    long[] heaps = new long[heapStart[seats.length]];
    int[] held = new int[seats.length];
    int[] next = start.clone();
    for (int first = 0; first < proposers; first++) {
      for (int proposer = first; next[proposer] < start[proposer + 1]; ) {
        int row = (int) lists[next[proposer]++];
        int receiver = market.receivers[row];
        long offer = (long) market.receiverPrefs[row] << 32 | proposer;
        if (held[receiver] < seats[receiver]) {
          push(heaps, heapStart[receiver], held[receiver]++, offer);
          break;
        }
        if (offer < heaps[heapStart[receiver]]) {
          proposer = (int) heaps[heapStart[receiver]];
          replaceTop(heaps, heapStart[receiver], held[receiver], offer);
        }
      }
    }

    int[] partners = new int[proposers];
    Arrays.fill(partners, -1);
    for (int receiver = 0; receiver < seats.length; receiver++) {
      for (int seat = 0; seat < held[receiver]; seat++) {
        partners[(int) heaps[heapStart[receiver] + seat]] = receiver;
      }
    }
    return partners;
  }

  /** Each proposer's (preference, row) pairs, best first, with ties in order of receiver. */
  private static long[] sortedLists(RandomMarket market, int[] start) {
    long[] lists = new long[market.size()];
    int[] next = start.clone();
    for (int row = 0; row < lists.length; row++) {
      lists[next[market.proposers[row]]++] = (long) market.proposerPrefs[row] << 32 | row;
    }
    for (int proposer = 0; proposer + 1 < start.length; proposer++) {
      Arrays.sort(lists, start[proposer], start[proposer + 1]);
      for (int i = start[proposer] + 1; i < start[proposer + 1]; i++) {
        for (int j = i;
            j > start[proposer]
                && lists[j] >> 32 == lists[j - 1] >> 32
                && market.receivers[(int) lists[j]] < market.receivers[(int) lists[j - 1]];
            j--) {
          LongArrays.swap(lists, j, j - 1);
        }
      }
    }
    return lists;
  }

  private static void push(long[] heaps, int base, int size, long offer) {
    int at = size;
    while (at > 0 && heaps[base + (at - 1) / 2] < offer) {
      heaps[base + at] = heaps[base + (at - 1) / 2];
      at = (at - 1) / 2;
    }
    heaps[base + at] = offer;
  }

  private static void replaceTop(long[] heaps, int base, int size, long offer) {
    int at = 0;
    while (2 * at + 1 < size) {
      int child = 2 * at + 1;
      if (child + 1 < size && heaps[base + child + 1] > heaps[base + child]) {
        child++;
      }
      if (heaps[base + child] < offer) {
        break;
      }
      heaps[base + at] = heaps[base + child];
      at = child;
    }
    heaps[base + at] = offer;
  }
}
