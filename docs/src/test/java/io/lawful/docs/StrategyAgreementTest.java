package io.lawful.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.Ring;
import io.lawful.algebra.StableSelectiveDioid;
import io.lawful.algebra.instances.Booleans;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Semirings;
import io.lawful.algebra.instances.Sequences;
import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.plan.Workload;
import io.lawful.algebra.replicated.ReplicaTotals;
import io.lawful.joins.Input;
import io.lawful.joins.Live;
import io.lawful.joins.Relation;
import io.lawful.joins.Table;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import java.util.Random;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/** The manual's account of each strategy gives what the library gives. */
class StrategyAgreementTest {
  private final Random random = new Random(1);
  private final List<Long> numbers = List.fill(16, () -> (long) random.nextInt(100));
  private final Input<Integer, Long> input = Input.of("numbers", Table.of(numbers, n -> 0));

  @Test
  void aggregates() {
    assertThat(input.map(n -> n + " ").total(Sequences.strings()))
        .contains(ReferenceStrategies.inChunks(Sequences.strings(), numbers.map(n -> n + " "), 3));
    assertThat(input.map(n -> n > 50).total(Booleans.or()))
        .contains(ReferenceStrategies.untilTop(Booleans.or(), numbers.map(n -> n > 50).iterator()));
  }

  @Test
  void retractions() {
    Live<Integer, Long> sum =
        input.aggregate(Integers.longSum()).live(Workload.insertsAndDeletes());
    Live<Integer, Long> max =
        input.aggregate(Integers.longMax()).live(Workload.insertsAndDeletes());
    long total = numbers.sum().longValue();
    java.util.List<Long> tree = numbers.appendAll(numbers).toJavaList();
    List.rangeBy(15, 0, -1)
        .forEach(node -> tree.set(node, Math.max(tree.get(2 * node), tree.get(2 * node + 1))));
    for (int position = 0; position < 15; position++) {
      sum.transaction().delete(input, 0, numbers.get(position)).commit();
      max.transaction().delete(input, 0, numbers.get(position)).commit();
      total = ReferenceStrategies.subtract(Integers.longSum(), total, numbers.get(position));
      assertThat(sum.get(0)).containsExactly(total);
      assertThat(max.get(0))
          .containsExactly(ReferenceStrategies.retractFromTree(Integers.longMax(), tree, position));
    }
  }

  @Test
  void theDeltaRule() {
    Ring<ZSet<Long>> bags = ZSet.ring(Integers.longSum());
    Live<Integer, Long> live = input.join(input, Long::sum).live(Workload.insertsAndDeletes());
    ZSet<Long> before = ZSet.ofAll(numbers);
    ZSet<Long> change = ZSet.of(7L, 1).add(numbers.head(), -1);
    assertThat(
            live.transaction()
                .insert(input, 0, 7L)
                .delete(input, 0, numbers.head())
                .commit()
                .toMap()
                .mapKeys(Tuple2::_2))
        .isEqualTo(
            ReferenceStrategies.change(ZSet.group(), bags::times, before, change, before, change)
                .toMap());
  }

  @Test
  void recursion() {
    StableSelectiveDioid<Long> minPlus = Semirings.minPlus();
    Map<Tuple2<Integer, Integer>, Long> edges =
        List.range(0, 90)
            .toMap(
                edge -> Tuple.of(edge % 30, random.nextInt(30)), edge -> (long) random.nextInt(9));
    BiFunction<Integer, Long, Map<Integer, Long>> derive =
        (node, length) ->
            edges
                .filterKeys(edge -> edge._1().equals(node))
                .map((edge, step) -> Tuple.of(edge._2(), length + step));
    Map<Integer, Long> fast =
        Relation.<Integer, Long>recursive(
                minPlus,
                known ->
                    Relation.of(minPlus, Table.ofRow(0, 0L))
                        .plus(
                            known.join(
                                Relation.of(minPlus, Table.of(edges)),
                                node -> node,
                                Tuple2::_1,
                                (node, edge) -> edge._2())))
            .toTable()
            .toMap();
    assertThat(
            ReferenceStrategies.semiNaive(
                minPlus, HashMap.of(0, 0L), derive, pending -> pending.head()._1()))
        .isEqualTo(fast)
        .hasSizeGreaterThan(20);
    assertThat(
            ReferenceStrategies.semiNaive(
                minPlus,
                HashMap.of(0, 0L),
                derive,
                pending -> pending.minBy(Tuple2::_2).get()._1()))
        .isEqualTo(fast);
  }

  @Test
  void replicaTotals() {
    ReplicaTotals<Long> shared =
        ReplicaTotals.<Long>empty()
            .add(Integers.longSum(), "a", 1L)
            .add(Integers.longSum(), "b", 2L);
    ReplicaTotals<Long> a = shared.add(Integers.longSum(), "a", 4L);
    ReplicaTotals<Long> b = shared.add(Integers.longSum(), "b", 8L);
    assertThat(ReferenceStrategies.merge(a.latest(), b.latest()))
        .isEqualTo(ReplicaTotals.<Long>merge().combine(a, b).latest());
  }
}
