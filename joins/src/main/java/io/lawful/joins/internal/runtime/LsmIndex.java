package io.lawful.joins.internal.runtime;

import io.lawful.joins.internal.data.MaterializedRows;
import io.vavr.collection.List;
import java.io.Serializable;
import java.util.function.UnaryOperator;

/**
 * Rows that grow from round to round without being changed or copied, since a task must leave its
 * input alone. Each layer is over twice the size of the next newer one, so a row is indexed O(log
 * n) times.
 */
record LsmIndex(List<LazyRowIndex> newestFirst) implements Serializable {
  static final LsmIndex NONE = new LsmIndex(List.empty());

  /**
   * These rows and some more. Layers that become one go through {@code compact}, the older rows
   * first.
   */
  LsmIndex with(MaterializedRows more, UnaryOperator<MaterializedRows> compact) {
    MaterializedRows rows = more;
    List<LazyRowIndex> older = newestFirst;
    for (; !older.isEmpty() && older.head().rows.size() <= 2 * rows.size(); older = older.tail()) {
      rows = compact.apply(MaterializedRows.concat(java.util.List.of(older.head().rows, rows)));
    }
    return rows.isEmpty() && !older.isEmpty()
        ? this
        : new LsmIndex(older.prepend(new LazyRowIndex(rows)));
  }

  MaterializedRows all() {
    return MaterializedRows.concat(newestFirst.map(layer -> layer.rows).asJava());
  }
}
