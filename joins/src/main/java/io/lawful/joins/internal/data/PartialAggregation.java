package io.lawful.joins.internal.data;

import io.lawful.algebra.Semigroup;
import io.lawful.algebra.support.TieException;
import java.util.function.Consumer;

/** The combiner that runs before a shuffle. */
public final class PartialAggregation {
  // More partial totals than this leave the cache.
  private static final int MAX_PARTIAL_COUNT = 1 << 18;

  private final Semigroup<Object> semigroup;
  private final Consumer<RowBatch> sink;
  private HashAggregator totals;
  private long rowCount;
  private long batchCount;
  private boolean bypassed;
  private long emittedBatchCount;
  private boolean failed;

  private PartialAggregation(Semigroup<Object> semigroup, Consumer<RowBatch> sink) {
    this.semigroup = semigroup;
    this.sink = sink;
    totals = new HashAggregator(semigroup, true);
  }

  /**
   * Rows that have the same totals, with runs of one key's values combined in order. Rows pass
   * unchanged where keys rarely repeat, or where a partial total overflows or is a tie.
   */
  public static BatchSource combine(BatchSource rows, Semigroup<Object> semigroup) {
    return sink -> {
      PartialAggregation aggregation = new PartialAggregation(semigroup, sink);
      rows.forEach(aggregation::add);
      aggregation.flush();
      if (aggregation.failed) {
        long[] batchIndex = {0};
        rows.forEach(batch -> {
          if (batchIndex[0]++ >= aggregation.emittedBatchCount) {
            sink.accept(batch);
          }
        });
      }
    };
  }

  private void add(RowBatch batch) {
    if (bypassed) {
      sink.accept(batch);
    } else if (!failed) {
      totals.add(batch);
      batchCount++;
      rowCount += batch.size();
      if (totals.size() > MAX_PARTIAL_COUNT) {
        boolean keysRepeat = rowCount >= 2L * totals.size();
        flush();
        bypassed = !keysRepeat && !failed;
      }
    }
  }

  private void flush() {
    if (failed || bypassed) {
      return;
    }
    RowBatch result;
    try {
      result = totals.result();
    } catch (ArithmeticException | TieException _) {
      failed = true;
      return;
    }
    sink.accept(result);
    emittedBatchCount = batchCount;
    totals = new HashAggregator(semigroup, true);
    rowCount = 0;
  }
}
