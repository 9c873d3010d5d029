package io.lawful.joins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.instances.Aggregators;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.plan.Workload;
import io.lawful.algebra.support.Serialization;
import io.vavr.Tuple;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplicaTest {
  private static final Workload DELETES = Workload.insertsAndDeletes();

  private final Input<String, Long> sales = Input.of("sales");

  private static void exchangeStates(Iterable<? extends Replica<?, ?>> replicas) {
    List<Replica.State> states =
        List.ofAll(replicas).map(replica -> Serialization.copy(replica.state()));
    replicas.forEach(replica -> states.forEach(replica::merge));
  }

  /**
   * One source's events go to any replicas, in any order and any number of times, between merges
   * and restarts.
   */
  @ParameterizedTest
  @ValueSource(strings = {"totals", "bag", "bag out of order", "keyed"})
  void countsEachEventOnceWhereverItIsCommitted(String kind) {
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed * 7919L);
      Input<Integer, Long> input = kind.equals("keyed") ? Input.keyed("input") : Input.of("input");
      Table<Integer, Long> table =
          kind.equals("totals") ? input.aggregate(Integers.longSum()) : input;
      Workload workload =
          (kind.equals("totals")
                  ? Workload.inserts()
                  : kind.endsWith("order") ? DELETES.outOfOrder() : DELETES)
              .atLeastOnce();
      Live<Integer, Long> expected = table.live(workload);
      java.util.List<Consumer<Live<Integer, Long>>> deliveries = new ArrayList<>();
      for (long sequence = 1; sequence <= 12; sequence++) {
        long id = sequence;
        int key = random.nextInt(2);
        boolean deletes =
            !kind.equals("totals") && !expected.get(key).isEmpty() && random.nextBoolean();
        Consumer<Live<Integer, Long>> event =
            live -> {
              Transaction<Integer, Long> transaction = live.transaction().id("log", id);
              (kind.equals("keyed")
                      ? (deletes ? transaction.remove(input, key) : transaction.put(input, key, id))
                      : (deletes
                          ? transaction.delete(input, key, 1L)
                          : transaction.insert(input, key, 1L)))
                  .commit();
            };
        event.accept(expected);
        for (int copy = random.nextInt(3); copy >= 0; copy--) {
          deliveries.add(Math.max(0, deliveries.size() - random.nextInt(1 + seed % 12)), event);
        }
      }
      java.util.List<Replica<Integer, Long>> replicas =
          new ArrayList<>(List.fill(3, () -> table.replica(workload)).asJava());
      Live<Integer, Long> unreplicated = table.live(workload);
      for (Consumer<Live<Integer, Long>> delivery : deliveries) {
        delivery.accept(unreplicated);
        int index = random.nextInt(3);
        if (random.nextInt(8) == 0) {
          Replica.State saved = Serialization.copy(replicas.get(index).state());
          replicas.set(index, table.replica(workload));
          replicas.get(index).merge(saved);
        }
        if (random.nextInt(1 + seed % 4) == 0) {
          replicas.get(index).merge(replicas.get(random.nextInt(3)).state());
        }
        delivery.accept(replicas.get(index));
      }
      assertThat(ZSet.ofAll(unreplicated.snapshot().toList()))
          .as("seed %d", seed)
          .isEqualTo(ZSet.ofAll(expected.snapshot().toList()));
      exchangeStates(replicas);
      for (Replica<Integer, Long> replica : replicas) {
        assertThat(ZSet.ofAll(replica.snapshot().toList()))
            .as("seed %d", seed)
            .isEqualTo(ZSet.ofAll(expected.snapshot().toList()));
        assertThat(replica.state()).isEqualTo(replicas.getFirst().state());
      }
    }
  }

  @Test
  void concurrentDeletesOfEqualRowsEachRemoveOneCopy() {
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed * 7919L);
      int expectedCount = random.nextInt(3);
      Input<String, Long> input =
          Input.of("input", Table.ofRows(List.fill(expectedCount, Tuple.of("tea", 5L))));
      List<Replica<String, Long>> replicas = List.fill(3, () -> input.replica(DELETES));
      for (int round = 0; round < 4; round++) {
        // Deleting at most the copies that all have seen gives the history one right outcome.
        int deletableCount = expectedCount;
        for (int step = 0; step < 5; step++) {
          Replica<String, Long> replica = replicas.get(random.nextInt(3));
          if (deletableCount > 0 && random.nextBoolean()) {
            replica.transaction().delete(input, "tea", 5L).commit();
            deletableCount--;
            expectedCount--;
          } else {
            replica.transaction().insert(input, "tea", 5L).commit();
            expectedCount++;
          }
          if (random.nextInt(3) == 0) {
            replica.merge(replicas.get(random.nextInt(3)).state());
          }
        }
        exchangeStates(replicas);
        assertThat(replicas.map(replica -> replica.get("tea").size()))
            .as("seed %d", seed)
            .containsOnly(expectedCount);
      }
    }
  }

  @Test
  void surplusDeletesDoNotCancelAnUnseenInsert() {
    List<Replica<String, Long>> replicas = List.fill(4, () -> sales.replica(DELETES));
    replicas.head().transaction().insert(sales, "tea", 5L).insert(sales, "tea", 5L).commit();
    exchangeStates(replicas);
    replicas.head().transaction().insert(sales, "tea", 5L).commit();
    replicas.tail().forEach(replica -> replica.transaction().delete(sales, "tea", 5L).commit());
    exchangeStates(replicas);
    assertThat(replicas.map(replica -> replica.get("tea").size())).containsOnly(1);
  }

  @Test
  void replicatedPendingDeleteCancelsExactlyOneInsert() {
    List<Replica<String, Long>> replicas = List.fill(3, () -> sales.replica(DELETES.outOfOrder()));
    replicas.head().transaction().delete(sales, "tea", 5L).commit();
    exchangeStates(replicas);
    for (Replica<String, Long> replica : replicas) {
      replica.transaction().insert(sales, "tea", 5L).commit();
      assertThat(replica.get("tea")).isEmpty();
    }
    exchangeStates(replicas);
    assertThat(replicas.map(replica -> replica.get("tea").size())).containsOnly(2);
  }

  @Test
  void keyWrittenByTwoSourcesInOppositeOrdersKeepsOneValue() {
    Input<String, Long> prices = Input.keyed("prices");
    List<Replica<String, Long>> replicas =
        List.fill(2, () -> prices.replica(DELETES.atLeastOnce()));
    replicas
        .head()
        .transaction()
        .id("a", 1)
        .put(prices, "tea", 1L)
        .id("b", 1)
        .put(prices, "tea", 2L)
        .commit();
    replicas
        .last()
        .transaction()
        .id("b", 1)
        .put(prices, "tea", 2L)
        .id("a", 1)
        .put(prices, "tea", 1L)
        .commit();
    exchangeStates(replicas);
    assertThat(replicas.head().get("tea")).hasSize(1).isEqualTo(replicas.last().get("tea"));
  }

  @Test
  void stateSizeFollowsTheLiveRows() {
    List<Replica<String, Long>> replicas = List.fill(2, () -> sales.replica(DELETES));
    replicas.last().transaction().insert(sales, "frequent", 0L).commit();
    Function<Long, Integer> measureAfterChurn =
        rowCount -> {
          for (long value = 0; value < rowCount; value++) {
            replicas
                .head()
                .transaction()
                .insert(sales, "unique", value)
                .insert(sales, "frequent", 0L)
                .commit();
            replicas.last().merge(replicas.head().state());
            replicas.last().transaction().delete(sales, "unique", value).commit();
            replicas.head().transaction().delete(sales, "frequent", 0L).commit();
            replicas.head().merge(replicas.last().state());
          }
          return Serialization.write(replicas.head().state()).length;
        };
    int initialSize = measureAfterChurn.apply(10L);
    assertThat(measureAfterChurn.apply(1000L)).isLessThan(initialSize + 100);
  }

  @Test
  void groupsConverge() {
    for (Table<String, String> table :
        List.of(
            sales.group().map(List::mkString),
            sales.cogroup(sales, (left, right) -> left.appendAll(right).mkString()),
            sales.map(value -> "" + value).iterate(rows -> rows.group().map(List::head)))) {
      for (Workload workload : List.of(Workload.inserts(), DELETES)) {
        List<Replica<String, String>> replicas = List.fill(3, () -> table.replica(workload));
        replicas.forEachWithIndex(
            (replica, index) -> replica.transaction().insert(sales, "tea", 7L * index).commit());
        exchangeStates(replicas);
        assertThat(replicas.map(replica -> replica.get("tea").single()).distinct()).hasSize(1);
      }
    }
  }

  private Table<String, Long> sumScaled(long factor) {
    return sales.map(value -> value * factor).aggregate(Integers.longSum());
  }

  @Test
  void rejectsTheStateOfAnyOtherPipeline() {
    List<Table<String, Long>> tables =
        List.of(
            sales.aggregate(Integers.longSum()),
            sales.aggregate(Integers.longProduct()),
            sales.aggregate(Integers.longMax()),
            sales.aggregate(Integers.longMin()),
            sales.aggregate(Aggregators.count()),
            sumScaled(2),
            sumScaled(3),
            sales.map(value -> value + 1).aggregate(Integers.longSum()),
            sales.map(value -> value + 2).aggregate(Integers.longSum()),
            sales.semiJoin(Table.ofRow("tea", 1)).aggregate(Integers.longSum()),
            sales.semiJoin(Table.ofRow("jam", 1)).aggregate(Integers.longSum()));
    for (Workload workload : List.of(Workload.inserts(), DELETES)) {
      for (List<Table<String, Long>> pair : tables.combinations(2)) {
        assertThatThrownBy(
                () -> pair.head().replica(workload).merge(pair.last().replica(workload).state()))
            .hasMessageContaining("another pipeline");
      }
    }
  }

  @Test
  void acceptsTheSamePipelineBuiltElsewhere() {
    Input<String, Long> sameName = Input.of("sales");
    Replica<String, Long> east =
        sales.map(value -> value + 1).aggregate(Integers.longSum()).replica(Workload.inserts());
    Replica<String, Long> west =
        sameName
            .map(amount -> amount + 1)
            .aggregate(Integers.longSum())
            .replica(Workload.inserts());
    east.transaction().insert(sales, "tea", 2L).commit();
    assertThat(west.merge(east.state())).isEqualTo(ZSet.of(Tuple.of("tea", 3L), 1));
  }
}
