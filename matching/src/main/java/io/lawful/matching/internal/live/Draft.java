package io.lawful.matching.internal.live;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;

/** What a commit will do to one participant, worked out before anything changes. */
final class Draft<T> {
  final Member<T> member;
  final int index;
  int statedCapacity;

  /** The step of the transaction that last removed this participant, or 0. */
  int removedAt;

  final IntArrayList leaving = new IntArrayList(0);
  final IntArrayList entering = new IntArrayList(0);
  private int[] leavingAt = IntArrays.EMPTY_ARRAY;
  private int[] enteringAt = IntArrays.EMPTY_ARRAY;

  Draft(Member<T> member, int index) {
    this.member = member;
    this.index = index;
    statedCapacity = member.statedCapacity();
  }

  /**
   * Finds where rows leave and enter the list. The ranking runs the user's code, so this must
   * change nothing.
   */
  void locate(IntComparator ranking) {
    leavingAt = positions(leaving, ranking);
    enteringAt = positions(entering, ranking);
    int gone = 0;
    for (int i = 0; i < enteringAt.length; i++) {
      while (gone < leavingAt.length && leavingAt[gone] < enteringAt[i]) {
        gone++;
      }
      enteringAt[i] -= gone;
    }
  }

  private int[] positions(IntArrayList rows, IntComparator ranking) {
    IntArrays.mergeSort(rows.elements(), 0, rows.size(), ranking);
    int[] positions = new int[rows.size()];
    for (int i = 0; i < positions.length; i++) {
      int found = IntArrays.binarySearch(member.rows, 0, member.size, rows.getInt(i), ranking);
      positions[i] = found >= 0 ? found : -found - 1;
    }
    return positions;
  }

  /**
   * Rewrites the list in one pass, however many rows change, and marks the new rows inside the
   * cutoff.
   */
  void apply(RowFlags flags, int inside) {
    member.stateCapacity(statedCapacity);
    member.removeAt(leavingAt);
    int insideCutoff = member.insertAt(enteringAt, entering.elements());
    for (int i = 0; i < insideCutoff; i++) {
      flags.set(entering.getInt(i), inside);
    }
  }
}
