package io.lawful.algebra;

/**
 * A subscriber's registration for changes.
 *
 * <p>The subscriber is called outside the result's lock, one change at a time, in commit order. The
 * committing thread calls it before {@code commit} returns, unless it is already running; then the
 * thread that runs it delivers that change too. Commits wait while it is more than 1,024 changes
 * behind.
 *
 * <p>If the subscriber throws, the commit stays applied, the subscription closes, and the throwable
 * goes to its error handler: by default, the thread's handler of uncaught exceptions.
 */
public interface Subscription extends AutoCloseable {
  /** Stops the notifications. */
  @Override
  void close();
}
