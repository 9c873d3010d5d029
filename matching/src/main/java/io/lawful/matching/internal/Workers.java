package io.lawful.matching.internal;

import io.lawful.joins.engine.Engine;
import java.util.Collections;
import java.util.function.Supplier;

/** Splits work over the threads of the solver's engine. */
public final class Workers {
  private static final int ROWS_WORTH_A_THREAD = 50_000;
  // Each worker keeps a counter for every participant, and memory bandwidth runs out before cores
  // do.
  private static final int MOST = 8;

  private static final ScopedValue<Engine> ENGINE = ScopedValue.newInstance();

  private Workers() {}

  /** Runs an action whose passes use this engine, if it runs in this JVM. */
  public static <T> T callOn(Engine engine, Supplier<T> action) {
    return engine.sharesMemory()
        ? ScopedValue.where(ENGINE, engine).call(action::get)
        : action.get();
  }

  private static Engine getEngine() {
    return ENGINE.isBound() ? ENGINE.get() : Engine.embedded();
  }

  /** How many workers a pass over this many rows should use. */
  public static int worthUsingFor(int rows) {
    int cores = Math.min(MOST, getEngine().workers());
    return Math.max(1, Math.min(cores, rows / ROWS_WORTH_A_THREAD));
  }

  /** One worker's share of a range. */
  @FunctionalInterface
  public interface Slice {
    /** Works on {@code from} up to, not including, {@code to}. */
    void run(int worker, int from, int to);
  }

  /** Runs a slice of {@code 0..size} on each worker, and waits for all. */
  public static void split(int workers, int size, Slice slice) {
    if (workers == 1) {
      slice.run(0, 0, size);
      return;
    }
    getEngine()
        .distribute(Collections.nCopies(workers, true))
        .map((worker, done) -> {
          slice.run(
              worker,
              (int) ((long) size * worker / workers),
              (int) ((long) size * (worker + 1) / workers));
          return done;
        })
        .collect();
  }
}
