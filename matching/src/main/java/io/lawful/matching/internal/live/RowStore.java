package io.lawful.matching.internal.live;

import io.lawful.matching.Row;
import io.lawful.matching.internal.Grouping;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Gives rows their ids, reuses the ids of removed ones, and keeps the columns in proportion to the
 * live rows.
 */
final class RowStore<P, R> {
  static final int ABSENT = -1;

  final Party<P> proposers;
  final Party<R> receivers;
  final RowFlags flags = new RowFlags();
  private final IntArrayList freed = new IntArrayList();
  private int used;

  RowStore(Party<P> proposers, Party<R> receivers) {
    this.proposers = proposers;
    this.receivers = receivers;
  }

  /** Makes room for this many rows and an eighth more. */
  void reserve(int rows) {
    int slots = rows + rows / 8 + 8;
    proposers.resizeRows(slots);
    receivers.resizeRows(slots);
    flags.bits = Arrays.copyOf(flags.bits, slots);
  }

  /** A row that is in no list yet. */
  int allocate(Member<P> proposer, double proposerPref, Member<R> receiver, double receiverPref) {
    if (freed.isEmpty() && used == flags.bits.length) {
      Grouping.checkSize(used);
      reserve(used);
    }
    int row = freed.isEmpty() ? used++ : freed.popInt();
    proposers.setRow(row, proposer, proposerPref);
    receivers.setRow(row, receiver, receiverPref);
    flags.bits[row] = 0;
    return row;
  }

  void free(int row) {
    proposers.setRow(row, null, 0);
    receivers.setRow(row, null, 0);
    freed.add(row);
  }

  Row<P, R> get(int row) {
    return new Row<>(
        proposers.owner(row).name,
        proposers.pref(row),
        receivers.owner(row).name,
        receivers.pref(row));
  }

  /** The pair's row or {@link #ABSENT}. Searching the shorter list saves the memory of an index. */
  int find(Member<P> proposer, Member<R> receiver) {
    return proposer.size <= receiver.size
        ? find(proposer, receivers, receiver)
        : find(receiver, proposers, proposer);
  }

  private static <T> int find(Member<?> member, Party<T> partners, Member<T> partner) {
    for (int at = 0; at < member.size; at++) {
      if (partners.owner(member.rows[at]) == partner) {
        return member.rows[at];
      }
    }
    return ABSENT;
  }

  /**
   * Once a third of the ids are free, moves the highest rows into the gaps and gives the memory
   * back.
   */
  void compactIfSparse() {
    if (freed.size() <= used / 3 + 8) {
      return;
    }
    int live = used - freed.size();
    int[] movedTo = new int[used - live];
    for (Member<P> proposer : proposers.members()) {
      for (int at = 0; at < proposer.size; at++) {
        int row = proposer.rows[at];
        if (row >= live) {
          while (freed.topInt() >= live) {
            freed.popInt();
          }
          int gap =
              allocate(proposer, proposers.pref(row), receivers.owner(row), receivers.pref(row));
          flags.bits[gap] = flags.bits[row];
          proposer.rows[at] = gap;
          movedTo[row - live] = gap;
        }
      }
    }
    for (Member<R> receiver : receivers.members()) {
      for (int at = 0; at < receiver.size; at++) {
        if (receiver.rows[at] >= live) {
          receiver.rows[at] = movedTo[receiver.rows[at] - live];
        }
      }
    }
    for (int row = live; row < used; row++) {
      free(row);
    }
    used = live;
    freed.clear();
    freed.trim();
    reserve(live);
  }
}
