package io.lawful.joins.internal.operator;

import io.lawful.algebra.support.ValueFormatter;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.plan.LogicalOperator;
import java.util.BitSet;

/**
 * Consecutive changes of a transaction to one input.
 *
 * @param removals the rows that are deletes, or removals by key; the value of a removal is
 *     meaningless
 */
public record InputChange(LogicalOperator.Input input, RowBatch rows, BitSet removals) {
  public static InputChange ofInserts(LogicalOperator.Input input, RowBatch rows) {
    return new InputChange(input, rows, new BitSet(0));
  }

  /** The changes at {@code selected[from]} up to, not including, {@code selected[to]}. */
  InputChange gather(int[] selected, int from, int to) {
    BitSet selectedRemovals = new BitSet(to - from);
    for (int index = from; !removals.isEmpty() && index < to; index++) {
      if (removals.get(selected[index])) {
        selectedRemovals.set(index - from);
      }
    }
    return new InputChange(input, rows.gather(selected, from, to), selectedRemovals);
  }

  /** The error for a row that deletes an absent row or key. */
  public IllegalArgumentException createAbsenceError(int row) {
    String key = ValueFormatter.format(rows.keys().get(row));
    return new IllegalArgumentException(
        "Cannot delete "
            + (input.keyed()
                ? "the key " + key
                : "the row " + key + " → " + ValueFormatter.format(rows.values().get(row)))
            + ": "
            + input.name()
            + " does not have it");
  }
}
