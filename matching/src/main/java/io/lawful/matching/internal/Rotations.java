package io.lawful.matching.internal;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The rotations that lead from the proposers' best stable matching to the receivers'. In one, each
 * proposer on a cycle gives up a row for its next willing one, and each receiver drops its worst.
 * The stable matchings are the sets of rotations that are closed under "comes after". Rotations are
 * numbered in an order that respects it.
 */
public final class Rotations {
  private static final int SETTLED = -1;

  private final RowTable table;
  private final Seats seats;
  private final Standings standings;
  private final BitSet first = new BitSet();
  // For each rotation, the rows that it unmatches and matches, in turn; and the rotations that it
  // comes directly
  // after.
  private final List<int[]> moves = new ArrayList<>();
  private final List<int[]> earlier = new ArrayList<>();

  private final int[] @Nullable [] candidates;
  private final int[] tried;
  private final int[] skipped;
  private final int[] lastOfProposer;
  // For each receiver, its rotations, each followed by the cutoff that it left.
  private final Int2ObjectOpenHashMap<LongArrayList> history = new Int2ObjectOpenHashMap<>();

  /** Finds every rotation, given the proposers' best matching. */
  public Rotations(RowTable table, RowTable best, Roster<?> proposers, Roster<?> receivers) {
    this.table = table;
    seats = new Seats(receivers, table);
    standings = new Standings(table, Scale.WHOLE, best, proposers, receivers);
    candidates = new int[table.owners()][];
    tried = new int[table.owners()];
    skipped = new int[table.owners()];
    lastOfProposer = new int[table.owners()];
    for (int proposer = 0; proposer < table.owners(); proposer++) {
      for (int row = best.start(proposer); row < best.start(proposer + 1); row++) {
        seats.offer(best.partner(row), RowTable.key(best.partnerRank(row), proposer));
        first.set(table.find(proposer, best.partner(row)));
      }
    }
  }

  /**
   * Walks from each receiver's worst proposer to the one whom it would displace, and rotates each
   * cycle.
   */
  public Rotations find() {
    // A proposer's position on the path, from 1.
    int[] places = new int[table.owners()];
    IntArrayList path = new IntArrayList();
    long[] startingCutoffs =
        IntStream.range(0, table.partners()).mapToLong(seats::cutoff).toArray();
    for (int receiver = 0; receiver < table.partners(); receiver++) {
      for (int at = worstOf(receiver);
          !path.isEmpty() || (at != SETTLED && places[at] != SETTLED);
          at = path.isEmpty() ? worstOf(receiver) : displaced(path.topInt(), startingCutoffs)) {
        if (at == SETTLED || places[at] == SETTLED) {
          // Its end never moves, so nobody on this path will.
          path.forEach(proposer -> places[proposer] = SETTLED);
          path.clear();
        } else if (places[at] == 0) {
          path.add(at);
          places[at] = path.size();
        } else {
          int[] cycle = path.subList(places[at] - 1, path.size()).toIntArray();
          path.size(path.size() - cycle.length);
          Arrays.stream(cycle).forEach(proposer -> places[proposer] = 0);
          rotate(cycle);
        }
      }
    }
    return this;
  }

  private int worstOf(int receiver) {
    return Math.abs(seats.cutoff(receiver)) == RowTable.NO_KEY
        ? SETTLED
        : RowTable.id(seats.cutoff(receiver));
  }

  private long offer(int proposer, int row) {
    return RowTable.key(table.partnerRank(row), proposer);
  }

  /** Whom a proposer's next willing receiver would drop for it. */
  private int displaced(int proposer, long[] startingCutoffs) {
    int[] rows = candidates[proposer];
    if (rows == null) {
      rows =
          table.ranked(
              proposer,
              row ->
                  RowTable.key(table.ownRank(row), table.partner(row)) > standings.worstOf(proposer)
                      && offer(proposer, row) < startingCutoffs[table.partner(row)]);
      candidates[proposer] = rows;
    }
    while (tried[proposer] < rows.length
        && offer(proposer, rows[tried[proposer]])
            > seats.cutoff(table.partner(rows[tried[proposer]]))) {
      tried[proposer]++;
    }
    return tried[proposer] == rows.length ? SETTLED : worstOf(table.partner(rows[tried[proposer]]));
  }

  private void rotate(int[] cycle) {
    int rotation = moves.size();
    IntArrayList rows = new IntArrayList();
    IntOpenHashSet after = new IntOpenHashSet();
    for (int proposer : cycle) {
      int[] own = Objects.requireNonNullElse(candidates[proposer], IntArrays.EMPTY_ARRAY);
      for (; skipped[proposer] < tried[proposer]; skipped[proposer]++) {
        after.add(
            closing(
                table.partner(own[skipped[proposer]]), offer(proposer, own[skipped[proposer]])));
      }
      int taken = own[tried[proposer]++];
      skipped[proposer]++;
      int receiver = table.partner(taken);
      rows.add(table.find(RowTable.id(seats.offer(receiver, offer(proposer, taken))), receiver));
      rows.add(taken);
      LongArrayList past = history.computeIfAbsent(receiver, none -> new LongArrayList());
      after.add(past.isEmpty() ? -1 : (int) past.getLong(past.size() - 2));
      after.add(lastOfProposer[proposer] - 1);
      past.add(rotation);
      past.add(seats.cutoff(receiver));
      lastOfProposer[proposer] = rotation + 1;
    }
    moves.add(rows.toIntArray());
    earlier.add(after.intStream().filter(other -> other >= 0).toArray());
  }

  /** The rotation since which a receiver refuses an offer. */
  private int closing(int receiver, long offer) {
    LongArrayList past = history.get(receiver);
    int at = 0;
    while (past.getLong(at + 1) > offer) {
      at += 2;
    }
    return (int) past.getLong(at);
  }

  /** For each rotation, those that it comes directly after. */
  public List<int[]> order() {
    return earlier;
  }

  /** How much each rotation adds to a sum over the matched rows. */
  public BigDecimal[] gains(IntFunction<BigDecimal> worth) {
    return moves.stream()
        .map(rows ->
            IntStream.range(0, rows.length)
                .mapToObj(
                    at -> at % 2 == 0 ? worth.apply(rows[at]).negate() : worth.apply(rows[at]))
                .reduce(BigDecimal.ZERO, BigDecimal::add))
        .toArray(BigDecimal[]::new);
  }

  /** The matching after a closed set of rotations. */
  public RowTable after(BitSet rotations) {
    BitSet matched = new BitSet();
    matched.or(first);
    rotations.stream()
        .forEach(rotation -> Arrays.stream(moves.get(rotation)).forEach(matched::flip));
    return table.select(matched);
  }
}
