package io.lawful.joins.engine;

import io.lawful.algebra.support.Cancellation;
import io.vavr.Function0;
import io.vavr.Function1;
import io.vavr.Function2;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The engine in this JVM. */
record EmbeddedEngine(int workers) implements Engine {
  // A partition of this many rows is worth a thread, and its index fits in a core's cache.
  private static final int ROWS_PER_PARTITION = 80_000;
  private static final int MAX_PARTITION_COUNT = 512;

  EmbeddedEngine {
    if (workers < 1) {
      throw new IllegalArgumentException("workers must be >= 1, but was " + workers);
    }
  }

  @Override
  public int partitionsFor(long rows) {
    return (int) Math.max(1, Math.min(MAX_PARTITION_COUNT, rows / ROWS_PER_PARTITION));
  }

  @Override
  public boolean sharesMemory() {
    return true;
  }

  @Override
  public <T> Partitions<T> distribute(List<T> parts) {
    return new LazyPartitions<>(this, parts.size(), parts::get);
  }

  @Override
  public <T> Function0<T> broadcast(T value) {
    return () -> value;
  }

  /**
   * The caller runs tasks too, and waits only for those that have started, so a busy pool cannot
   * block it.
   */
  private <T> List<T> runAll(int count, IntFunction<T> task) {
    if (count == 1) {
      return List.of(task.apply(0));
    }
    java.util.concurrent.atomic.AtomicReferenceArray<Try<T>> results =
        new java.util.concurrent.atomic.AtomicReferenceArray<>(count);
    AtomicReference<Option<Throwable>> failure = new AtomicReference<>(Option.none());
    java.util.concurrent.Semaphore finished = new java.util.concurrent.Semaphore(0);
    AtomicInteger next = new AtomicInteger();
    Runnable work =
        () -> {
          for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
            try {
              Cancellation.throwIfInterrupted();
              if (failure.get().isEmpty()) {
                results.set(i, Try.success(task.apply(i)));
              }
            } catch (Throwable thrown) {
              failure.compareAndSet(Option.none(), Option.some(thrown));
            }
            finished.release();
          }
        };
    for (int worker = 1; worker < Math.min(workers, count); worker++) {
      ForkJoinPool.commonPool().execute(work);
    }
    work.run();
    finished.acquireUninterruptibly(count);
    return failure.get().isDefined()
        ? Try.<List<T>>failure(failure.get().get()).get()
        : IntStream.range(0, count).mapToObj(i -> results.get(i).get()).toList();
  }

  private record LazyPartitions<T>(EmbeddedEngine engine, int count, IntFunction<T> part)
      implements Partitions<T> {
    @Override
    public <U> Partitions<U> map(Function2<Integer, T, U> task) {
      return new LazyPartitions<>(engine, count, i -> task.apply(i, part.apply(i)));
    }

    @Override
    public <U, R> Partitions<R> zip(Partitions<U> other, Function2<T, U, R> task) {
      return new LazyPartitions<>(
          engine, count, i -> task.apply(part.apply(i), ((LazyPartitions<U>) other).part.apply(i)));
    }

    @Override
    public Partitions<T> concat(Partitions<T> other) {
      return new LazyPartitions<>(
          engine,
          count + other.count(),
          i -> i < count ? part.apply(i) : ((LazyPartitions<T>) other).part.apply(i - count));
    }

    @Override
    public <U> Partitions<List<U>> exchange(int targetCount, Function1<T, Map<Integer, U>> split) {
      List<Map<Integer, U>> sent = engine.runAll(count, i -> split.apply(part.apply(i)));
      return new LazyPartitions<>(
          engine,
          targetCount,
          target ->
              sent.stream().flatMap(blocks -> Stream.<U>ofNullable(blocks.get(target))).toList());
    }

    @Override
    public List<T> collect() {
      return engine.runAll(count, part);
    }

    @Override
    public Partitions<T> materialize() {
      return engine.distribute(collect());
    }
  }
}
