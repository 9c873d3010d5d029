package io.lawful.matching.internal.rules;

import io.lawful.matching.Side;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/**
 * Re-solves only what a change can reach, under any lawful rules. Each offer and rejection has the
 * round in which it was made, and rests on earlier ones. A change takes back those that no longer
 * follow from what came before them. What is left is a part of the least fixpoint, from which the
 * solver goes on.
 */
final class Reach<T> implements Upkeep<T> {
  private final Acceptance<T> solver;
  private final Side side;
  private long[] offeredAt = new long[0];
  private long[] rejectedAt = new long[0];
  private long round;

  // Within one change: who must be looked at again, who may have a new offer, and which rows moved.
  private final IntLinkedOpenHashSet doubtedOfferers = new IntLinkedOpenHashSet();
  private final IntLinkedOpenHashSet doubtedAnswerers = new IntLinkedOpenHashSet();
  private IntOpenHashSet waiting = new IntOpenHashSet();
  private IntOpenHashSet moved = new IntOpenHashSet();

  Reach(Book<T> book, Side side) {
    this.side = side;
    solver = new Acceptance<>(book, side, new Acceptance.State());
  }

  @Override
  public void apply(Edits edits, BiConsumer<Integer, Boolean> matched) {
    Acceptance.State state = solver.sized().state;
    offeredAt = LongArrays.grow(offeredAt, solver.book.rows.size());
    rejectedAt = LongArrays.grow(rejectedAt, solver.book.rows.size());
    waiting = new IntOpenHashSet();
    moved = new IntOpenHashSet();
    edits.removed().forEach(this::withdraw);
    edits.of(side).forEach(member -> state.lists[member] = null);
    doubtedOfferers.addAll(edits.of(side));
    // An answerer with the same rule is in doubt only once an offer to it is withdrawn.
    if (edits.changesRules()) {
      doubtedAnswerers.addAll(edits.of(side.other()));
    }
    while (!doubtedOfferers.isEmpty() || !doubtedAnswerers.isEmpty()) {
      if (doubtedOfferers.isEmpty()) {
        answerAgain(doubtedAnswerers.removeFirstInt());
      } else {
        offerAgain(doubtedOfferers.removeFirstInt());
      }
    }
    for (IntArrayList offerers = new IntArrayList(waiting); !offerers.isEmpty(); ) {
      round++;
      IntArrayList offers = solver.offer(offerers);
      IntArrayList rejections = solver.answer(offers);
      offers.forEach(row -> offeredAt[row] = round);
      rejections.forEach(row -> rejectedAt[row] = round);
      moved.addAll(offers);
      moved.addAll(rejections);
      offerers = solver.reject(rejections);
    }
    moved.forEach(row -> matched.accept(row, state.offered.get(row) && !state.rejected.get(row)));
  }

  private void withdraw(int row) {
    if (solver.state.offered.get(row)) {
      solver.state.offered.clear(row);
      solver.state.rejected.clear(row);
      moved.add(row);
      doubtedAnswerers.add(solver.answering.owner(row));
    }
  }

  /**
   * Withdraws each offer that the offerer would not have made, given the rejections that it had by
   * then.
   */
  private void offerAgain(int member) {
    waiting.add(member);
    solver.state.passed[member] = 0;
    byRound(
        solver.offering.rows.get(member),
        (time, offers) -> {
          IntArrayList wanted =
              solver.book.choose(
                  solver.offering,
                  member,
                  solver.list(member),
                  0,
                  row -> !solver.state.rejected.get(row) || rejectedAt[row] >= time);
          offers.intStream().filter(row -> !wanted.contains(row)).forEach(this::withdraw);
        });
  }

  /**
   * Plays an answerer's offers again. A rejection that now comes later, or never, may have led to
   * offers.
   */
  private void answerAgain(int member) {
    Acceptance.State state = solver.state;
    int[][] held = {{}};
    byRound(
        solver.answering.rows.get(member),
        (time, offers) ->
            held[0] =
                solver.keep(
                    member,
                    held[0],
                    offers.toIntArray(),
                    row -> {
                      if (!state.rejected.get(row)) {
                        waiting.add(solver.offering.owner(row));
                        moved.add(row);
                      } else if (rejectedAt[row] < time) {
                        doubtedOfferers.add(solver.offering.owner(row));
                      }
                      state.rejected.set(row);
                      rejectedAt[row] = time;
                    }));
    state.held[member] = held[0];
    for (int row : held[0]) {
      if (state.rejected.get(row)) {
        state.rejected.clear(row);
        doubtedOfferers.add(solver.offering.owner(row));
        moved.add(row);
      }
    }
  }

  private void byRound(IntArrayList rows, BiConsumer<Long, IntArrayList> action) {
    TreeMap<Long, IntArrayList> rounds = new TreeMap<>();
    rows.intStream()
        .filter(solver.state.offered::get)
        .forEach(
            row -> rounds.computeIfAbsent(offeredAt[row], time -> new IntArrayList()).add(row));
    rounds.forEach(action);
  }
}
