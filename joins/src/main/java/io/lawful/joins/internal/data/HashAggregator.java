package io.lawful.joins.internal.data;

import io.lawful.algebra.Accumulator;
import io.lawful.algebra.LongOperation;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.support.TieException;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The aggregate: each key's values combined in the order in which they come. */
public final class HashAggregator {

  private final KeyIndex keys = new KeyIndex();
  private final Semigroup<Object> semigroup;
  private final boolean associative;
  private final @Nullable LongOperation unboxed;
  // A key's total while it is unboxed or has had one value, and always if values cannot be
  // regrouped.
  private final Column totals = Column.values(0);
  private final List<@Nullable Accumulator<Object>> accumulators = new ArrayList<>();
  // The values before those in totals, for a key whose packed total could not be combined with the
  // next value.
  private final Int2ObjectOpenHashMap<Accumulator<Object>> prefixes =
      new Int2ObjectOpenHashMap<>(0);

  /** Uses the semigroup's optimized overrides only if it may be taken to be associative. */
  public HashAggregator(Semigroup<Object> semigroup, boolean associative) {
    this.semigroup = semigroup;
    this.associative = associative;
    unboxed = associative ? semigroup.unboxed().getOrNull() : null;
  }

  /** The total of each key in these rows. */
  public static RowBatch of(BatchSource rows, Semigroup<Object> semigroup, boolean associative) {
    HashAggregator totals = new HashAggregator(semigroup, associative);
    rows.forEach(totals::add);
    return totals.result();
  }

  public int size() {
    return totals.size();
  }

  public void add(RowBatch batch) {
    int[] ids = keys.addAll(batch.keys());
    Column values = batch.values();
    LongOperation operation =
        values.holdsLongs() && (totals.size() == 0 || totals.holdsLongs()) ? unboxed : null;
    for (int row = 0; row < ids.length; row++) {
      int id = ids[row];
      try {
        if (id == totals.size()) {
          totals.add(values, row);
        } else if (operation != null) {
          totals.codes[id] = operation.applyAsLong(totals.codes[id], values.codes[row]);
        } else if (!associative || totals.isPacked()) {
          totals.set(id, semigroup.combine(totals.get(id), values.get(row)));
        } else {
          accumulate(id, values.get(row));
        }
      } catch (ArithmeticException | TieException failure) {
        if (!associative || !totals.isPacked()) {
          throw failure;
        }
        prefixes.put(id, takePrefix(id));
        totals.set(id, values, row);
      }
    }
  }

  /** An accumulator of all of a key's values so far. */
  private Accumulator<Object> takePrefix(int id) {
    if (!prefixes.containsKey(id)) {
      return semigroup.accumulator(totals.get(id));
    }
    Accumulator<Object> prefix = prefixes.remove(id);
    prefix.add(totals.get(id));
    return prefix;
  }

  private void accumulate(int id, Object value) {
    while (accumulators.size() <= id) {
      accumulators.add(null);
    }
    Accumulator<Object> total = accumulators.get(id);
    if (total == null) {
      total = takePrefix(id);
      accumulators.set(id, total);
    }
    total.add(value);
  }

  /** One row for each key, in order of first appearance. Nothing may be added afterwards. */
  public RowBatch result() {
    for (int id = 0; id < accumulators.size(); id++) {
      Accumulator<Object> total = accumulators.get(id);
      if (total != null) {
        totals.set(id, total.result());
      }
    }
    for (int id : prefixes.keySet().toIntArray()) {
      totals.set(id, takePrefix(id).result());
    }
    return RowBatch.of(keys.keys(), totals);
  }
}
