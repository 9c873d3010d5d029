package io.lawful.joins.engine;

import io.lawful.algebra.support.Serialization;
import io.lawful.joins.internal.data.KeyHashing;
import io.vavr.Function0;
import io.vavr.Function1;
import io.vavr.Function2;
import io.vavr.control.Option;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * An engine that serializes, reorders and retries as much as a cluster may. See {@link
 * Engine#adversarial}.
 */
record AdversarialEngine(int workers, long seed) implements Engine, Serializable {
  private static final int ATTEMPTS = 2;

  AdversarialEngine {
    if (workers < 1) {
      throw new IllegalArgumentException("partitions must be >= 1, but was " + workers);
    }
  }

  @Override
  public int partitionsFor(long rows) {
    return workers;
  }

  @Override
  public boolean sharesMemory() {
    return false;
  }

  @Override
  public <T> Partitions<T> distribute(List<T> parts) {
    List<T> copies = parts.stream().map(Serialization::copy).toList();
    return new RetriedPartitions<>(seed, copies.size(), (i, attempt) -> copies.get(i));
  }

  @Override
  public <T> Partitions<T> adopt(Partitions<T> parts) {
    return parts instanceof RetriedPartitions<T> ? parts : Engine.super.adopt(parts);
  }

  @Override
  public <T> Function0<T> broadcast(T value) {
    return () -> value;
  }

  /**
   * Its values are a function of the partition and of the attempt, which decides the order of
   * deliveries.
   */
  private record RetriedPartitions<T>(long seed, int count, BiFunction<Integer, Integer, T> part)
      implements Partitions<T> {

    @Override
    public <U> Partitions<U> map(Function2<Integer, T, U> task) {
      Function2<Integer, T, U> shipped = Serialization.copy(task);
      return new RetriedPartitions<>(
          seed, count, (i, attempt) -> shipped.apply(i, part.apply(i, attempt)));
    }

    @Override
    public <U, R> Partitions<R> zip(Partitions<U> other, Function2<T, U, R> task) {
      if (other.count() != count) {
        throw new IllegalArgumentException(
            "Cannot zip " + count + " partitions with " + other.count());
      }
      Function2<T, U, R> shipped = Serialization.copy(task);
      return new RetriedPartitions<>(
          seed,
          count,
          (i, attempt) ->
              shipped.apply(
                  part.apply(i, attempt), ((RetriedPartitions<U>) other).part.apply(i, attempt)));
    }

    @Override
    public Partitions<T> concat(Partitions<T> other) {
      return new RetriedPartitions<>(
          seed,
          count + other.count(),
          (i, attempt) ->
              i < count
                  ? part.apply(i, attempt)
                  : ((RetriedPartitions<T>) other).part.apply(i - count, attempt));
    }

    @Override
    public <U> Partitions<List<U>> exchange(int targetCount, Function1<T, Map<Integer, U>> split) {
      Function1<T, Map<Integer, U>> shipped = Serialization.copy(split);
      RetriedPartitions<Map<Integer, U>> sent =
          new RetriedPartitions<Map<Integer, U>>(
                  seed, count, (i, attempt) -> new HashMap<>(shipped.apply(part.apply(i, attempt))))
              .materialize();
      return new RetriedPartitions<>(
          seed + 1,
          targetCount,
          (target, attempt) -> {
            List<U> blocks = new ArrayList<>();
            for (int sender = 0; sender < count; sender++) {
              // A recomputed receiver reads recomputed senders, as after the loss of an executor.
              // Readers alternate attempts by cell, which a plain cell term would cancel.
              int senderAttempt = (target / ATTEMPTS + sender + attempt) % ATTEMPTS;
              Option.of(sent.part.apply(sender, senderAttempt).get(target)).forEach(blocks::add);
            }
            Collections.shuffle(
                blocks,
                new Random(
                    KeyHashing.mix(KeyHashing.combine(seed, (long) target * ATTEMPTS + attempt))));
            return blocks;
          });
    }

    @Override
    public List<T> collect() {
      return IntStream.range(0, count)
          .mapToObj(i -> Serialization.copy(part.apply(i, i % ATTEMPTS)))
          .toList();
    }

    @Override
    public RetriedPartitions<T> materialize() {
      List<T> runs =
          IntStream.range(0, count * ATTEMPTS)
              .mapToObj(run -> Serialization.copy(part.apply(run / ATTEMPTS, run % ATTEMPTS)))
              .toList();
      return new RetriedPartitions<>(seed, count, new CachedAttempts<>(runs));
    }

    @Override
    public void release() {
      if (part instanceof CachedAttempts<T> kept) {
        kept.runs = List.of();
      }
    }
  }

  private static final class CachedAttempts<T> implements BiFunction<Integer, Integer, T> {
    private List<T> runs;

    CachedAttempts(List<T> runs) {
      this.runs = runs;
    }

    @Override
    public T apply(Integer partition, Integer attempt) {
      if (runs.isEmpty()) {
        throw new IllegalStateException("These partitions were read after their release");
      }
      return runs.get(partition * ATTEMPTS + attempt);
    }
  }
}
