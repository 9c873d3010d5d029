package io.lawful.matching.internal;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;

/** A matching read from each side: how many partners everyone has, and the worst of them. */
public final class Standings {
  // A list may also name this many who are not in the market.
  private static final int UNANSWERED = 100;

  private final RowTable table;
  private final Scale scale;
  private final RowTable matched;
  // The key of the worst partner of someone who is full. A free seat is above every key, and no
  // seat below every key.
  private final long[] proposersWorst;
  private final long[] receiversWorst;

  public Standings(
      RowTable table, Scale scale, RowTable matched, Roster<?> proposers, Roster<?> receivers) {
    this.scale = scale;
    this.table = table;
    this.matched = matched;
    proposersWorst = new long[table.owners()];
    receiversWorst = new long[table.partners()];
    int[] taken = new int[table.partners()];
    Arrays.fill(receiversWorst, -RowTable.NO_KEY);
    for (int proposer = 0; proposer < table.owners(); proposer++) {
      long worst = -RowTable.NO_KEY;
      for (int row = matched.start(proposer); row < matched.start(proposer + 1); row++) {
        int receiver = matched.partner(row);
        worst = Math.max(worst, RowTable.key(matched.ownRank(row), receiver));
        receiversWorst[receiver] =
            Math.max(receiversWorst[receiver], RowTable.key(matched.partnerRank(row), proposer));
        taken[receiver]++;
      }
      proposersWorst[proposer] =
          matched.length(proposer) < proposers.capacity(proposer) ? RowTable.NO_KEY : worst;
    }
    Arrays.setAll(
        receiversWorst,
        receiver ->
            taken[receiver] < receivers.capacity(receiver)
                ? RowTable.NO_KEY
                : receiversWorst[receiver]);
  }

  public int matchedProposers() {
    int count = 0;
    for (int proposer = 0; proposer < table.owners(); proposer++) {
      count += Math.min(1, matched.length(proposer));
    }
    return count;
  }

  long worstOf(int proposer) {
    return proposersWorst[proposer];
  }

  /**
   * The rows that one side wants, and that the other refuses for a partner whom it ranks the same.
   */
  public long refusedByTies() {
    long count = 0;
    for (int proposer = 0; proposer < table.owners(); proposer++) {
      for (int row = table.start(proposer); row < table.start(proposer + 1); row++) {
        long own = RowTable.key(table.ownRank(row), table.partner(row));
        long theirs = RowTable.key(table.partnerRank(row), proposer);
        long theirWorst = receiversWorst[table.partner(row)];
        if (own < proposersWorst[proposer]
            ? losesTie(theirs, theirWorst)
            : theirs < theirWorst && losesTie(own, proposersWorst[proposer])) {
          count++;
        }
      }
    }
    return count;
  }

  private static boolean losesTie(long key, long worst) {
    return key > worst
        && worst != -RowTable.NO_KEY
        && key - RowTable.id(key) == worst - RowTable.id(worst);
  }

  /**
   * How many matched rows are their proposer's first, second, … choice. Preferences that count from
   * 1 stand as they are.
   */
  public SortedMap<Integer, Integer> choices() {
    boolean counting = true;
    for (int row = 0; counting && row < table.size(); row++) {
      counting =
          scale.equals(Scale.WHOLE)
              && table.ownRank(row) >= 1
              && table.ownRank(row) <= table.partners() + UNANSWERED;
    }
    Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
    IntOpenHashSet better = new IntOpenHashSet();
    for (int proposer = 0; proposer < table.owners(); proposer++) {
      for (int held = matched.start(proposer); held < matched.start(proposer + 1); held++) {
        better.clear();
        for (int row = table.start(proposer); !counting && row < table.start(proposer + 1); row++) {
          if (table.ownRank(row) < matched.ownRank(held)) {
            better.add(table.ownRank(row));
          }
        }
        counts.addTo(counting ? matched.ownRank(held) : better.size() + 1, 1);
      }
    }
    return new TreeMap<>(counts);
  }
}
