package io.lawful.joins.internal.fixpoint;

import io.lawful.joins.internal.data.Column;
import io.lawful.joins.internal.data.RowBatch;
import it.unimi.dsi.fastutil.booleans.BooleanArrays;
import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** The facts whose changes have not been propagated: in order of change, or best value first. */
final class FactWorklist {
  // While many are pending, a few runners-up are taken with the best, so that each step's fixed
  // cost is
  // shared.
  private static final int MAX_RUNNER_UP_COUNT = 256;
  private static final int PENDING_PER_RUNNER_UP = 64;

  private final Column values;
  private final boolean bestFirst;
  private final FactPriorityQueue heap;
  // Under best first, the facts that tie with the best, which nothing derived can beat.
  private final IntArrayFIFOQueue next = new IntArrayFIFOQueue();
  private final Column best;
  private boolean[] pending = new boolean[0];
  private int size;
  private long singleStepCount;

  FactWorklist(FactStore facts, boolean bestFirst) {
    this.bestFirst = bestFirst;
    values = facts.values;
    heap = new FactPriorityQueue(facts.dioid.addition());
    best = Column.repeating(facts.dioid.one(), 1);
  }

  int size() {
    return size;
  }

  /** Whether a whole batch could be taken without waiting for what the last one derives. */
  boolean hasBatchReady() {
    return next.size() >= RowBatch.TARGET_SIZE;
  }

  void add(int id) {
    pending = BooleanArrays.grow(pending, id + 1);
    if (singleStepCount > 0 || (bestFirst && !values.equalAt(id, best, 0))) {
      heap.push(id, values);
    } else if (bestFirst || !pending[id]) {
      next.enqueue(id);
    }
    size += pending[id] ? 0 : 1;
    pending[id] = true;
  }

  /**
   * Returns only the best fact for this many steps. A cycle that keeps improving then runs alone,
   * and is soon found.
   */
  void probe(long steps) {
    singleStepCount = steps;
    while (!next.isEmpty()) {
      heap.push(next.dequeueInt(), values);
    }
  }

  /** The facts of the next step, of which there must be some. */
  IntArrayList take() {
    IntArrayList taken = new IntArrayList(Math.min(next.size(), RowBatch.TARGET_SIZE));
    while (!next.isEmpty() && taken.size() < RowBatch.TARGET_SIZE) {
      take(next.dequeueInt(), taken);
    }
    if (taken.isEmpty()) {
      while (taken.isEmpty()) {
        take(heap.pop(), taken);
      }
      if (bestFirst) {
        takeRunnersUp(taken);
      }
    }
    if (size == 0 || (singleStepCount > 0 && --singleStepCount == 0)) {
      singleStepCount = 0;
      while (heap.size() > 0) {
        int id = heap.pop();
        if (pending[id]) {
          next.enqueue(id);
        }
      }
    }
    return taken;
  }

  private void takeRunnersUp(IntArrayList taken) {
    best.set(0, values, taken.getInt(0));
    int runnerUpCount = Math.min(MAX_RUNNER_UP_COUNT, size / PENDING_PER_RUNNER_UP);
    while (heap.size() > 0
        && taken.size() < RowBatch.TARGET_SIZE
        && (taken.size() <= runnerUpCount
            || !pending[heap.peek()]
            || values.equalAt(heap.peek(), best, 0))) {
      take(heap.pop(), taken);
    }
  }

  /** A fact is listed again when it improves, and counts only the first time that it comes up. */
  private void take(int id, IntArrayList taken) {
    if (pending[id]) {
      pending[id] = false;
      size--;
      taken.add(id);
    }
  }
}
