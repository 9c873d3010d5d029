package io.lawful.joins.internal.data;

import io.lawful.algebra.instances.ZSet;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A change to a multiset of rows: deletes of existing rows, and then inserts. */
public record Delta(MaterializedRows deleted, MaterializedRows inserted) {
  public static final Delta NONE = new Delta(MaterializedRows.NONE, MaterializedRows.NONE);

  public static Delta inserting(MaterializedRows rows) {
    return new Delta(MaterializedRows.NONE, rows);
  }

  public static Delta concat(List<Delta> parts) {
    if (parts.size() == 1) {
      return parts.getFirst();
    }
    List<MaterializedRows> deleted = new ArrayList<>();
    List<MaterializedRows> inserted = new ArrayList<>();
    for (Delta part : parts) {
      deleted.add(part.deleted);
      inserted.add(part.inserted);
    }
    return new Delta(MaterializedRows.concat(deleted), MaterializedRows.concat(inserted));
  }

  public boolean isEmpty() {
    return deleted.isEmpty() && inserted.isEmpty();
  }

  /** The delta rule of a linear operator, which is the operator itself. */
  public Delta mapBatches(Function<RowBatch, RowBatch> function) {
    return new Delta(deleted.mapEagerly(function), inserted.mapEagerly(function));
  }

  /** Whether equal rows of it are always identical. */
  public boolean isFlat() {
    List<RowBatch> batches = deleted.isEmpty() ? inserted.batches() : deleted.batches();
    return batches.isEmpty()
        || (batches.getFirst().keys().isFlat() && batches.getFirst().values().isFlat());
  }

  /** This change without the identical rows that it both deletes and inserts. */
  public Delta net() {
    return cancel(RowIndex.Match.IDENTICAL);
  }

  /** This change without the equal rows that it both deletes and inserts. */
  public Delta netByEquality() {
    return cancel(RowIndex.Match.EQUAL);
  }

  private Delta cancel(RowIndex.Match match) {
    if (deleted.isEmpty() || inserted.isEmpty()) {
      return this;
    }
    RowIndex netDeleted = RowIndex.of(deleted, RowIndex.Layout.EXACT);
    MaterializedRows netInserted =
        inserted
            .mapBatches(batch -> batch.filter(row -> !netDeleted.remove(batch, row, match)))
            .materialize();
    return new Delta(netDeleted.copyRows(), netInserted);
  }

  /** Each row with its net change in count. */
  public <K, V> ZSet<Tuple2<K, V>> toZSet() {
    ZSet<Tuple2<K, V>> change = ZSet.empty();
    for (Tuple2<K, V> row : deleted.<K, V, Tuple2<K, V>>mapRows(Tuple::of)) {
      change = change.add(row, -1);
    }
    for (Tuple2<K, V> row : inserted.<K, V, Tuple2<K, V>>mapRows(Tuple::of)) {
      change = change.add(row, 1);
    }
    return change;
  }
}
