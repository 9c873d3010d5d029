package io.lawful.joins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.Subscription;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Sequences;
import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Planner;
import io.lawful.algebra.plan.Workload;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class LiveTest {
  private final Input<String, Long> sales = Input.of("sales");
  private final Input<String, Long> prices = Input.keyed("prices");
  private final Table<String, Long> revenue =
      sales.join(prices, (count, price) -> count * price).aggregate(Integers.longSum());

  @Test
  void aGroupIsRemovedWithItsLastRowAndNotWhenItsSumIsZero() {
    Live<String, Long> live =
        sales.aggregate(Integers.longSum()).live(Workload.insertsAndDeletes());
    live.transaction().insert(sales, "tea", 2L).insert(sales, "tea", -2L).commit();
    assertThat(live.get("tea")).containsExactly(0L);
    assertThat(live.transaction().delete(sales, "tea", 2L).delete(sales, "tea", -2L).commit())
        .isEqualTo(ZSet.of(Tuple.of("tea", 0L), -1));
    assertThat(live.get("tea")).isEmpty();
  }

  @Test
  void aSubscriberGetsASnapshotAndThenEachNetChange() {
    Live<String, Long> live = revenue.live(Workload.insertsAndDeletes());
    live.transaction().insert(sales, "tea", 2L).put(prices, "tea", 3L).commit();
    java.util.List<ZSet<Tuple2<String, Long>>> heard = new ArrayList<>();
    Subscription feed = live.subscribe(heard::add);
    live.transaction().put(prices, "tea", 9L).put(prices, "tea", 3L).commit();
    live.transaction().put(prices, "tea", 4L).commit();
    feed.close();
    live.transaction().remove(prices, "tea").commit();
    assertThat(heard)
        .containsExactly(
            ZSet.of(Tuple.of("tea", 6L), 1),
            ZSet.of(Tuple.of("tea", 6L), -1).add(Tuple.of("tea", 8L), 1));
  }

  @Test
  void anInvalidChangeIsNamedAndRollsBackItsTransaction() {
    Live<String, Long> live = revenue.live(Workload.insertsAndDeletes());
    Supplier<Transaction<String, Long>> begun =
        () -> live.transaction().insert(sales, "tea", 2L).put(prices, "tea", 3L);
    assertThatThrownBy(begun.get().delete(sales, "tea", 5L)::commit)
        .hasMessage("Cannot delete the row \"tea\" → 5: input sales does not have it");
    assertThatThrownBy(begun.get().remove(prices, "jam")::commit)
        .hasMessageContaining("the key \"jam\"");
    assertThatThrownBy(begun.get().insert(Input.of("other"), 1, 1)::commit)
        .hasMessageContaining("does not read input other");
    assertThatThrownBy(begun.get().insert(sales, "tea", Long.MAX_VALUE / 3)::commit)
        .isInstanceOf(ArithmeticException.class);
    assertThatThrownBy(() -> begun.get().insert(prices, "tea", 1L))
        .hasMessageContaining("takes put and remove");
    assertThatThrownBy(
            revenue.live(Workload.inserts()).transaction().delete(sales, "tea", 2L)::commit)
        .hasMessageContaining("inserts only");
    assertThat(begun.get().commit()).isEqualTo(ZSet.of(Tuple.of("tea", 6L), 1));
  }

  @Test
  void anIdOfAFailedCommitCanBeUsedAgainAndBadIdsAreRejected() {
    Live<String, Long> live = revenue.live(Workload.insertsAndDeletes().atLeastOnce());
    assertThatThrownBy(
            live.transaction().id("till", 1).insert(sales, "tea", 2L).delete(sales, "jam", 1L)
                ::commit)
        .hasMessageContaining("jam");
    live.transaction().id("till", 1).insert(sales, "tea", 2L).put(prices, "tea", 3L).commit();
    assertThat(live.get("tea")).containsExactly(6L);
    assertThatThrownBy(() -> live.transaction().id("till", 0))
        .hasMessageContaining("sequence must be >= 1");
  }

  @Test
  void valuesThatAreEqualOnlyToThemselvesCannotBeRetracted() {
    Live<String, Object> live = sales.map(count -> new Object()).live(Workload.insertsAndDeletes());
    live.transaction().insert(sales, "tea", 1L).commit();
    assertThatThrownBy(live.transaction().delete(sales, "tea", 1L)::commit)
        .hasMessageContaining("values must have equals");
    assertThat(live.get("tea")).hasSize(1);
  }

  @Test
  void anOperationThatIsNotCommutativeFollowsArrivalOrNeedsASort() {
    Table<String, String> log = sales.map(count -> "" + count).aggregate(Sequences.strings());
    for (Evaluation store : List.of(Evaluation.RUNNING_TOTAL, Evaluation.TREE, Evaluation.REFOLD)) {
      Live<String, String> live =
          log.plannedBy(Planner.trusting().forcing(store)).live(Workload.inserts());
      List.of(3L, 1L, 3L, 2L)
          .forEach(count -> live.transaction().insert(sales, "tea", count).commit());
      assertThat(live.get("tea")).containsExactly("3132");
    }
    for (Workload unordered :
        List.of(Workload.inserts().outOfOrder(), Workload.insertsAndDeletes())) {
      assertThatThrownBy(() -> log.live(unordered)).hasMessageContaining("sorted(order)");
    }
    assertThat(Table.of(List.of(1, 2, 3), n -> 0).foldLeft(10, (total, n) -> 2 * total - n).get(0))
        .containsExactly(69);
  }

  @Test
  void aKeyedInputRejectsInitialRowsWithOneKey() {
    assertThatThrownBy(() ->
            Input.keyed("prices", Table.of(List.of(1, 2), n -> "tea")).live(Workload.inserts()))
        .hasMessageContaining("input prices takes one value a key, but \"tea\" has");
  }

  @Test
  void replicasAgreeOnConcurrentPutsAndKeepARowThatWasAddedUnseen() {
    List<Replica<String, Long>> replicas =
        List.fill(2, () -> revenue.replica(Workload.insertsAndDeletes()));
    Replica<String, Long> a = replicas.head();
    Replica<String, Long> b = replicas.last();
    java.util.List<Replica.State> fromA = new ArrayList<>();
    a.sendTo(fromA::add);
    a.transaction().insert(sales, "tea", 1L).put(prices, "tea", 3L).commit();
    b.merge(fromA.get(1));
    a.transaction()
        .delete(sales, "tea", 1L)
        .insert(sales, "tea", 10L)
        .put(prices, "tea", 5L)
        .commit();
    b.transaction().delete(sales, "tea", 1L).put(prices, "tea", 7L).commit();
    b.transaction().insert(sales, "tea", 1L).commit();
    a.merge(b.state());
    b.merge(fromA.get(2));
    assertThat(a.get("tea")).isEqualTo(b.get("tea")).containsAnyOf(55L, 77L);
    assertThat(a.state()).isEqualTo(b.state());
    assertThatThrownBy(() -> a.merge(sales.replica(Workload.inserts()).state()))
        .hasMessageContaining("another pipeline");
  }

  @Test
  void anEarlyDeleteFindsARowThatAnotherReplicaAdded() {
    List<Replica<String, Long>> replicas =
        List.fill(2, () -> sales.replica(Workload.insertsAndDeletes().outOfOrder()));
    replicas.head().transaction().insert(sales, "tea", 1L).commit();
    replicas.last().transaction().delete(sales, "tea", 1L).commit();
    replicas.last().merge(replicas.head().state());
    replicas.head().merge(replicas.last().state());
    assertThat(replicas.flatMap(replica -> replica.get("tea"))).isEmpty();
  }
}
