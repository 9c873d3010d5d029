package io.lawful.joins.internal.data;

import io.lawful.joins.JoinKind;
import io.lawful.joins.JoinSide;
import io.vavr.Function1;
import io.vavr.Function2;
import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/**
 * The functions that produce a join's output, and its probe loop.
 *
 * @param keyUse what the functions do with the join key
 * @param onMatch takes the left and the right rows of some matches, side by side
 * @param onLeftOnly takes left rows that have no match or, in a semi join, that have one
 * @param onRightOnly takes right rows that have no match
 */
public record JoinKernel(
    JoinKind kind,
    KeyUse keyUse,
    Function2<RowBatch, RowBatch, RowBatch> onMatch,
    Function1<RowBatch, RowBatch> onLeftOnly,
    Function1<RowBatch, RowBatch> onRightOnly)
    implements Serializable {
  /** What becomes of the join key. */
  public enum KeyUse {
    /** The output has it. */
    KEPT,
    /** The output has another key, which may depend on it. */
    REPLACED,
    /** It is not read, so matches are not given it. */
    IGNORED
  }

  public static JoinKernel inner(KeyUse keyUse, Function2<RowBatch, RowBatch, RowBatch> onMatch) {
    return new JoinKernel(JoinKind.INNER, keyUse, onMatch, left -> left, right -> right);
  }

  /** A join whose output is left rows. */
  public static JoinKernel filtering(JoinKind kind) {
    return new JoinKernel(kind, KeyUse.KEPT, (left, _) -> left, left -> left, right -> right);
  }

  public boolean keepsKeys() {
    return keyUse == KeyUse.KEPT;
  }

  /**
   * The join kernel: pairs a batch of one side with the index of the other, whose {@link
   * KeyIndex#findAll} gave the ids.
   */
  public void match(
      JoinSide side, RowBatch probe, int[] ids, RowIndex other, Consumer<RowBatch> sink) {
    if (!kind.emitsPairs()) {
      return;
    }
    int capacity =
        other.hasOneRowPerKey()
            ? ids.length
            : (int) Math.min(RowBatch.TARGET_SIZE, countPairs(ids, other));
    int[] rows = new int[capacity];
    int[] positions = new int[capacity];
    int count = 0;
    if (other.hasOneRowPerKey()) {
      for (int row = 0; row < ids.length; row++) {
        rows[count] = row;
        positions[count] = ids[row];
        count += ~ids[row] >>> 31;
      }
      emit(side, count == ids.length ? probe : gather(probe, rows, count), other, positions, sink);
      return;
    }
    for (int row = 0; row < ids.length; row++) {
      if (ids[row] != KeyIndex.ABSENT) {
        int start = other.getStart(ids[row]);
        for (int position = start, end = start + other.getRowCount(ids[row]);
            position < end;
            position++) {
          rows[count] = row;
          positions[count++] = position;
          if (count == capacity) {
            emit(side, gather(probe, rows, count), other, positions, sink);
            count = 0;
          }
        }
      }
    }
    if (count > 0) {
      emit(side, gather(probe, rows, count), other, positions, sink);
    }
  }

  private RowBatch gather(RowBatch probe, int[] rows, int count) {
    return keyUse != KeyUse.IGNORED
        ? probe.gather(rows, count)
        : probe.mapFields(Column.truths(true, count), field -> field.gather(rows, count));
  }

  private static long countPairs(int[] ids, RowIndex other) {
    long pairs = 0;
    for (int id : ids) {
      pairs += other.getRowCount(id);
    }
    return pairs;
  }

  private void emit(
      JoinSide side, RowBatch probed, RowIndex other, int[] positions, Consumer<RowBatch> sink) {
    if (probed.size() > 0) {
      RowBatch found = other.gather(probed.keys(), positions, probed.size());
      emitUnlessEmpty(
          side == JoinSide.LEFT ? onMatch.apply(probed, found) : onMatch.apply(found, probed),
          sink);
    }
  }

  /** Whether a side's rows are output alone: without a match or, in a semi join, with one. */
  public boolean emitsSingleRows(JoinSide side) {
    return kind.keepsUnmatched(side) || (kind == JoinKind.SEMI && side == JoinSide.LEFT);
  }

  /** Outputs those rows of a side that are output alone, given which have a match. */
  public void selectSingleRows(
      JoinSide side, RowBatch rows, IntPredicate hasMatch, Consumer<RowBatch> sink) {
    if (emitsSingleRows(side)) {
      emitSingleRows(side, rows.filter(kind == JoinKind.SEMI ? hasMatch : hasMatch.negate()), sink);
    }
  }

  /** Outputs rows that are known to be output alone. */
  public void emitSingleRows(JoinSide side, RowBatch rows, Consumer<RowBatch> sink) {
    if (rows.size() > 0) {
      emitUnlessEmpty((side == JoinSide.LEFT ? onLeftOnly : onRightOnly).apply(rows), sink);
    }
  }

  private static void emitUnlessEmpty(RowBatch rows, Consumer<RowBatch> sink) {
    if (rows.size() > 0) {
      sink.accept(rows);
    }
  }
}
