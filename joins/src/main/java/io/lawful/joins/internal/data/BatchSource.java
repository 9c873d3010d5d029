package io.lawful.joins.internal.data;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Rows that can be read any number of times, batch by batch, and may be computed as they are read.
 */
@FunctionalInterface
public interface BatchSource {
  /** Passes on batches that nobody changes afterwards. */
  void forEach(Consumer<RowBatch> sink);

  default long size() {
    long[] rows = {0};
    forEach(batch -> rows[0] += batch.size());
    return rows[0];
  }

  /** These rows, computed now and stored. */
  default MaterializedRows materialize() {
    List<RowBatch> batches = new ArrayList<>();
    forEach(batch -> {
      if (batch.size() > 0) {
        batches.add(batch);
      }
    });
    return new MaterializedRows(batches);
  }

  /** These rows, with a function applied to each batch as it is read. */
  default BatchSource mapBatches(Function<RowBatch, RowBatch> step) {
    return sink ->
        forEach(batch -> {
          if (batch.size() > 0) {
            sink.accept(step.apply(batch));
          }
        });
  }
}
