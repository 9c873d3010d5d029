package io.lawful.joins.internal.runtime;

import io.lawful.algebra.CompleteDistributiveDioid;
import io.lawful.joins.internal.data.BatchKernels;
import io.lawful.joins.internal.data.BatchSource;
import io.lawful.joins.internal.data.Column;
import io.lawful.joins.internal.data.HashAggregator;
import io.lawful.joins.internal.data.KeyIndex;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import java.io.Serializable;
import java.util.function.IntPredicate;

/**
 * One partition's facts.
 *
 * @param facts in each layer, a fact has at most one row; the newest is its value
 * @param delta what the last round added to each fact that it changed
 */
record FixpointPartitionState(LsmIndex facts, long count, MaterializedRows delta)
    implements Serializable {
  static final FixpointPartitionState NOTHING =
      new FixpointPartitionState(LsmIndex.NONE, 0, MaterializedRows.NONE);

  /** The facts after some derivations, in time that follows their number. */
  FixpointPartitionState addDerivations(
      BatchSource derived, CompleteDistributiveDioid<Object> dioid) {
    RowBatch derivedTotals = HashAggregator.of(derived, dioid.addition(), true);
    Column before = findValues(derivedTotals.keys(), dioid.zero());
    Column after = BatchKernels.combine(before, derivedTotals.values(), dioid.addition());
    IntPredicate changed = row -> !after.equalAt(row, before, row);
    RowBatch changedFacts = RowBatch.of(derivedTotals.keys(), after).filter(changed);
    RowBatch old = RowBatch.of(derivedTotals.keys(), before).filter(changed);
    return new FixpointPartitionState(
        facts.with(MaterializedRows.of(changedFacts), rows -> sumByKey(rows, dioid)),
        count + old.size() - old.withoutValue(dioid.zero()).size(),
        MaterializedRows.of(
            RowBatch.of(
                changedFacts.keys(),
                BatchKernels.apply(changedFacts.values(), old.values(), dioid::minus, false))));
  }

  private Column findValues(Column keys, Object zero) {
    Column values = Column.repeating(zero, keys.size());
    for (LazyRowIndex layer : facts.newestFirst().reverse()) {
      // Keys that do not repeat are numbered as their rows are.
      int[] rows = layer.index().keys().findAll(keys);
      Column held = layer.rows.toBatch().values();
      for (int row = 0; row < rows.length; row++) {
        if (rows[row] != KeyIndex.ABSENT) {
          values.set(row, held, rows[row]);
        }
      }
    }
    return values;
  }

  /** One row for each fact. Its values only grew, so their sum is the newest. */
  static MaterializedRows sumByKey(MaterializedRows rows, CompleteDistributiveDioid<Object> dioid) {
    return MaterializedRows.of(HashAggregator.of(rows, dioid.addition(), true));
  }
}
