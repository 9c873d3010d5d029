package io.lawful.matching.internal.rules;

import io.lawful.algebra.instances.ZSet;
import io.lawful.matching.LiveMatching;
import io.lawful.matching.Market;
import io.lawful.matching.Matching;
import io.lawful.matching.Row;
import io.lawful.matching.Side;
import io.lawful.matching.Solver;
import io.lawful.matching.Transaction;
import io.lawful.matching.internal.RowTable;
import io.lawful.matching.internal.Workers;
import io.vavr.Tuple2;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * Runs a book whose rules are all "my best k" on the code that keeps cutoffs, by giving each row
 * numeric preferences.
 */
final class Ranked<T> implements Upkeep<T> {
  // Whole numbers this far apart leave room for about twenty rows in any one gap before a list is
  // numbered afresh.
  private static final double GAP = 1 << 20;

  private final Book<T> book;
  private final LiveMatching<Integer, Integer> live;
  private final DoubleArrayList proposerPrefs = new DoubleArrayList();
  private final DoubleArrayList receiverPrefs = new DoubleArrayList();
  private final Long2IntOpenHashMap byPair = new Long2IntOpenHashMap();

  Ranked(Book<T> book, Side side) {
    this.book = book;
    live = Market.<Integer, Integer>of(List.of()).live(side);
  }

  static <T> IntStream solve(Book<T> book, Solver solver) {
    int[] ids = IntStream.range(0, book.rows.size()).toArray();
    Matching<Integer, Integer> matching =
        Market.ofIds(
                Arrays.stream(ids).map(book.proposers::owner).toArray(),
                ranks(book, book.proposers),
                Arrays.stream(ids).map(book.receivers::owner).toArray(),
                ranks(book, book.receivers),
                capacities(book.proposers),
                capacities(book.receivers))
            .solve(solver);
    return matching.rows().stream()
        .flatMapToInt(row ->
            book.proposers
                .rows
                .get(row.proposer())
                .intStream()
                .filter(id -> book.receivers.owner(id) == row.receiver()));
  }

  private static <T> int[] ranks(Book<T> book, Roll<T> roll) {
    int[] ranks = new int[book.rows.size()];
    Workers.split(
        Workers.worthUsingFor(ranks.length),
        roll.size(),
        (worker, from, to) ->
            IntStream.range(from, to)
                .forEach(member -> {
                  int[] rows = book.arranged(roll, member, roll.rows.get(member).toIntArray());
                  for (int rank = 0; rank < rows.length; rank++) {
                    ranks[rows[rank]] = rank;
                  }
                }));
    return ranks;
  }

  private static <T> int[] capacities(Roll<T> roll) {
    return roll.rules.stream().mapToInt(rule -> ((Quotas<T>) rule).capacity()).toArray();
  }

  @Override
  public void apply(Edits edits, BiConsumer<Integer, Boolean> matched) {
    Transaction<Integer, Integer> changes = live.transaction();
    for (int row : edits.removed().toIntArray()) {
      changes.remove(book.proposers.owner(row), book.receivers.owner(row));
      byPair.remove(pair(row));
      matched.accept(row, false);
    }
    IntOpenHashSet changed = new IntOpenHashSet(edits.added());
    for (Side side : Side.values()) {
      DoubleArrayList prefs = side == Side.PROPOSERS ? proposerPrefs : receiverPrefs;
      prefs.size(book.rows.size());
      edits.added().forEach(row -> prefs.set(row, Double.NaN));
      edits.of(side).forEach(member -> number(book.roll(side), member, prefs, changed));
    }
    edits
        .proposers()
        .forEach(member ->
            changes.proposerCapacity(
                member, ((Quotas<T>) book.proposers.rules.get(member)).capacity()));
    edits
        .receivers()
        .forEach(member ->
            changes.receiverCapacity(
                member, ((Quotas<T>) book.receivers.rules.get(member)).capacity()));
    changed.forEach(row -> {
      changes.put(
          book.proposers.owner(row),
          proposerPrefs.getDouble(row),
          book.receivers.owner(row),
          receiverPrefs.getDouble(row));
      byPair.put(pair(row), row);
    });
    ZSet<Row<Integer, Integer>> change = changes.commit();
    for (long weight : new long[] {-1, 1}) {
      for (Tuple2<Row<Integer, Integer>, Long> entry : change) {
        int row =
            byPair.getOrDefault(RowTable.key(entry._1().proposer(), entry._1().receiver()), -1);
        if (entry._2() == weight && row >= 0) {
          matched.accept(row, weight > 0);
        }
      }
    }
    // A row that takes the place and the preferences of a matched one makes no change there.
    edits
        .added()
        .forEach(row -> {
          if (!edits.removed().isEmpty()
              && live.ofProposer(book.proposers.owner(row)).stream()
                  .anyMatch(held -> held.receiver() == book.receivers.owner(row))) {
            matched.accept(row, true);
          }
        });
  }

  private long pair(int row) {
    return RowTable.key(book.proposers.owner(row), book.receivers.owner(row));
  }

  /**
   * Puts each new row between its neighbours, or numbers the whole list afresh if its numbers no
   * longer fit its order.
   */
  private void number(Roll<T> roll, int member, DoubleArrayList prefs, IntOpenHashSet changed) {
    IntArrayList list = roll.rows.get(member);
    int[] rows = book.arranged(roll, member, list.toIntArray());
    // Kept sorted, the next sort is nearly free.
    list.setElements(rows);
    double last = -Row.PREF_LIMIT / 2;
    boolean fits = true;
    for (int at = 0; fits && at < rows.length; at++) {
      if (Double.isNaN(prefs.getDouble(rows[at]))) {
        double next = at + 1 < rows.length ? prefs.getDouble(rows[at + 1]) : last + 2 * GAP;
        prefs.set(rows[at], at == 0 ? next - GAP : Math.floor((last + next) / 2));
      }
      fits = prefs.getDouble(rows[at]) > last;
      last = prefs.getDouble(rows[at]);
    }
    for (int at = 0; !fits && at < rows.length; at++) {
      prefs.set(rows[at], at * GAP);
      changed.add(rows[at]);
    }
  }
}
