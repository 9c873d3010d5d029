package io.lawful.algebra.support;

import io.lawful.algebra.Subscription;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;

/**
 * Enqueues changes under a {@link CommitLock}, which fixes their order, and delivers them after its
 * release. Callers hold that lock. {@link Subscription} has the contract.
 */
public final class ChangePublisher<T> {
  private static final int MAX_BACKLOG = 1024;
  // A subscriber that commits must not wait for another subscriber, which may be waiting for it.
  private static final ScopedValue<Boolean> IN_SUBSCRIBER = ScopedValue.newInstance();

  private final CommitLock commitLock;
  private final List<Registration> registrations = new CopyOnWriteArrayList<>();

  private record Notification<T>(T change, long version) {}

  public ChangePublisher(CommitLock commitLock) {
    this.commitLock = commitLock;
  }

  /** The default error handler: the current thread's handler of uncaught exceptions. */
  public static void reportUncaught(Throwable failure) {
    Thread thread = Thread.currentThread();
    Thread.UncaughtExceptionHandler handler = thread.getUncaughtExceptionHandler();
    if (handler != null) {
      handler.uncaughtException(thread, failure);
    }
  }

  /** Registers a subscriber, whose first notification is the snapshot. */
  public Subscription subscribe(
      T snapshot, ObjLongConsumer<? super T> subscriber, Consumer<? super Throwable> errorHandler) {
    Registration registration = new Registration(subscriber, errorHandler);
    registration.enqueue(snapshot);
    registrations.add(registration);
    return registration;
  }

  public boolean hasSubscribers() {
    return !registrations.isEmpty();
  }

  /** Enqueues a change for every subscriber. */
  public void publish(T change) {
    for (Registration registration : registrations) {
      registration.enqueue(change);
    }
  }

  private final class Registration implements Subscription {
    private final ObjLongConsumer<? super T> subscriber;
    private final Consumer<? super Throwable> errorHandler;
    private final Queue<Notification<T>> backlog = new LinkedBlockingQueue<>();
    private final ReentrantLock deliveryLock = new ReentrantLock();
    private volatile boolean closed;

    Registration(ObjLongConsumer<? super T> subscriber, Consumer<? super Throwable> errorHandler) {
      this.subscriber = subscriber;
      this.errorHandler = errorHandler;
    }

    void enqueue(T change) {
      backlog.add(new Notification<>(change, commitLock.getVersion()));
      commitLock.runAfterUnlock(this::deliver);
    }

    private void deliver() {
      try {
        if (backlog.size() > MAX_BACKLOG && !IN_SUBSCRIBER.isBound()) {
          deliveryLock.lock();
          deliverBacklogAndUnlock();
        }
        // If another call holds or awaits the lock, that call delivers the rest.
        while (!backlog.isEmpty()
            && !deliveryLock.isHeldByCurrentThread()
            && !deliveryLock.hasQueuedThreads()
            && deliveryLock.tryLock()) {
          deliverBacklogAndUnlock();
        }
      } catch (Throwable failure) {
        reportFailure(failure);
      }
    }

    private void deliverBacklogAndUnlock() {
      try {
        ScopedValue.where(IN_SUBSCRIBER, true)
            .run(() -> {
              for (int remaining = backlog.size(); remaining > 0; remaining--) {
                Notification<T> next = backlog.poll();
                if (next != null && !closed) {
                  subscriber.accept(next.change(), next.version());
                }
              }
            });
      } catch (Throwable failure) {
        // Before the unlock, so that no other thread delivers a later change.
        closed = true;
        throw failure;
      } finally {
        deliveryLock.unlock();
      }
    }

    @SuppressWarnings("EmptyCatch") // The commit is applied, so its caller must see no failure.
    private void reportFailure(Throwable failure) {
      if (failure instanceof InterruptedException) {
        Thread.currentThread().interrupt();
      }
      try {
        close();
        errorHandler.accept(failure);
      } catch (Throwable _) {
      }
    }

    @Override
    public void close() {
      closed = true;
      registrations.remove(this);
      backlog.clear();
    }
  }
}
