package io.lawful.joins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.Aggregator;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.Pops;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.compose.Products;
import io.lawful.algebra.instances.Aggregators;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Orders;
import io.lawful.algebra.instances.Semirings;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Planner;
import io.lawful.algebra.plan.Workload;
import io.lawful.joins.engine.Engine;
import io.lawful.laws.Generators;
import io.lawful.laws.Laws;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.control.Try;
import java.io.Serializable;
import java.util.Comparator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Whether a run fails must not depend on row order, partitioning or the way of running it. */
class OrderIndependenceTest {
  private static final long MAX = Long.MAX_VALUE;
  private static final Comparator<Bid> BY_PRICE =
      (Comparator<Bid> & Serializable) (left, right) -> Long.compare(left.price, right.price);

  record Bid(int id, long price) implements Serializable {}

  /**
   * The result of each way of running a pipeline on each order of the values: its values, or its
   * exception.
   */
  private static <V, R> List<Object> collectOutcomes(
      List<V> values, Function<Table<Integer, V>, Table<Integer, R>> pipeline) {
    Input<Integer, V> input = Input.of("input");
    Function<List<V>, Table<Integer, V>> toTable = rows -> Table.of(rows, _ -> 0);
    return values
        .permutations()
        .flatMap(rows -> {
          Function<Live<Integer, R>, List<R>> load =
              live -> {
                rows.foldLeft(
                        live.transaction(), (transaction, row) -> transaction.insert(input, 0, row))
                    .commit();
                return live.get(0);
              };
          return List.<Supplier<List<R>>>of(
              () -> pipeline.apply(toTable.apply(rows)).get(0),
              () ->
                  pipeline
                      .apply(toTable.apply(rows.take(2)).union(toTable.apply(rows.drop(2))))
                      .get(0),
              () -> pipeline.apply(toTable.apply(rows).on(Engine.adversarial(2, 1))).get(0),
              () ->
                  List.ofAll(
                      pipeline.apply(Table.streaming(rows.map(row -> Tuple.of(0, row)))).stream()
                          .map(Tuple2::_2)),
              () -> load.apply(pipeline.apply(input).live(Workload.inserts())),
              () -> load.apply(pipeline.apply(input).live(Workload.insertsAndDeletes())),
              () -> load.apply(pipeline.apply(input).replica(Workload.inserts())));
        })
        .<Object>map(run ->
            Try.<Object>ofSupplier(run)
                .getOrElseGet(failure ->
                    failure instanceof ArithmeticException
                        ? "overflow"
                        : failure.getMessage().replaceAll("The order ties .*", "tie")))
        .distinct();
  }

  @Test
  void sumFailsOnlyIfItsTotalDoesNotFit() {
    List<Long> fitting = List.of(MAX, 5L, -MAX, -3L);
    assertThat(collectOutcomes(fitting, table -> table.aggregate(Integers.longSum())))
        .containsExactly(List.of(2L));
    assertThat(collectOutcomes(List.of(MAX, 5L, -3L), table -> table.aggregate(Integers.longSum())))
        .containsExactly("overflow");
    assertThat(
            collectOutcomes(
                List.of(Integer.MAX_VALUE, 1, -2), table -> table.aggregate(Integers.intSum())))
        .containsExactly(List.of(Integer.MAX_VALUE - 1));
    assertThat(
            collectOutcomes(List.of(MAX, 2L, 0L), table -> table.aggregate(Integers.longProduct())))
        .containsExactly(List.of(0L));
    Aggregator<Long, ?, Long> composed =
        Aggregators.longSum()
            .by(_ -> "all")
            .and(Aggregators.reducing(Integers.longMax()), (sums, _) -> sums.get("all").get());
    assertThat(collectOutcomes(fitting, table -> table.aggregate(composed)))
        .containsExactly(List.of(2L));
    for (List<Long> values : fitting.permutations()) {
      assertThat(
              Table.of(values, value -> value)
                  .on(Engine.adversarial(2, 1))
                  .total(Integers.longSum()))
          .containsExactly(2L);
      assertThat(values.toJavaList().parallelStream().collect(composed.collector())).isEqualTo(2L);
    }
  }

