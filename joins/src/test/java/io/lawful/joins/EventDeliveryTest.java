package io.lawful.joins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.instances.Sequences;
import io.lawful.algebra.plan.Workload;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.control.Try;
import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EventDeliveryTest {
  private static final Workload AT_LEAST_ONCE = Workload.insertsAndDeletes().atLeastOnce();

  private final Input<String, Long> sales = Input.of("sales");

  private List<Live<String, Long>> createLiveAndReplica(Workload workload) {
    return List.of(sales.live(workload), sales.replica(workload));
  }

  @Test
  void emptyEventClosesItsGap() {
    for (Live<String, Long> live : createLiveAndReplica(AT_LEAST_ONCE)) {
      live.transaction().id("till", 1).id("till", 2).commit();
      assertThatThrownBy(live.transaction().id("till", 3).delete(sales, "tea", 5L)::commit)
          .hasMessageContaining("does not have it");
    }
  }

  @Test
  void pendingDeleteCancelsOnlyAnInsertThatItOvertook() {
    for (Live<String, Long> live :
        List.of(AT_LEAST_ONCE, AT_LEAST_ONCE.outOfOrder()).flatMap(this::createLiveAndReplica)) {
      live.transaction().id("till", 3).delete(sales, "tea", 5L).delete(sales, "jam", 1L).commit();
      live.transaction().id("till", 4).insert(sales, "tea", 5L).commit();
      live.transaction().id("till", 1).insert(sales, "jam", 1L).id("till", 2).commit();
      live.transaction().id("till", 5).insert(sales, "tea", 5L).commit();
      assertThat(live.snapshot().toList())
          .containsExactly(Tuple.of("tea", 5L), Tuple.of("tea", 5L));
    }
  }

  @Test
  void pendingDeleteCancelsAnotherSourcesInsertOnlyOutOfOrder() {
    for (Workload workload : List.of(AT_LEAST_ONCE, AT_LEAST_ONCE.outOfOrder())) {
      for (Live<String, Long> live : createLiveAndReplica(workload)) {
        live.transaction().id("returns", 2).delete(sales, "tea", 5L).id("returns", 1).commit();
        live.transaction().id("till", 1).insert(sales, "tea", 5L).commit();
        assertThat(live.get("tea")).hasSize(workload.reorders() ? 0 : 1);
      }
    }
  }

  @Test
  void foldsEventsInSequenceOrderIfOrderMatters() {
    Table<String, String> digits = sales.map(digit -> "" + digit);
    for (Table<String, String> table :
        List.of(
            digits.aggregate(Sequences.strings()),
            digits.group().map(List::mkString),
            digits.foldLeft("", String::concat))) {
      for (List<Long> sequences : List.rangeClosed(1L, 4L).permutations()) {
        Live<String, String> live = table.live(Workload.inserts().atLeastOnce());
        sequences
            .appendAll(sequences)
            .forEach(sequence ->
                live.transaction().id("till", sequence).insert(sales, "tea", sequence).commit());
        assertThat(live.get("tea")).containsExactly("1234");
      }
    }
  }

  @Test
  void blockedSourceDoesNotDelayOthersAndIsInterruptedOnClose() throws InterruptedException {
    CountDownLatch interrupted = new CountDownLatch(1);
    Iterable<Tuple2<Long, Long>> blocked =
        () ->
            Stream.<Tuple2<Long, Long>>generate(
                    () -> {
                      try {
                        new CountDownLatch(1).await();
                      } catch (InterruptedException _) {
                        interrupted.countDown();
                      }
                      return Tuple.of(-1L, -1L);
                    })
                .iterator();
    Iterable<Tuple2<Long, Long>> endless =
        () -> Stream.iterate(0L, n -> n + 1).map(n -> Tuple.of(n, n)).iterator();
    try (Stream<Tuple2<Long, Long>> rows =
        Table.streaming(blocked).union(Table.streaming(endless)).stream()) {
      assertThat(rows.limit(100).map(Tuple2::_1).toList()).isEqualTo(List.range(0L, 100L).asJava());
    }
    interrupted.await();
  }

  @Test
  void streamRethrowsTheFailureOfASource() {
    IOException failure = new IOException("disconnected");
    Iterable<Tuple2<Long, Long>> failing =
        () -> Try.<java.util.Iterator<Tuple2<Long, Long>>>failure(failure).get();
    assertThatThrownBy(Table.streaming(failing).union(Table.streaming(failing)).stream()::toList)
        .isSameAs(failure);
  }
}
