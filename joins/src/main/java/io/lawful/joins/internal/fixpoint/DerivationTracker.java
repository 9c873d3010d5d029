package io.lawful.joins.internal.fixpoint;

import io.lawful.algebra.support.Cancellation;
import io.lawful.joins.internal.data.BatchKernels;
import io.lawful.joins.internal.data.Column;
import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.data.KeyIndex;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.data.RowIndex;
import io.lawful.joins.internal.state.TransactionalRowIndex;
import io.lawful.joins.internal.state.UndoLog;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Keeps every derivation of a recursion's facts, so that deletes can invalidate facts and derive
 * them again.
 *
 * <p>In general a fact is retracted with any of its derivations, since the others may depend on it.
 * If ⊕ picks and ⊗ never improves a value, a fact counts the derivations that it had when it was
 * propagated, which depend only on earlier facts, and stays while any of those may remain.
 */
final class DerivationTracker {
  private final FactStore facts;
  private final boolean counted;
  private final TransactionalRowIndex all = new TransactionalRowIndex(RowIndex.Layout.EXACT);
  private long[] propagatedAt = new long[0];
  private int[] support = new int[0];
  private long clock;

  DerivationTracker(FactStore facts, boolean counted) {
    this.facts = facts;
    this.counted = counted;
  }

  void record(Delta derived, UndoLog undo) {
    all.apply(derived, undo);
  }

  long getStateSize() {
    return all.getStateSize();
  }

  /** Follows {@link FactStore#compact}. */
  void compact(int[] previousIds) {
    long[] times = propagatedAt;
    int[] counts = support;
    propagatedAt = IntStream.of(previousIds).mapToLong(id -> times[id]).toArray();
    support = IntStream.of(previousIds).map(id -> counts[id]).toArray();
  }

  /** Records that the rule is about to receive these facts. */
  void recordPropagation(IntArrayList ids, UndoLog undo) {
    propagatedAt = LongArrays.grow(propagatedAt, facts.values.size());
    support = IntArrays.grow(support, facts.values.size());
    clock += counted ? 1 : 0;
    for (int i = 0; counted && i < ids.size(); i++) {
      int id = ids.getInt(i);
      set(id, clock, all.getRows().countEqual(facts.keys.keys(), id, facts.values), undo);
    }
  }

  private void set(int id, long time, int count, UndoLog undo) {
    long oldTime = propagatedAt[id];
    int oldCount = support[id];
    undo.add(() -> {
      propagatedAt[id] = oldTime;
      support[id] = oldCount;
    });
    propagatedAt[id] = time;
    support[id] = count;
  }

  /**
   * Retracts every fact that may depend on deleted derivations, in the order in which they were
   * propagated.
   *
   * @param rule gives the derivations that go with some facts
   * @param cleared receives each retracted fact
   * @return the derivations from which to continue
   */
  MaterializedRows retract(
      Delta derived, UnaryOperator<Delta> rule, IntConsumer cleared, UndoLog undo) {
    record(derived, undo);
    TreeMap<Long, RowBatch> retractedByTime = new TreeMap<>();
    KeyIndex retractedKeys = new KeyIndex();
    MaterializedRows lost = derived.deleted();
    IntPredicate isIndependent = id -> false;
    while (true) {
      for (RowBatch batch : lost.batches()) {
        int[] ids = facts.keys.findAll(batch.keys());
        for (int row = 0; row < ids.length; row++) {
          int id = ids[row];
          if (id != KeyIndex.ABSENT
              && !facts.isZero(id)
              && (!counted
                  || (facts.values.equalAt(id, batch.values(), row)
                      && !isIndependent.test(id)
                      && decrementSupport(id, undo)))) {
            RowBatch fact =
                retractedByTime.computeIfAbsent(
                    propagatedAt[id], time -> RowBatch.createWithCapacity(1));
            fact.keys().add(batch.keys(), row);
            fact.values().add(facts.values, id);
            retractedKeys.add(batch.keys(), row);
            facts.clear(id);
            cleared.accept(id);
          }
        }
      }
      Map.Entry<Long, RowBatch> earliest = retractedByTime.pollFirstEntry();
      if (earliest == null) {
        break;
      }
      Cancellation.throwIfInterrupted();
      Column best =
          Column.repeating(
              BatchKernels.reduce(earliest.getValue().values(), facts.dioid.addition()), 1);
      // A derivation is no better than its premises. One that is as good counts only for a fact
      // settled after
      // them.
      isIndependent =
          id -> propagatedAt[id] <= earliest.getKey() && facts.values.equalAt(id, best, 0);
      Delta more =
          rule.apply(new Delta(MaterializedRows.of(earliest.getValue()), MaterializedRows.NONE));
      record(more, undo);
      lost = more.deleted();
    }
    if (retractedKeys.size() == 0) {
      return derived.inserted();
    }
    derived.inserted().forEach(batch -> retractedKeys.addAll(batch.keys()));
    return MaterializedRows.of(
        all.getRows().copyRows(all.getRows().keys().findAll(retractedKeys.keys())));
  }

  /** Whether a fact has lost its last support. */
  private boolean decrementSupport(int id, UndoLog undo) {
    set(id, propagatedAt[id], support[id] - 1, undo);
    return support[id] <= 0;
  }
}
