package io.lawful.joins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.plan.Planner;
import io.lawful.algebra.plan.Workload;
import io.lawful.joins.engine.Engine;
import io.vavr.Function2;
import io.vavr.Tuple;
import io.vavr.control.Try;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class CircuitTest {
  private static final Workload CHANGES = Workload.insertsAndDeletes();

  private final Input<Long, Long> sales = Input.of("sales");
  private final Input<Long, Long> prices = Input.keyed("prices");
  private final Table<Long, Long> totals = sales.aggregate(Integers.longSum());
  private final Table<Long, Long> maxima = sales.aggregate(Integers.longMax());

  private static Table<Long, Long> createRows(long rowCount, long value) {
    return Table.of(LongStream.range(0, rowCount).boxed().toList(), key -> key, _ -> value);
  }

  @Test
  void oneCommitChangesEveryViewAndNotifiesTheirSubscribers() {
    Circuit circuit = Circuit.of(CHANGES, totals, maxima);
    List<Long> maximumVersions = new ArrayList<>();
    circuit.getView(maxima).subscribe((_, version) -> maximumVersions.add(version), _ -> {});

    assertThat(circuit.transaction().insert(sales, 1L, 5L).commit()).isEqualTo(1);
    assertThat(circuit.getView(totals).transaction().insert(sales, 1L, 2L).commit())
        .isEqualTo(ZSet.of(Tuple.of(1L, 7L), 1).add(Tuple.of(1L, 5L), -1));
    circuit.transaction().delete(sales, 1L, 5L).commit();

    assertThat(circuit.getView(maxima).get(1L)).containsExactly(2L);
    assertThat(maximumVersions).containsExactly(0L, 1L, 3L);
    assertThat(circuit.getVersion()).isEqualTo(3);
  }

  @Test
  void rejectsInvalidViews() {
    assertThatThrownBy(() -> Circuit.of(CHANGES)).hasMessageContaining("at least one table");
    assertThatThrownBy(() -> Circuit.of(CHANGES, totals).getView(maxima))
        .hasMessageContaining("no view of this circuit");
    assertThatThrownBy(() ->
            Circuit.of(
                CHANGES,
                totals.plannedBy(Planner.trusting()),
                maxima.plannedBy(Planner.trusting().onlyChecked())))
        .hasMessageContaining("different engines or planners");
  }

  @Test
  void viewsShareEqualSubplansAndIndexes() {
    AtomicLong callCount = new AtomicLong();
    Function2<Long, Long, Long> multiply =
        (quantity, price) -> {
          callCount.incrementAndGet();
          return quantity * price;
        };
    Circuit circuit =
        Circuit.of(
            CHANGES,
            sales.join(prices, multiply).aggregate(Integers.longSum()),
            sales.join(prices, multiply).aggregate(Integers.longMax()),
            sales.join(prices, Long::sum),
            sales);
    circuit
        .transaction()
        .insertAll(sales, createRows(100, 2))
        .putAll(prices, createRows(100, 3))
        .commit();

    assertThat(callCount).hasValue(100);
    assertThat(circuit.explain().toString().lines().limit(2))
        .last()
        .asString()
        .endsWith("state: 100");
  }

  @Test
  void changesOfOneTransactionApplyInOrder() {
    Live<Long, Long> live = sales.union(prices).live(CHANGES);
    live.transaction()
        .insert(sales, 1L, 1L)
        .delete(sales, 1L, 1L)
        .insert(sales, 1L, 2L)
        .put(prices, 2L, 1L)
        .remove(prices, 2L)
        .put(prices, 3L, 1L)
        .putAll(prices, Map.of(3L, 2L))
        .commit();
    assertThat(live.snapshot().toList())
        .containsExactlyInAnyOrder(Tuple.of(1L, 2L), Tuple.of(3L, 2L));

    assertThatThrownBy(live.transaction().delete(sales, 5L, 5L).insert(sales, 5L, 5L)::commit)
        .hasMessageContaining("does not have it");
    assertThatThrownBy(live.transaction().remove(prices, 3L).remove(prices, 3L)::commit)
        .hasMessageContaining("does not have it");
    assertThat(live.transaction().deleteAll(sales, List.of(Tuple.of(1L, 2L))).commit().removed())
        .containsExactly(Tuple.of(1L, 2L));
  }

  @Test
  void aRecursionMayJoinAStoredInputDirectly() {
    Live<Long, Long> live =
        Table.ofRow(1L, 1L).closedUnder(reached -> sales.semiJoin(reached.swap())).live(CHANGES);
    live.transaction().insert(sales, 1L, 2L).insert(sales, 2L, 3L).commit();
    assertThat(live.transaction().delete(sales, 1L, 2L).commit().removed())
        .containsExactlyInAnyOrder(Tuple.of(1L, 2L), Tuple.of(2L, 3L));
  }

  @Test
  void aJoinNeverPairsRowsThatDoNotCoexist() {
    Live<Long, Long> live =
        sales
            .join(prices, (quantity, price) -> 1 / (quantity.equals(price) ? 1L : 0L))
            .live(CHANGES);
    live.transaction().insert(sales, 1L, 1L).put(prices, 1L, 1L).commit();
    assertThat(
            live.transaction()
                .delete(sales, 1L, 1L)
                .insert(sales, 1L, 2L)
                .put(prices, 1L, 2L)
                .commit()
                .isEmpty())
        .isTrue();
  }

  @Test
  void aLargeCommitRunsOnSeveralThreadsAndASmallOneOnTheCallers() {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    CountDownLatch twoThreads = new CountDownLatch(2);
    Live<Long, Long> live =
        sales
            .on(Engine.embedded(2))
            .map(value -> {
              if (value > 0 && threads.add(Thread.currentThread())) {
                twoThreads.countDown();
              }
              if (value == 2) {
                Try.run(twoThreads::await).get();
              }
              return value;
            })
            .live(CHANGES);

    live.transaction().insertAll(sales, createRows(100, 1)).commit();
    assertThat(threads).containsExactly(Thread.currentThread());
    live.transaction().insertAll(sales, createRows(10_000, 2)).commit();
    assertThat(threads).hasSizeGreaterThan(1);
  }

  @Test
  void aFunctionCannotReadItsOwnCircuitFromAnyThread() {
    AtomicReference<Runnable> read = new AtomicReference<>(() -> {});
    Live<Long, Long> live =
        sales
            .on(Engine.embedded(2))
            .map(value -> {
              read.get().run();
              return value;
            })
            .live(CHANGES);
    read.set(live::getVersion);
    for (int attempt = 0; attempt < 10; attempt++) {
      assertThatThrownBy(live.transaction().insertAll(sales, createRows(10_000, 1))::commit)
          .hasMessageContaining("cannot read or change the same live result");
    }
    assertThat(live.snapshot().count()).isZero();
  }

  @Test
  void aSnapshotNeverHasTwoViewsAtDifferentVersions() {
    Table<Long, Long> grandTotal = sales.rekey((_, _) -> 0L).aggregate(Integers.longSum());
    Table<Long, Long> latest = prices.map(price -> price);
    Circuit circuit = Circuit.of(CHANGES, grandTotal, latest);
    circuit.transaction().insert(sales, 0L, 1L).put(prices, 0L, 1L).commit();
    CompletableFuture<Void> writer =
        CompletableFuture.runAsync(
            () -> {
              for (long version = 2; version <= 3000; version++) {
                circuit
                    .transaction()
                    .insert(sales, version, 1L)
                    .insertAll(sales, createRows(version % 500 == 0 ? 5000 : 0, 0))
                    .put(prices, 0L, version)
                    .commit();
              }
            },
            Thread::startVirtualThread);

    do {
      Circuit.Snapshot snapshot = circuit.snapshot();
      assertThat(snapshot.getRows(grandTotal).get(0L))
          .isEqualTo(snapshot.getRows(latest).get(0L))
          .containsExactly(snapshot.getVersion());
    } while (!writer.isDone());
    writer.join();
  }
}
