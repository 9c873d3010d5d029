package io.lawful.joins.engine;

import java.util.ArrayList;
import java.util.List;

/**
 * The partitions that a run or a round caches on an engine, which are released when it is closed.
 */
public final class CacheScope implements AutoCloseable {
  private final List<Partitions<?>> cached = new ArrayList<>();

  /** Takes the ownership of cached partitions, and returns them. */
  public <T> Partitions<T> add(Partitions<T> partitions) {
    cached.add(partitions);
    return partitions;
  }

  /** Releases partitions now, if this scope owns them. */
  public void release(Partitions<?> partitions) {
    if (cached.remove(partitions)) {
      partitions.release();
    }
  }

  /** Moves partitions to another scope, if this one owns them. */
  public void transferOwnership(Partitions<?> partitions, CacheScope target) {
    if (cached.remove(partitions)) {
      target.add(partitions);
    }
  }

  @Override
  public void close() {
    cached.forEach(Partitions::release);
    cached.clear();
  }
}
