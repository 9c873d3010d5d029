package io.lawful.matching.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Picks each proposer's next offer: its best row among those still inside their receivers' cutoffs.
 * A sure rejection therefore costs no offer, and a proposer with one seat seldom needs its list
 * sorted.
 */
final class Proposals {
  static final int NONE = -1;

  /** A list this short is scanned for every offer; a longer one is sorted after a few scans. */
  static final int SHORT_LIST = 32;

  /** How many lists are fetched together. */
  static final int BATCH = 32;

  private static final int SCANS_BEFORE_SORTING = 6;

  final RowTable table;
  final Seats seats;
  private final Roster<?> proposers;
  // For a proposer that scans: the row last offered. For one with a shortlist: how many of those it
  // has passed.
  private final int[] progress;
  private final byte[] scans;
  private final int[] @Nullable [] shortlists;

  @SuppressWarnings(
      "UnusedVariable") // Written so that the loads in prefetch are not optimised away.
  private boolean prefetched;

  Proposals(RowTable table, Roster<?> proposers, Seats seats) {
    this.proposers = proposers;
    this.table = table;
    this.seats = seats;
    progress = new int[table.owners()];
    scans = new byte[table.owners()];
    shortlists = new int[table.owners()][];
    Arrays.fill(progress, NONE);
  }

  /**
   * Sorts the lists of those with several seats, because a scan cannot skip the rows that they
   * hold.
   */
  void prepare(int from, int to) {
    for (int proposer = from; proposer < to; proposer++) {
      if (proposers.capacity(proposer) > 1) {
        shortlist(proposer);
      }
    }
  }

  /** Adds a proposer to the list once for each seat that it could fill. */
  void enter(int proposer, IntArrayList free) {
    for (int seat = Math.min(proposers.capacity(proposer), table.length(proposer));
        seat > 0;
        seat--) {
      free.add(proposer);
    }
  }

  /**
   * At the start of each batch, reads its lists in a tight loop, which lets their cache misses
   * overlap.
   */
  void prefetch(int[] waiting, int at, int count) {
    if (at % BATCH == 0) {
      int sum = 0;
      for (int i = at; i < Math.min(count, at + BATCH); i++) {
        int first = table.start(waiting[i]);
        int last = table.start(waiting[i] + 1) - 1;
        sum += table.partner(first) + table.partner((first + last) >>> 1) + table.partnerRank(last);
      }
      if (sum == Integer.MIN_VALUE) {
        prefetched = true;
      }
    }
  }

  private int[] shortlist(int proposer) {
    int[] shortlist = table.ranked(proposer, row -> isOpen(proposer, row));
    shortlists[proposer] = shortlist;
    progress[proposer] = 0;
    return shortlist;
  }

  /** The row to offer for one free seat, or {@link #NONE}. */
  int next(int proposer) {
    int[] shortlist = shortlists[proposer];
    if (shortlist == null) {
      if (table.length(proposer) <= SHORT_LIST || scans[proposer]++ < SCANS_BEFORE_SORTING) {
        int row = scan(proposer);
        progress[proposer] = row;
        return row;
      }
      shortlist = shortlist(proposer);
    }
    while (progress[proposer] < shortlist.length) {
      int row = shortlist[progress[proposer]++];
      if (isOpen(proposer, row)) {
        return row;
      }
    }
    return NONE;
  }

  /** Neither comparison can be predicted, so both become masks in place of branches. */
  private int scan(int proposer) {
    long bestKey = RowTable.NO_KEY;
    int best = NONE;
    for (int row = table.start(proposer), end = table.start(proposer + 1); row < end; row++) {
      int receiver = table.partner(row);
      long key = RowTable.key(table.ownRank(row), receiver);
      long openAndBetter =
          ((offer(proposer, row) - seats.cutoff(receiver)) & (key - bestKey)) >> 63;
      bestKey ^= (bestKey ^ key) & openAndBetter;
      best ^= (best ^ row) & (int) openAndBetter;
    }
    return best;
  }

  long offer(int proposer, int row) {
    return RowTable.key(table.partnerRank(row), proposer);
  }

  private boolean isOpen(int proposer, int row) {
    return offer(proposer, row) < seats.cutoff(table.partner(row));
  }

  /**
   * The offers that stand once nobody has one left to make, with each proposer's in order of
   * receiver.
   */
  RowTable held() {
    int[] starts = new int[table.owners() + 1];
    IntArrayList held = new IntArrayList(table.owners());
    for (int proposer = 0; proposer < table.owners(); proposer++) {
      int[] shortlist = shortlists[proposer];
      if (shortlist != null) {
        for (int at = 0; at < progress[proposer]; at++) {
          if (offer(proposer, shortlist[at]) <= seats.cutoff(table.partner(shortlist[at]))) {
            held.add(shortlist[at]);
          }
        }
        table.sortByPartner(held.elements(), starts[proposer], held.size());
      } else if (progress[proposer] != NONE) {
        held.add(progress[proposer]);
      }
      starts[proposer + 1] = held.size();
    }
    return table.select(starts, held.elements());
  }
}
