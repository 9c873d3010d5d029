package io.lawful.matching.cli.output;

import io.lawful.matching.cli.input.MarketLoader;
import java.io.PrintWriter;
import java.util.function.IntSupplier;

/**
 * Standard error: messages and, on a terminal, a line of progress once a run has taken a second.
 */
public final class ProgressReporter implements AutoCloseable, MarketLoader.Listener {
  private static final long TICK_MILLIS = 250;
  private static final long QUIET_TICKS = 4;

  final boolean isTerminal;
  private final PrintWriter messages;
  private final java.util.Timer timer = new java.util.Timer(true);
  private String phase = "";
  private IntSupplier rowCount = () -> 0;
  private long ticks;
  private boolean shown;

  private ProgressReporter(PrintWriter messages, boolean isTerminal) {
    this.messages = messages;
    this.isTerminal = isTerminal;
  }

  public static ProgressReporter open(PrintWriter messages, boolean isTerminal) {
    ProgressReporter progress = new ProgressReporter(messages, isTerminal);
    if (isTerminal) {
      progress.timer.schedule(
          new java.util.TimerTask() {
            @Override
            public void run() {
              progress.tick();
            }
          },
          TICK_MILLIS,
          TICK_MILLIS);
    }
    return progress;
  }

  /** Names what is being done; nothing is shown for the empty text. */
  public synchronized void setPhase(String description) {
    erase();
    phase = description;
    rowCount = () -> 0;
  }

  @Override
  public synchronized void setRowCounter(IntSupplier count) {
    rowCount = count;
  }

  synchronized void tick() {
    if (++ticks >= QUIET_TICKS && !phase.isEmpty()) {
      erase();
      messages.print(
          phase
              + (rowCount.getAsInt() > 0 ? ", " + rowCount.getAsInt() + " rows" : "")
              + ", "
              + ticks * TICK_MILLIS / 1000
              + " s");
      messages.flush();
      shown = true;
    }
  }

  private void erase() {
    if (shown) {
      messages.print("\r\033[K");
      messages.flush();
      shown = false;
    }
  }

  @Override
  public synchronized void printMessage(String message) {
    erase();
    messages.println(message);
  }

  @Override
  public void close() {
    timer.cancel();
    setPhase("");
  }
}
