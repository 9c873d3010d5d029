package io.lawful.laws.internal.proof;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;

/** A timeout that started when this object was created. */
final class Deadline {
  private final long startNanos = System.nanoTime();
  private final long timeoutNanos;

  Deadline(Duration timeout) {
    timeoutNanos = TimeUnit.NANOSECONDS.convert(timeout);
  }

  long getRemainingNanos() {
    return timeoutNanos - (System.nanoTime() - startNanos);
  }

  /**
   * Returns normally if the proof may continue.
   *
   * @throws Stop.Timeout if the timeout has elapsed
   * @throws CancellationException if the thread is interrupted
   */
  void checkNotExpired() {
    if (Thread.currentThread().isInterrupted()) {
      throw createCancellation();
    }
    if (getRemainingNanos() <= 0) {
      throw new Stop.Timeout();
    }
  }

  static CancellationException createCancellation() {
    return new CancellationException("The proof was interrupted");
  }
}
