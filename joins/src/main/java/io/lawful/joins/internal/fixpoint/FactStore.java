package io.lawful.joins.internal.fixpoint;

import io.lawful.algebra.CompleteDistributiveDioid;
import io.lawful.algebra.LongOperation;
import io.lawful.joins.internal.data.Column;
import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.data.KeyHashing;
import io.lawful.joins.internal.data.KeyIndex;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.state.UndoLog;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A recursion's facts by id, each with its best value so far. A fact whose value is zero is absent.
 */
final class FactStore {
  // The facts that nothing can raise are marked.
  KeyIndex keys = new KeyIndex();
  Column values = Column.values(0);
  final CompleteDistributiveDioid<Object> dioid;
  private final Column zero;
  private final Column one;
  private final boolean oneIsTop;

  private final @Nullable LongOperation plus;

  // The facts that changed in this step, with their values before it. Nothing is recorded while
  // there
  // were no facts.
  private boolean isTrackingChanges;
  private IntOpenHashSet changedIdSet = new IntOpenHashSet();
  private IntArrayList changed = new IntArrayList();
  private Column before = Column.values(0);
  private Column keysBefore = Column.keys(0);

  FactStore(CompleteDistributiveDioid<Object> dioid, boolean oneIsTop) {
    this.oneIsTop = oneIsTop;
    one = Column.repeating(dioid.one(), 1);
    this.dioid = dioid;
    zero = Column.repeating(dioid.zero(), 1);
    plus = dioid.addition().unboxed().getOrNull();
  }

  /**
   * Some derivations, less those of facts that nothing can raise. Many threads may call this at
   * once.
   */
  RowBatch filterImprovableFacts(RowBatch derived) {
    return keys.filterUnmarked(derived);
  }

  RowBatch withoutZeros(RowBatch rows) {
    return rows.withoutValue(dioid.zero());
  }

  /** Each row's id. A new fact starts at zero. */
  int[] addKeys(Column facts) {
    int[] ids = keys.addAll(facts);
    int added = keys.keys().size() - values.size();
    values.addAll(zero, new int[added], 0, added);
    // A fact that is derived again may have an equal key that differs in a field.
    for (int row = 0, end = isTrackingChanges && !facts.isFlat() ? ids.length : 0;
        row < end;
        row++) {
      if (isZero(ids[row])) {
        recordChange(ids[row]);
        keys.keys().set(ids[row], facts, row);
      }
    }
    return ids;
  }

  boolean isZero(int id) {
    return values.equalAt(id, zero, 0);
  }

  /** Adds a derived value to a fact, and says whether that changed it. */
  boolean raise(int id, Column derived, int row) {
    if (values.equalAt(id, derived, row) || keys.isMarked(id) || !add(id, derived, row)) {
      return false;
    }
    if (oneIsTop && values.equalAt(id, one, 0)) {
      keys.setMarked(id, true);
    }
    return true;
  }

  private boolean add(int id, Column derived, int row) {
    if (plus != null && values.holdsLongs() && derived.holdsLongs()) {
      long sum = plus.applyAsLong(values.getHash(id), derived.getHash(row));
      if (sum == values.getHash(id)) {
        return false;
      }
      recordChange(id);
      values.setLong(id, sum);
      return true;
    }
    if (isZero(id)) {
      recordChange(id);
      values.set(id, derived, row);
      return true;
    }
    Object sum = dioid.plus(values.get(id), derived.get(row));
    if (KeyHashing.equal(sum, values.get(id))) {
      return false;
    }
    recordChange(id);
    values.set(id, sum);
    return true;
  }

  void clear(int id) {
    recordChange(id);
    values.set(id, zero, 0);
    keys.setMarked(id, false);
  }

  private void recordChange(int id) {
    if (isTrackingChanges && changedIdSet.add(id)) {
      changed.add(id);
      before.add(values, id);
      keysBefore.add(keys.keys(), id);
    }
  }

  /** The rows of some facts. */
  RowBatch getRows(IntArrayList ids) {
    return RowBatch.of(
        keys.keys().gather(ids.elements(), ids.size()), values.gather(ids.elements(), ids.size()));
  }

  /**
   * Starts a step. If it is undone, each fact that it changed gets its value back, and is passed to
   * {@code restored}.
   */
  void begin(UndoLog undo, IntConsumer restored) {
    isTrackingChanges = keys.keys().size() > 0;
    clearChanges();
    undo.add(() -> {
      IntArrayList ids = listChangedIds();
      for (int i = 0; i < ids.size(); i++) {
        values.set(ids.getInt(i), isTrackingChanges ? before : zero, isTrackingChanges ? i : 0);
        if (isTrackingChanges) {
          keys.keys().set(ids.getInt(i), keysBefore, i);
        }
        keys.setMarked(ids.getInt(i), false);
        restored.accept(ids.getInt(i));
      }
    });
  }

  private void clearChanges() {
    changedIdSet = new IntOpenHashSet(0);
    changed = new IntArrayList();
    before = Column.values(0);
    keysBefore = Column.keys(0);
  }

  private IntArrayList listChangedIds() {
    return isTrackingChanges
        ? changed
        : IntArrayList.wrap(IntStream.range(0, values.size()).toArray());
  }

  /** Frees the ids of the facts that the step left absent. */
  void removeAbsentFacts() {
    listChangedIds()
        .forEach(id -> {
          if (isZero(id)) {
            keys.remove(id);
          }
        });
  }

  /** Renumbers the facts from 0, and returns their previous ids. */
  int[] compact() {
    int[] ids = IntStream.range(0, values.size()).filter(id -> !isZero(id)).toArray();
    KeyIndex compacted = new KeyIndex();
    compacted.addAll(keys.keys().gather(ids, ids.length));
    for (int id = 0; id < ids.length; id++) {
      compacted.setMarked(id, keys.isMarked(ids[id]));
    }
    values = values.gather(ids, ids.length);
    keys = compacted;
    clearChanges();
    return ids;
  }

  /** What the step changed. */
  Delta getChange() {
    RowBatch after = getRows(listChangedIds());
    IntPredicate differs =
        row ->
            !isTrackingChanges
                || !before.isIdenticalAt(row, after.values(), row)
                || !keysBefore.isIdenticalAt(row, after.keys(), row);
    MaterializedRows deleted =
        isTrackingChanges
            ? MaterializedRows.of(withoutZeros(RowBatch.of(keysBefore, before).filter(differs)))
            : MaterializedRows.NONE;
    return new Delta(deleted, MaterializedRows.of(withoutZeros(after.filter(differs))));
  }
}
