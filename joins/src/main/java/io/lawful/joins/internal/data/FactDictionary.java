package io.lawful.joins.internal.data;

import java.util.Arrays;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Encodes the rows of one batch run of a recursive set as facts that are pairs of ids, so that the
 * loop's speed depends little on their types. It only grows, so it does not suit a live result.
 * Safe for many threads.
 */
public final class FactDictionary {
  private final ReentrantReadWriteLock lock = new ReentrantReadWriteLock();
  private final KeyIndex keys = new KeyIndex();
  private final KeyIndex values = new KeyIndex();
  // Decided by the first rows. Small numbers need no ids, and equal entities must not replace one
  // another.
  private volatile @Nullable Boolean isEnabled;

  /**
   * As {@link BatchKernels#toFacts}. Threads may call it concurrently once it has been given a row.
   */
  public RowBatch encodeRows(RowBatch rows) {
    if (isEnabled == null) {
      isEnabled =
          rows.keys().isFlat()
              && rows.values().isFlat()
              && !(BatchKernels.holdsSmallNumbers(rows.keys())
                  && BatchKernels.holdsSmallNumbers(rows.values()));
    }
    return BatchKernels.toFacts(
        isEnabled()
            ? RowBatch.of(encode(keys, rows.keys()), encode(values, rows.values().as(true)))
            : rows);
  }

  /** As {@link BatchKernels#fromFacts}. */
  public RowBatch decodeRows(RowBatch facts) {
    RowBatch rows = BatchKernels.fromFacts(facts);
    return isEnabled()
        ? RowBatch.of(decode(keys, rows.keys()), decode(values, rows.values()).as(false))
        : rows;
  }

  /** The plain facts that encoded ones stand for. */
  public RowBatch decodeFacts(RowBatch facts) {
    return isEnabled() ? BatchKernels.toFacts(decodeRows(facts)) : facts;
  }

  private boolean isEnabled() {
    return Boolean.TRUE.equals(isEnabled);
  }

  private Column encode(KeyIndex dictionary, Column column) {
    int[] found = callLocked(lock.readLock(), () -> dictionary.findAll(column));
    long[] ids = new long[found.length];
    int signs = 0;
    for (int row = 0; row < ids.length; row++) {
      ids[row] = found[row];
      signs |= found[row];
    }
    return Column.ofCodes(
        true,
        LongCodec.INT,
        signs >= 0
            ? ids
            : IntStream.of(callLocked(lock.writeLock(), () -> dictionary.addAll(column)))
                .asLongStream()
                .toArray());
  }

  private Column decode(KeyIndex dictionary, Column ids) {
    int[] rows = new int[ids.size()];
    Arrays.setAll(rows, row -> (int) ids.codes[row]);
    return callLocked(lock.readLock(), () -> dictionary.keys().gather(rows, rows.length));
  }

  private static <T> T callLocked(Lock lock, Supplier<T> action) {
    lock.lock();
    try {
      return action.get();
    } finally {
      lock.unlock();
    }
  }
}
