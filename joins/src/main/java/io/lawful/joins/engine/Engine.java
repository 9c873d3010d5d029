package io.lawful.joins.engine;

import io.vavr.Function0;
import java.util.List;

/**
 * Runs tasks on partitions. Tasks are deterministic and leave their inputs alone, so an engine may
 * run one again.
 */
public interface Engine {
  /** The default: this JVM, on every core. */
  static Engine embedded() {
    return embedded(Runtime.getRuntime().availableProcessors());
  }

  /** This JVM, on the calling thread and at most {@code workers - 1} threads of the common pool. */
  static Engine embedded(int workers) {
    return new EmbeddedEngine(workers);
  }

  /**
   * For tests. It splits even a few rows into this many partitions, serializes every task and all
   * that moves between tasks, delivers in random order, and feeds each receiver from another run of
   * the sender.
   */
  static Engine adversarial(int partitions, long seed) {
    return new AdversarialEngine(partitions, seed);
  }

  /** How many tasks can run at once. */
  int workers();

  /** How many partitions, at least one, suit this many rows. */
  int partitionsFor(long rows);

  /** Whether tasks share this JVM's heap, so that broadcasting and collecting cost nothing. */
  boolean sharesMemory();

  /** One partition for each of these serializable values. */
  <T> Partitions<T> distribute(List<T> parts);

  /**
   * Partitions that may be another engine's, on this one. By default they come through the calling
   * JVM.
   */
  default <T> Partitions<T> adopt(Partitions<T> parts) {
    return distribute(parts.collect());
  }

  /** A handle by which tasks read one serializable value, which is sent to each JVM once. */
  <T> Function0<T> broadcast(T value);
}
