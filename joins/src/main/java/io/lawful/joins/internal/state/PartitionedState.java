package io.lawful.joins.internal.state;

import io.lawful.algebra.support.Casts;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A state for each partition, created on first use. Different threads may use different partitions.
 */
public final class PartitionedState<T extends State> implements State {
  private final @Nullable Object[] partitions;
  private final IntFunction<T> factory;

  PartitionedState(int partitionCount, IntFunction<T> factory) {
    partitions = new Object[partitionCount];
    this.factory = factory;
  }

  public T get(int partition) {
    Object state = partitions[partition];
    if (state == null) {
      state = factory.apply(partition);
      partitions[partition] = state;
    }
    return Casts.uncheckedCast(state);
  }

  /** The states that have been created. */
  public List<T> listExisting() {
    return IntStream.range(0, partitions.length)
        .filter(partition -> partitions[partition] != null)
        .mapToObj(this::get)
        .toList();
  }

  @Override
  public long getStateSize() {
    return listExisting().stream().mapToLong(State::getStateSize).sum();
  }
}
