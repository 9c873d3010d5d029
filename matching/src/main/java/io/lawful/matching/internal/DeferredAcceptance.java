package io.lawful.matching.internal;

import io.lawful.joins.engine.Engine;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Solves a market once. Only free seats make offers, and the result does not depend on the order in
 * which they do.
 */
public final class DeferredAcceptance {
  private final Proposals proposals;
  private final IntArrayList free = new IntArrayList();

  private DeferredAcceptance(Proposals proposals) {
    this.proposals = proposals;
  }

  /** The owners' best stable matching, with each owner's rows in order of partner. */
  public static RowTable solve(
      RowTable table, Roster<?> owners, Roster<?> partners, Engine engine, int workers) {
    Proposals proposals = new Proposals(table, owners, new Seats(partners, table));
    Workers.split(workers, table.owners(), (worker, from, to) -> proposals.prepare(from, to));
    DeferredAcceptance solver = new DeferredAcceptance(proposals);
    if (table.size() > (long) Proposals.SHORT_LIST * table.owners()) {
      // Scanning a long list for an offer that a fresher cutoff rules out costs more than threads
      // can gain.
      solver.admit(mostWantedFirst(table));
    } else if (workers == 1) {
      solver.admit(IntStream.range(0, table.owners()));
    } else {
      new Rounds(proposals, engine, workers).runWhileWide(solver.free);
    }
    solver.settle();
    return proposals.held();
  }

  /** Where receivers agree, those who propose in this order are seldom displaced. */
  private static IntStream mostWantedFirst(RowTable table) {
    long[] keys = new long[table.owners()];
    for (int proposer = 0; proposer < keys.length; proposer++) {
      int sample = Math.min(Proposals.SHORT_LIST, table.length(proposer));
      long total = 0;
      for (int i = 0; i < sample; i++) {
        total += table.partnerRank(table.start(proposer) + i);
      }
      keys[proposer] = RowTable.key((int) (total / Math.max(1, sample)), proposer);
    }
    Arrays.sort(keys);
    return Arrays.stream(keys).mapToInt(RowTable::id);
  }

  private void admit(IntStream proposers) {
    proposers.forEach(proposer -> {
      proposals.enter(proposer, free);
      if (free.size() >= Proposals.BATCH) {
        offerOnce();
      }
    });
  }

  private void settle() {
    while (!free.isEmpty()) {
      offerOnce();
    }
  }

  /** Makes one offer for each free seat, and leaves in the list the seats that this frees. */
  private void offerOnce() {
    int[] waiting = free.elements();
    int freed = 0;
    for (int i = 0; i < free.size(); i++) {
      proposals.prefetch(waiting, i, free.size());
      int row = proposals.next(waiting[i]);
      if (row != Proposals.NONE) {
        long refused =
            proposals.seats.offer(proposals.table.partner(row), proposals.offer(waiting[i], row));
        if (refused != RowTable.NO_KEY) {
          waiting[freed++] = RowTable.id(refused);
        }
      }
    }
    free.size(freed);
  }
}
