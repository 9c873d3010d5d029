package io.lawful.algebra.support;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Serializes the commits and reads of one live result, numbers its commits, and rejects all access
 * once its state is corrupt.
 */
public final class CommitLock {
  private static final ScopedValue<CommitLock> COMMIT_OF_WORKER = ScopedValue.newInstance();

  private final ReentrantLock lock = new ReentrantLock();
  private List<Runnable> deferredActions = new ArrayList<>();
  private boolean committing;
  private long version;
  private @Nullable Throwable corruptionCause;

  /** Runs an action under the lock. It may call {@link #commit}. */
  public <T> T callLocked(Supplier<T> action) {
    if (COMMIT_OF_WORKER.isBound() && COMMIT_OF_WORKER.get().equals(this)) {
      throw createReentryError();
    }
    lock.lock();
    try {
      requireUsable();
      return action.get();
    } finally {
      unlock();
    }
  }

  /**
   * Runs a commit under the lock.
   *
   * @param apply applies the commit, or throws and either changes nothing or calls {@link
   *     #markCorrupt}
   * @param publish enqueues the commit's notifications
   */
  public <T> T commit(Supplier<T> apply, Consumer<? super T> publish) {
    return callLocked(() -> {
      T result;
      committing = true;
      try {
        result = apply.get();
      } finally {
        committing = false;
      }
      version++;
      try {
        publish.accept(result);
      } catch (Throwable failure) {
        markCorrupt(failure);
        throw failure;
      }
      return result;
    });
  }

  /** The number of commits. The caller holds the lock. */
  public long getVersion() {
    return version;
  }

  /** Rejects all further access. The caller holds the lock. Allocates no memory. */
  public void markCorrupt(Throwable cause) {
    corruptionCause = cause;
  }

  /** Runs an action on this thread, which holds the lock, once it has released it. */
  void runAfterUnlock(Runnable action) {
    deferredActions.add(action);
  }

  private void requireUsable() {
    if (corruptionCause != null) {
      throw new IllegalStateException(
          "This live result is unusable, because a commit failed and could not be rolled back; create a new one. Cause: "
              + corruptionCause,
          corruptionCause);
    }
    if (committing) {
      throw createReentryError();
    }
  }

  private static IllegalStateException createReentryError() {
    return new IllegalStateException(
        "A function that a commit calls cannot read or change the same live result; a subscriber can");
  }

  /**
   * Runs part of the current commit on another thread, where waiting for the lock would be a
   * deadlock.
   */
  public void runAsWorker(Runnable task) {
    ScopedValue.where(COMMIT_OF_WORKER, this).run(task);
  }

  private void unlock() {
    List<Runnable> actions = List.of();
    try {
      if (lock.getHoldCount() == 1 && !deferredActions.isEmpty()) {
        actions = deferredActions;
        deferredActions = new ArrayList<>();
      }
    } finally {
      lock.unlock();
    }
    actions.forEach(Runnable::run);
  }
}