  @Test
  void retractsAValueWhoseInverseOverflows() {
    Input<Integer, Long> input = Input.of("input", Table.of(List.of(Long.MIN_VALUE, 5L), _ -> 0));
    Table<Integer, Long> paired =
        input
            .map(value -> Tuple.of(value, value))
            .aggregate(Products.pair(Integers.longSum(), Integers.longSum()))
            .map(Tuple2::_2);
    for (Table<Integer, Long> table :
        List.of(
            input.aggregate(Integers.longSum()),
            paired,
            paired.plannedBy(Planner.trusting().forcing(Evaluation.TREE)))) {
      Live<Integer, Long> live = table.live(Workload.insertsAndDeletes());
      live.transaction().delete(input, 0, Long.MIN_VALUE).commit();
      assertThat(live.get(0)).containsExactly(5L);
      live.transaction().insert(input, 0, MAX).delete(input, 0, 5L).commit();
      assertThat(live.get(0)).containsExactly(MAX);
    }
  }

  @Test
  void tieFailsOnlyIfItInvolvesASelectedRow() {
    Bid best = new Bid(0, 9);
    List<Bid> bids = List.of(best, new Bid(1, 5), new Bid(2, 5), new Bid(3, 1));
    assertThat(collectOutcomes(bids, table -> table.top(1, BY_PRICE)))
        .containsExactly(List.of(best));
    assertThat(collectOutcomes(bids, table -> table.aggregate(Orders.max(BY_PRICE))))
        .containsExactly(List.of(best));
    assertThat(collectOutcomes(bids, table -> table.top(2, BY_PRICE))).containsExactly("tie");
    assertThat(collectOutcomes(bids.tail(), table -> table.aggregate(Orders.max(BY_PRICE))))
        .containsExactly("tie");
  }

  @Test
  void bareLambdaClaimsNoLaw() {
    Table<Integer, Long> numbers =
        Table.of(List.range(0L, 100L), _ -> 0).on(Engine.adversarial(3, 1));
    Semilattice<Long> typedLambda = (left, right) -> left - right;
    assertThat(numbers.aggregate((left, right) -> left - right).get(0)).containsExactly(-4950L);
    assertThat(numbers.total(typedLambda)).containsExactly(-4950L);
    assertThat(numbers.total(Aggregators.reducing(typedLambda))).containsExactly(-4950L);
    assertThat(numbers.aggregate(typedLambda).explain().strategies())
        .containsExactly(Evaluation.SEQUENTIAL_FOLD);
    assertThat(
            LongStream.range(0, 100)
                .boxed()
                .parallel()
                .collect(Aggregators.reducing(typedLambda).collector()))
        .containsExactly(-4950L);
    assertThatThrownBy(numbers.semiJoin(numbers).aggregate(Long::sum)::toList)
        .hasMessageContaining("CommutativeSemigroup.of");
  }

  @Test
  void doesNotUseARefutedIdentity() {
    CommutativeMonoid<Long> sum = CommutativeMonoid.ofLong(1, Long::sum);
    Planner planner = Planner.trusting().given(Laws.over(Generators.longs()).seed(1).check(sum));
    for (int rowCount : List.of(3, 5000)) {
      assertThat(Table.wrap(new long[rowCount], new long[rowCount]).plannedBy(planner).total(sum))
          .containsExactly(0L);
    }
    assertThatThrownBy(() ->
            Table.<Long, Long>empty().plannedBy(planner).total(Aggregator.of(value -> value, sum)))
        .hasMessageContaining("identity\" failed");
  }

  @Test
  void relationsOverTwoCallsOfABuiltInSemiringCombine() {
    for (Supplier<Pops<?>> factory :
        List.<Supplier<Pops<?>>>of(
            Semirings::bool,
            Semirings::counting,
            Semirings::minPlus,
            Semirings::signedMinPlus,
            Semirings::maxMin,
            Semirings::threeValued,
            Semirings::why,
            () -> Semirings.kShortest(3))) {
      assertThat(factory.get()).isSameAs(factory.get());
    }
    Supplier<Relation<Integer, Long>> relation =
        () -> Relation.of(Semirings.minPlus(), Table.ofRow(1, 2L));
    assertThat(relation.get().times(relation.get()).toTable().get(1)).containsExactly(4L);
  }
}
