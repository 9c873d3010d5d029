package io.lawful.matching.internal.rules;

import io.lawful.algebra.support.Cancellation;
import io.lawful.matching.Side;
import io.lawful.matching.internal.RowTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Semi-naive deferred acceptance under any rules: only those with a new rejection offer again, and
 * only those with a new offer choose again. Here the side that the matching is best for makes the
 * offers.
 */
final class Acceptance<T> {
  private static final int[] NONE = {};

  final Book<T> book;
  final Roll<T> offering;
  final Roll<T> answering;
  final State state;

  /** All that changes. Its inner arrays are replaced and never altered, so a copy is shallow. */
  static final class State implements Serializable {
    BitSet offered = new BitSet();
    BitSet rejected = new BitSet();
    // Each offerer's rows as its rule wants them, once it has offered; and how many leading ones
    // are rejected.
    int[] @Nullable [] lists = new int[0][];
    int[] passed = NONE;
    int[] @Nullable [] held = new int[0][];

    State copy() {
      State copy = new State();
      copy.offered.or(offered);
      copy.rejected.or(rejected);
      copy.lists = lists.clone();
      copy.passed = passed.clone();
      copy.held = held.clone();
      return copy;
    }
  }

  Acceptance(Book<T> book, Side optimalFor, State state) {
    this.book = book;
    this.state = state;
    offering = book.roll(optimalFor);
    answering = book.roll(optimalFor.other());
  }

  /** Makes room for the participants that the book has now. */
  Acceptance<T> sized() {
    if (state.passed.length < offering.size() || state.held.length < answering.size()) {
      state.passed = IntArrays.grow(state.passed, offering.size());
      state.lists = Arrays.copyOf(state.lists, state.passed.length);
      state.held =
          Arrays.copyOf(
              state.held, Math.max(state.held.length, answering.size() + state.held.length / 2));
    }
    return this;
  }

  /** Runs until no offerer has a new offer. */
  void settle(IntArrayList offerers) {
    for (IntArrayList waiting = offerers; !waiting.isEmpty(); ) {
      Cancellation.throwIfInterrupted();
      waiting = reject(answer(offer(waiting)));
    }
  }

  /** The new offers of some offerers. */
  IntArrayList offer(IntArrayList offerers) {
    IntArrayList offers = new IntArrayList();
    IntPredicate open = row -> !state.rejected.get(row);
    for (int i = 0; i < offerers.size(); i++) {
      int member = offerers.getInt(i);
      int[] list = list(member);
      while (state.passed[member] < list.length && !open.test(list[state.passed[member]])) {
        state.passed[member]++;
      }
      book.choose(offering, member, list, state.passed[member], open)
          .forEach(row -> {
            if (!state.offered.get(row)) {
              state.offered.set(row);
              offers.add(row);
            }
          });
    }
    return offers;
  }

  int[] list(int offerer) {
    int[] list = state.lists[offerer];
    if (list == null) {
      list = book.arranged(offering, offerer, offering.rows.get(offerer).toIntArray());
      state.lists[offerer] = list;
    }
    return list;
  }

  /** The rows that are dropped when these offers join those held. */
  IntArrayList answer(IntArrayList offers) {
    IntArrayList dropped = new IntArrayList();
    byOwner(
        answering,
        offers,
        (member, rows) ->
            state.held[member] =
                keep(
                    member,
                    Objects.requireNonNullElse(state.held[member], NONE),
                    rows,
                    dropped::add));
    return dropped;
  }

  /** Those of some offers that would be dropped even if there were no others. */
  IntArrayList hopeless(IntArrayList offers) {
    IntArrayList dropped = new IntArrayList();
    byOwner(
        answering,
        offers,
        (member, rows) -> {
          if (!(answering.rules.get(member) instanceof Quotas<T> stock
              && Quotas.isBest(stock)
              && rows.length <= stock.capacity())) {
            keep(member, NONE, rows, dropped::add);
          }
        });
    return dropped;
  }

  /** What an answerer keeps of what it holds and some more rows. */
  int[] keep(int member, int[] held, int[] more, IntConsumer dropped) {
    int[] pool = Arrays.copyOf(held, held.length + more.length);
    System.arraycopy(more, 0, pool, held.length, more.length);
    int[] kept =
        book.choose(answering, member, book.arranged(answering, member, pool), 0, row -> true)
            .toIntArray();
    int next = 0;
    for (int row : pool) {
      if (next < kept.length && kept[next] == row) {
        next++;
      } else {
        dropped.accept(row);
      }
    }
    return kept;
  }

  /** Records rejections, and gives the offerers that have a new one. */
  IntArrayList reject(IntArrayList rows) {
    IntArrayList offerers = new IntArrayList();
    IntOpenHashSet listed = new IntOpenHashSet();
    rows.forEach(row -> {
      if (!state.rejected.get(row) && listed.add(offering.owner(row))) {
        offerers.add(offering.owner(row));
      }
      state.rejected.set(row);
    });
    return offerers;
  }

  /** The offers that stand. */
  IntStream standing() {
    return state.offered.stream().filter(row -> !state.rejected.get(row));
  }

  private static <T> void byOwner(
      Roll<T> roll, IntArrayList rows, BiConsumer<Integer, int[]> action) {
    long[] keys = new long[rows.size()];
    Arrays.setAll(keys, i -> RowTable.key(roll.owner(rows.getInt(i)), rows.getInt(i)));
    Arrays.sort(keys);
    for (int from = 0, to = 0; from < keys.length; from = to) {
      int member = roll.owner(RowTable.id(keys[from]));
      while (to < keys.length && keys[to] < RowTable.key(member + 1, 0)) {
        to++;
      }
      int[] own = new int[to - from];
      for (int i = 0; i < own.length; i++) {
        own[i] = RowTable.id(keys[from + i]);
      }
      action.accept(member, own);
    }
  }
}
