package io.lawful.joins.internal.runtime;

import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.vavr.Tuple2;
import io.vavr.collection.Traversable;
import io.vavr.control.Try;
import java.util.Collection;
import java.util.Iterator;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Reads a streaming source one row at a time, without letting it block the other sources. */
final class SourceReader {
  // Sources take strict turns, which is deterministic, until a read takes longer than this.
  private static final long TURN_TIMEOUT_MILLIS = 100;

  final PhysicalNode node;
  private final Iterable<Tuple2<Object, Object>> rows;
  private final Semaphore completedReads;
  private @Nullable Iterator<Tuple2<Object, Object>> iterator;
  private @Nullable FutureTask<MaterializedRows> currentRead;
  private boolean hasTimedOut;

  /** Releases a permit after each read. */
  SourceReader(PhysicalNode node, Iterable<Tuple2<Object, Object>> rows, Semaphore completedReads) {
    this.node = node;
    this.rows = rows;
    this.completedReads = completedReads;
  }

  /** Starts a read if none is in progress, and returns whether it has completed. */
  boolean pollRow(boolean isOnlySource) throws InterruptedException {
    FutureTask<MaterializedRows> read = currentRead == null ? startRead(isOnlySource) : currentRead;
    try {
      if (!hasTimedOut) {
        read.get(TURN_TIMEOUT_MILLIS, TimeUnit.MILLISECONDS);
      }
    } catch (TimeoutException | ExecutionException _) {
      hasTimedOut = true;
    }
    return read.isDone();
  }

  private FutureTask<MaterializedRows> startRead(boolean isOnlySource) {
    FutureTask<MaterializedRows> read =
        new FutureTask<>(() -> {
          if (iterator == null) {
            iterator = rows.iterator();
          }
          return MaterializedRows.of(RowBatch.read(iterator, 1));
        });
    currentRead = read;
    if (isOnlySource
        || rows instanceof Collection<?>
        || (rows instanceof Traversable<?> finite && finite.hasDefiniteSize())) {
      read.run();
    } else {
      Thread.startVirtualThread(() -> {
        read.run();
        completedReads.release();
      });
    }
    return read;
  }

  /**
   * The row of the completed read, or no row at the end of the source. Rethrows the source's
   * failure.
   */
  @SuppressWarnings("nullness:dereference.of.nullable") // It follows a successful pollRow.
  MaterializedRows takeRow() {
    Future<MaterializedRows> read = currentRead;
    currentRead = null;
    return read.state() == Future.State.FAILED
        ? Try.<MaterializedRows>failure(read.exceptionNow()).get()
        : read.resultNow();
  }

  void cancel() {
    if (currentRead != null) {
      currentRead.cancel(true);
    }
  }
}
