package io.lawful.joins.internal.fixpoint;

import io.lawful.algebra.LongOperation;
import io.lawful.algebra.Semigroup;
import io.lawful.joins.internal.data.Column;
import io.lawful.joins.internal.data.KeyHashing;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Fact ids, best value first, under a ⊕ that picks the better of its arguments. */
final class FactPriorityQueue {
  private static final int CHILDREN = 4;

  private final Semigroup<Object> better;
  private final @Nullable LongOperation unboxed;
  // A rank is the value itself if that is unboxed, and otherwise its position here.
  private final List<Object> boxed = new ArrayList<>();
  private long[] ranks = new long[16];
  private int[] ids = new int[16];
  private int size;

  FactPriorityQueue(Semigroup<Object> better) {
    this.better = better;
    unboxed = better.unboxed().getOrNull();
  }

  int size() {
    return size;
  }

  void push(int id, Column values) {
    long rank = unboxed == null ? boxed.size() : values.getHash(id);
    if (unboxed == null) {
      boxed.add(values.get(id));
    }
    ranks = LongArrays.grow(ranks, size + 1);
    ids = IntArrays.grow(ids, size + 1);
    int slot = size++;
    while (slot > 0 && isBetter(rank, ranks[(slot - 1) / CHILDREN])) {
      slot = move((slot - 1) / CHILDREN, slot);
    }
    ranks[slot] = rank;
    ids[slot] = id;
  }

  int peek() {
    return ids[0];
  }

  int pop() {
    int top = ids[0];
    long rank = ranks[--size];
    int slot = 0;
    for (int first = 1; first < size; first = slot * CHILDREN + 1) {
      int best = first;
      for (int child = first + 1; child < Math.min(size, first + CHILDREN); child++) {
        best = isBetter(ranks[child], ranks[best]) ? child : best;
      }
      if (!isBetter(ranks[best], rank)) {
        break;
      }
      slot = move(best, slot);
    }
    move(size, slot);
    if (size == 0) {
      boxed.clear();
    }
    return top;
  }

  private int move(int from, int to) {
    ranks[to] = ranks[from];
    ids[to] = ids[from];
    return from;
  }

  private boolean isBetter(long rank, long other) {
    if (unboxed != null) {
      return unboxed.applyAsLong(rank, other) != other;
    }
    return !KeyHashing.equal(
        better.combine(boxed.get((int) rank), boxed.get((int) other)), boxed.get((int) other));
  }
}
