package io.lawful.algebra.support;

import java.util.concurrent.CancellationException;

/** Lets a long run be cancelled. */
public final class Cancellation {
  private Cancellation() {}

  public static void throwIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("Interrupted");
    }
  }
}
