package io.lawful.joins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.plan.Workload;
import io.vavr.CheckedRunnable;
import io.vavr.Tuple;
import io.vavr.collection.List;
import io.vavr.control.Try;
import java.io.IOException;
import java.util.ArrayList;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommitFailureTest {
  private final Input<String, Long> sales = Input.of("sales");
  private final AtomicBoolean failNextCall = new AtomicBoolean();

  static List<Throwable> listFailures() {
    return List.of(
        new IllegalStateException(),
        new IOException(),
        new AssertionError(),
        new StackOverflowError(),
        new OutOfMemoryError());
  }

  private long failIfArmed(Throwable failure, long value) {
    if (failNextCall.getAndSet(false)) {
      CheckedRunnable.of(
              () -> {
                throw failure;
              })
          .unchecked()
          .run();
    }
    return value;
  }

  @ParameterizedTest
  @MethodSource("listFailures")
  void rollsBackStateAndEventIdsOnAnyThrowable(Throwable failure) {
    Table<String, Long> totals =
        sales.aggregate(Integers.longSum()).map(total -> failIfArmed(failure, total));
    Workload workload = Workload.insertsAndDeletes().atLeastOnce();
    for (Live<String, Long> live :
        List.of(
            totals.live(workload), totals.replica(workload), totals.replica(Workload.inserts()))) {
      Transaction<String, Long> transaction =
          live.transaction().id("till", 1).insert(sales, "tea", 5L);
      failNextCall.set(true);
      assertThatThrownBy(transaction::commit).isSameAs(failure);
      assertThat(live.get("tea")).isEmpty();
      assertThat(live.getVersion()).isZero();
      transaction.commit();
      assertThat(live.get("tea")).containsExactly(5L);
    }
  }

  @ParameterizedTest
  @MethodSource("listFailures")
  void subscriberFailureGoesToItsHandlerAndAffectsNothingElse(Throwable failure) {
    Live<String, Long> live = sales.live(Workload.inserts());
    java.util.List<Throwable> handled = new ArrayList<>();
    java.util.List<Long> failingVersions = new ArrayList<>();
    java.util.List<Long> otherVersions = new ArrayList<>();
    live.subscribe(
        (_, version) -> failingVersions.add(failIfArmed(failure, version)),
        thrown -> {
          handled.add(thrown);
          throw new AssertionError("handler");
        });
    live.subscribe((_, version) -> otherVersions.add(version), handled::add);
    failNextCall.set(true);
    live.transaction().insert(sales, "tea", 1L).commit();
    live.transaction().insert(sales, "tea", 2L).commit();
    assertThat(handled).containsExactly(failure);
    assertThat(failingVersions).containsExactly(0L);
    assertThat(otherVersions).containsExactly(0L, 1L, 2L);
  }

  @Test
  void subscribersOfTwoResultsReadAndCommitToEachOther() throws Exception {
    List<Live<String, Long>> results = List.fill(2, () -> sales.live(Workload.inserts()));
    CyclicBarrier bothInSubscriber = new CyclicBarrier(2);
    results
        .zip(results.reverse())
        .forEach(pair ->
            pair._1()
                .subscribe(change -> {
                  if (change.weight(Tuple.of("first", 1L)) > 0) {
                    Try.run(bothInSubscriber::await).get();
                    pair._2()
                        .transaction()
                        .insert(sales, "second", (long) pair._2().get("first").size())
                        .commit();
                  }
                }));
    try (ExecutorService executor = Executors.newVirtualThreadPerTaskExecutor()) {
      results.forEach(
          live -> executor.execute(live.transaction().insert(sales, "first", 1L)::commit));
    }
    assertThat(results.flatMap(live -> live.get("second"))).containsExactly(1L, 1L);
  }

  @Test
  void deliversConcurrentCommitsInVersionOrder() {
    Live<String, Long> live = sales.live(Workload.inserts());
    java.util.List<Long> versions = new ArrayList<>();
    live.subscribe(
        (_, version) -> {
          versions.add(version);
          java.util.concurrent.locks.LockSupport.parkNanos(1);
        },
        _ -> {});
    try (ExecutorService executor = Executors.newFixedThreadPool(4)) {
      LongStream.range(0, 8000)
          .forEach(
              value -> executor.execute(live.transaction().insert(sales, "tea", value)::commit));
    }
    assertThat(versions).isEqualTo(LongStream.rangeClosed(0, 8000).boxed().toList());
  }

  @Test
  void rejectsAllUseAfterAnIndexUpdateIsInterrupted() {
    record Fragile(AtomicBoolean fails) {
      @Override
      public boolean equals(Object other) {
        if (fails.get()) {
          throw new OutOfMemoryError("in equals");
        }
        return other instanceof Fragile;
      }

      @Override
      public int hashCode() {
        return 0;
      }
    }
    Input<Fragile, Long> input = Input.of("input");
    Live<Fragile, Long> live = input.live(Workload.inserts());
    live.transaction().insert(input, new Fragile(failNextCall), 1L).commit();
    failNextCall.set(true);
    assertThatThrownBy(live.transaction().insert(input, new Fragile(failNextCall), 2L)::commit)
        .isInstanceOf(OutOfMemoryError.class);
    failNextCall.set(false);
    assertThatThrownBy(live::snapshot)
        .isInstanceOf(IllegalStateException.class)
        .hasRootCauseMessage("in equals");
    assertThatThrownBy(live.transaction()::commit).hasMessageContaining("could not be rolled back");
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 27, 36})
  void neverAnswersFromCorruptStateAfterHeapExhaustion(int heapMegabytes) throws IOException {
    assertThat(
            ChildJvm.runMain(
                HeapExhaustion.class, "-Xmx" + heapMegabytes + "m", "-XX:+UseSerialGC"))
        .isIn("rolled back", "unusable");
  }

  static final class HeapExhaustion {
    private static byte[] reserve = new byte[4 << 20];

    static void main() {
      Input<Long, Long> input = Input.of("input");
      Live<Long, Long> live =
          input
              .semiJoin(input)
              .rekey((_, _) -> 0L)
              .aggregate(Integers.longSum())
              .live(Workload.insertsAndDeletes());
      long committedCount = 0;
      try {
        for (; reserve.length > 0; committedCount += 1000) {
          Transaction<Long, Long> transaction = live.transaction();
          LongStream.range(committedCount, committedCount + 1000)
              .forEach(key -> transaction.insert(input, key, 1L));
          transaction.commit();
        }
      } catch (OutOfMemoryError _) {
        reserve = new byte[0];
      }
      try {
        // The first key of the failed commit must be absent from every index.
        boolean absent =
            Try.run(live.transaction().delete(input, committedCount, 1L)::commit).isFailure();
        live.transaction().delete(input, 0L, 1L).commit();
        System.out.println(
            absent && live.get(0L).single() == committedCount - 1 ? "rolled back" : "corrupt");
      } catch (IllegalStateException failure) {
        System.out.println(failure.getCause() instanceof OutOfMemoryError ? "unusable" : failure);
      }
    }
  }
}
