package io.lawful.joins.internal.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The actions that roll back a failed commit. */
public final class UndoLog {
  /** For a run whose state is discarded if it fails. */
  public static final UndoLog NONE = new UndoLog();

  private final List<Runnable> reversals = new ArrayList<>();
  private final List<Runnable> cleanUps = new ArrayList<>();
  private boolean reversible = true;

  private UndoLog() {}

  /**
   * Runs a commit, and rolls it back if it throws.
   *
   * @param onCorruption receives the failure if the state could not be restored
   */
  static <T> T runAtomically(Function<UndoLog, T> commit, Consumer<Throwable> onCorruption) {
    UndoLog log = new UndoLog();
    try {
      T result = commit.apply(log);
      log.reversible = false;
      log.cleanUps.forEach(Runnable::run);
      return result;
    } catch (Throwable failure) {
      if (!log.tryRollBack()) {
        onCorruption.accept(failure);
      }
      throw failure;
    }
  }

  private boolean tryRollBack() {
    try {
      if (reversible) {
        reversals.reversed().forEach(Runnable::run);
        cleanUps.forEach(Runnable::run);
      }
      return reversible;
    } catch (Throwable _) {
      return false;
    }
  }

  /** A log for one task of a parallel phase, which is rolled back and cleaned up with this one. */
  UndoLog fork() {
    if (this == NONE) {
      return this;
    }
    UndoLog child = new UndoLog();
    add(() -> {
      if (!child.reversible) {
        throw new IllegalStateException("A task was interrupted while it changed the state");
      }
      child.reversals.reversed().forEach(Runnable::run);
    });
    afterwards(() -> child.cleanUps.forEach(Runnable::run));
    return child;
  }

  /** Registers the reversal of a change that is about to be made, and that cannot fail halfway. */
  public void add(Runnable reversal) {
    if (this != NONE) {
      reversals.add(reversal);
    }
  }

  /** Makes a change whose reversal is valid only if the change completes. */
  public void mutate(Runnable change, Runnable reversal) {
    add(reversal);
    try {
      change.run();
    } catch (Throwable failure) {
      markIrreversible();
      throw failure;
    }
  }

  /** Sets a map's entry, or removes it if the value is null. */
  public <K, V> void put(Map<K, V> map, K key, @Nullable V value) {
    V previous = map.get(key);
    add(() -> NONE.put(map, key, previous));
    if (value == null) {
      map.remove(key);
    } else {
      map.put(key, value);
    }
  }

  /** Records that a failure interrupted a change to the state. */
  public void markIrreversible() {
    reversible = false;
  }

  /** Runs an action once the commit is applied, and not if it is rolled back. */
  public void afterCommit(Runnable action) {
    AtomicBoolean isRolledBack = new AtomicBoolean();
    add(() -> isRolledBack.set(true));
    afterwards(() -> {
      if (!isRolledBack.get()) {
        action.run();
      }
    });
  }

  /** Runs an action once the commit is applied or rolled back. */
  public void afterwards(Runnable cleanUp) {
    if (this == NONE) {
      cleanUp.run();
    } else {
      cleanUps.add(cleanUp);
    }
  }
}
