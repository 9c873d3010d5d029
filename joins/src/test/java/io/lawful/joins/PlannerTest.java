package io.lawful.joins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.CommutativeSemigroup;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Operation;
import io.lawful.algebra.PartialOrder;
import io.lawful.algebra.Pops;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.Semiring;
import io.lawful.algebra.Structure;
import io.lawful.algebra.function.Bilinear;
import io.lawful.algebra.function.Commuting;
import io.lawful.algebra.function.Homomorphism;
import io.lawful.algebra.function.KeyWise;
import io.lawful.algebra.instances.Booleans;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Semirings;
import io.lawful.algebra.instances.Sequences;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Planner;
import io.lawful.algebra.plan.Workload;
import io.lawful.algebra.support.Serialization;
import io.lawful.joins.algorithm.JoinAlgorithms;
import io.lawful.joins.engine.Engine;
import io.lawful.laws.LawReport;
import io.lawful.laws.Laws;
import io.vavr.Function1;
import io.vavr.Function2;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.control.Option;
import java.util.Comparator;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Test;

/** Each capability saves work that can be counted, and saves none once it is taken away. */
class PlannerTest {
  private static final int ROWS = 1_000;
  private static final Table<Integer, Long> NUMBERS =
      Table.of(List.range(0L, ROWS), n -> (int) (n % 2));
  private static final Engine FOUR = Engine.adversarial(4, 1);

  private final CountingOperations counted = new CountingOperations();
  private final Operation<Long> plus = counted.of(Long::sum);

  private static Planner createRefutation(Structure<?> structure, String law) {
    Evidence refuted =
        Laws.overAll(List.of(1, 2))
            .check(Semigroup.<Integer>of((a, b) -> a - b))
            .failures()
            .head()
            .evidence();
    return Planner.trusting()
        .given(
            new LawReport(
                Option.some(structure), List.of(new LawReport.Result(law, "", refuted)), 0));
  }

  @Test
  void associativityFoldsChunksBeforeTheShuffleAndKeepsTheirOrder() {
    Monoid<String> text = Sequences.strings();
    Table<Integer, String> joined = NUMBERS.on(FOUR).map(n -> n + " ").aggregate(text);
    Table<Integer, String> doubted = joined.plannedBy(createRefutation(text, "associativity"));
    assertThat(joined.explain().strategies()).containsExactly(Evaluation.ORDERED_CHUNKS);
    assertThat(joined.run().rowsShuffled()).isEqualTo(8);
    assertThat(doubted.run().rowsShuffled()).isEqualTo(ROWS);
    assertThat(joined.get(1))
        .isEqualTo(doubted.get(1))
        .containsExactly(List.rangeBy(1, ROWS, 2).mkString("", " ", " "));
  }

  @Test
  void commutativityCombinesRowsOfAnyOrderBeforeTheShuffle() {
    Table<Integer, Long> unordered =
        NUMBERS
            .on(FOUR)
            .join(Table.of(HashMap.of(0, 0, 1, 1)), (n, parity) -> n)
            .sorted(Comparator.naturalOrder());
    assertThat(
            unordered
                .aggregate(CommutativeSemigroup.of(Long::sum))
                .run()
                .steps()
                .last()
                .rowsShuffled())
        .isEqualTo(8);
    assertThat(unordered.aggregate(Semigroup.of(Long::sum)).run().steps().last().rowsShuffled())
        .isEqualTo(ROWS);
    assertThatThrownBy(
            () -> NUMBERS.join(NUMBERS, Long::sum).aggregate(Semigroup.of(Long::sum)).toList())
        .hasMessageContainingAll("lacks commutativity", "sorted");
  }

  @Test
  void rowsThatArePartitionedByKeyAreNotShuffledAgain() {
    Table<Integer, Long> totals = NUMBERS.on(FOUR).aggregate(Integers.longSum());
    assertThat(
            totals
                .flatMap((key, n) -> List.of(n, n))
                .aggregate(Integers.longMax())
                .run()
                .steps()
                .map(Run.Step::rowsShuffled))
        .containsExactly(8L, 0L);
    assertThat(
            totals.using(JoinAlgorithms.hash()).product(totals).run().steps().last().rowsShuffled())
        .isZero();
    assertThat(
            totals
                .rekey((key, n) -> 1 - key)
                .aggregate(Integers.longMax())
                .run()
                .steps()
                .last()
                .rowsShuffled())
        .isEqualTo(2);
    assertThat(totals.aggregate(Integers.longMax()).explain().strategies())
        .as("totals need no second aggregate")
        .hasSize(1);
  }

  private long countRetractionWork(Semigroup<Long> sum, Planner planner) {
    Input<Integer, Long> input = Input.of("numbers", NUMBERS);
    Live<Integer, Long> live =
        input
            .sorted(Comparator.naturalOrder())
            .aggregate(sum)
            .plannedBy(planner)
            .live(Workload.insertsAndDeletes());
    long calls = counted.during(() -> live.transaction().delete(input, 0, 500L).commit());
    assertThat(live.get(0)).containsExactly(249_000L);
    return calls;
  }

  @Test
  void aRetractionIsConstantWithInversesLogarithmicWithAssociativityAndOtherwiseLinear() {
    Semigroup<Long> associative = Semigroup.of(plus);
    assertThat(countRetractionWork(AbelianGroup.of(0L, plus, n -> -n), Planner.trusting()))
        .isEqualTo(1);
    assertThat(countRetractionWork(CommutativeMonoid.of(0L, plus), Planner.trusting()))
        .isBetween(2L, 50L);
    assertThat(countRetractionWork(associative, Planner.trusting())).isBetween(2L, 50L);
    assertThat(countRetractionWork(associative, createRefutation(associative, "associativity")))
        .isEqualTo(ROWS / 2 - 2);
  }

  @Test
  void idempotenceAcceptsDuplicatesAndOtherwiseIdsAreNeeded() {
    Input<Integer, Long> input = Input.of("numbers");
    Workload repeats = Workload.inserts().atLeastOnce();
    Live<Integer, Long> greatest = input.aggregate(Integers.longMax()).live(repeats);
    greatest.transaction().insert(input, 0, 4L).insert(input, 0, 4L).commit();
    assertThat(greatest.get(0)).containsExactly(4L);
    for (Live<Integer, Long> live :
        List.of(
            input.aggregate(CommutativeSemigroup.of(Math::max)).live(repeats),
            input.live(repeats),
            input.aggregate(Integers.longMax()).live(Workload.insertsAndDeletes().atLeastOnce()))) {
      assertThatThrownBy(() -> live.transaction().insert(input, 0, 4L).commit())
          .hasMessageContaining("needs an id");
    }
  }

  @Test
  void whatReplicasSendFollowsTheLaws() {
    Input<Integer, Long> input = Input.of("numbers");
    BiFunction<Semigroup<Long>, Workload, Integer> bytes =
        (operation, workload) -> {
          Replica<Integer, Long> hub = input.aggregate(operation).replica(workload);
          for (long replica = 0; replica < 20; replica++) {
            Replica<Integer, Long> other = input.aggregate(operation).replica(workload);
            List.range(0L, 20)
                .foldLeft(other.transaction(), (change, n) -> change.insert(input, 0, n))
                .commit();
            hub.merge(other.state());
          }
          assertThat(hub.get(0)).containsExactly(19L);
          return Serialization.write(hub.state()).length;
        };
    int merged = bytes.apply(Semilattice.of(Math::max), Workload.inserts());
    int apart = bytes.apply(CommutativeSemigroup.of(Math::max), Workload.inserts());
    assertThat(apart).isGreaterThan(2 * merged);
    assertThat(bytes.apply(Semilattice.of(Math::max), Workload.insertsAndDeletes()))
        .isGreaterThan(5 * apart);
  }

  @Test
  void aKeyWiseFunctionRunsWhereEachKeyIs() {
    Table<Long, Long> table = Table.of(List.range(0L, ROWS).toMap(n -> n, n -> n));
    AtomicInteger mostKeys = new AtomicInteger();
    KeyWise<Long, Long, Long> doubling =
        new KeyWise<>(map -> {
          mostKeys.accumulateAndGet(map.size(), Math::max);
          return map.mapValues(n -> 2 * n);
        });
    assertThat(table.transform(doubling).run().steps()).isEmpty();
    assertThat(mostKeys).hasValue(1);
    assertThat(
            table
                .transform(doubling)
                .plannedBy(createRefutation(doubling, "key-wise"))
                .run()
                .steps())
        .hasSize(1);
    assertThat(mostKeys).hasValue(ROWS);
    assertThat(table.transform(doubling).toMap())
        .isEqualTo(table.transform(doubling.function()).toMap())
        .hasSize(ROWS);
  }

  @Test
  void aLinearMapMovesAfterTheAggregateAndPastAMapThatCommutesWithIt() {
    Function1<Long, Long> triple = counted.function(n -> 3 * n);
    Function1<Long, Long> abs = Math::abs;
    Homomorphism<Long, Long> linear =
        new Homomorphism<>(Integers.longSum(), Integers.longSum(), triple);
    Table<Integer, Long> sums = NUMBERS.map(triple).aggregate(Integers.longSum());
    Table<Integer, Long> sizes =
        NUMBERS.map(triple).map(abs).aggregate(Integers.longSum()).knowing(linear);
    Function<Table<Integer, Long>, Long> calls =
        table -> counted.during(() -> assertThat(table.get(1)).containsExactly(750_000L));
    assertThat(
            List.of(sums.knowing(linear), sizes.knowing(new Commuting<>(triple, abs))).map(calls))
        .containsOnly(2L);
    assertThat(
            List.of(
                    sums,
                    sizes,
                    sums.knowing(linear).plannedBy(createRefutation(linear, "homomorphism")))
                .map(calls))
        .containsOnly((long) ROWS);
  }

  @Test
  void aBilinearJoinOrASemiringsProductTakesTotals() {
    Operation<Long> times = counted.of((a, b) -> a * b);
    Function2<Long, Long, Long> function = times::apply;
    Semiring<Long> semiring = Semiring.of(Integers.longSum(), Monoid.of(1L, times));
    Table<Integer, Long> few = NUMBERS.filter((key, n) -> n < 20);
    Table<Integer, Long> joined = few.join(few, function).aggregate(Integers.longSum());
    Table<Integer, Long> cubed =
        few.times(few, semiring).times(few, semiring).aggregate(Integers.longSum());
    BiFunction<Table<Integer, Long>, Long, Long> calls =
        (table, sum) -> counted.during(() -> assertThat(table.get(1)).containsExactly(sum));
    assertThat(
            calls.apply(
                joined.knowing(
                    new Bilinear<>(
                        Integers.longSum(), Integers.longSum(), Integers.longSum(), function)),
                10_000L))
        .isEqualTo(2);
    assertThat(calls.apply(joined, 10_000L)).isEqualTo(200);
    assertThat(calls.apply(cubed, 1_000_000L)).isEqualTo(4);
    assertThat(
            calls.apply(
                cubed.plannedBy(createRefutation(semiring, "left distributivity")), 1_000_000L))
        .isEqualTo(2_200);
  }

  @Test
  void aChangeCostsOnlyItsOwnMatches() {
    Input<Long, Long> left = Input.of("left", Table.of(List.range(0L, ROWS), n -> n / 4));
    Input<Long, Long> right = Input.of("right", Table.of(List.range(0L, ROWS), n -> n / 4));
    Table<Long, Long> joined = left.join(right, plus::apply);
    Live<Long, Long> live = joined.live(Workload.insertsAndDeletes());
    assertThat(
            counted.during(
                () -> live.transaction().insert(left, 3L, 0L).insert(right, 3L, 0L).commit()))
        .isEqualTo(4 + 4 + 1);
    assertThat(counted.during(joined::toList)).isEqualTo(4 * ROWS);
  }

  @Test
  void eachVariableIsSummedOutByItsOwnAddition() {
    Monoid<Long> times = CommutativeMonoid.of(1L, counted.of((a, b) -> a * b));
    Semiring<Long> sums = Semiring.of(Integers.longSum(), times);
    Semiring<Long> greatest = Semiring.of(CommutativeMonoid.of(0L, Math::max), times);
    SumProduct.Variable<Integer> x = new SumProduct.Variable<>("x");
    SumProduct.Variable<Integer> y = new SumProduct.Variable<>("y");
    SumProduct.Variable<Integer> z = new SumProduct.Variable<>("z");
    List<Integer> ten = List.range(0, 10);
    BiFunction<Integer, Integer, Long> f = (a, b) -> (7L * a + 3L * b * b) % 11;
    Table<Tuple2<Integer, Integer>, Long> factor =
        Table.of(ten.crossProduct().toMap(pair -> pair, pair -> pair.apply(f)));
    SumProduct<Long> product = SumProduct.of(times).times(factor, x, y).times(factor, y, z);
    Table<Integer, Long> query = product.over(z, sums).over(y, greatest).by(x);
    Map<Integer, Long> expected =
        ten.toMap(
            a -> a,
            a ->
                ten.map(b -> ten.map(c -> f.apply(a, b) * f.apply(b, c)).sum().longValue())
                    .max()
                    .get());
    assertThat(counted.during(() -> assertThat(query.toMap()).isEqualTo(expected))).isEqualTo(100);
    assertThat(
            counted.during(() ->
                assertThat(query.plannedBy(createRefutation(sums, "left distributivity")).toMap())
                    .isEqualTo(expected)))
        .isEqualTo(1_000);
    assertThat(product.over(y, greatest).over(z, sums).by(x).toMap()).isNotEqualTo(expected);
    assertThat(product.over(z, sums).over(y, greatest).over(x, sums).total())
        .contains(expected.values().sum().longValue());
    assertThatThrownBy(() -> product.over(z, sums).by(x))
        .hasMessageContaining("variables left are [x, y]");
  }

  private Table<Integer, Long> stream(long length) {
    Function1<Long, Tuple2<Integer, Long>> row = counted.function(n -> Tuple.of((int) (n % 3), n));
    return Table.streaming(() -> LongStream.range(0, length).mapToObj(row::apply).iterator());
  }

  @Test
  void aTopOrAThresholdEndsTheReadingOfAnEndlessStream() {
    assertThat(
            counted.during(() ->
                assertThat(stream(Long.MAX_VALUE).map(n -> n == 9).total(Booleans.or()))
                    .contains(true)))
        .isEqualTo(10);
    assertThat(
            counted.during(() ->
                assertThat(stream(ROWS).map(n -> n == 9).total(Semilattice.of(Boolean::logicalOr)))
                    .contains(true)))
        .isEqualTo(ROWS);
    assertThat(
            counted.during(() ->
                assertThat(
                        stream(Long.MAX_VALUE)
                            .map(n -> 1L)
                            .reaching(Semirings.counting(), 4L)
                            .stream()
                            .findFirst())
                    .contains(Tuple.of(0, true))))
        .isEqualTo(10);
    Pops<Long> signed =
        Pops.of(Integers.longSum(), Integers.longProduct(), PartialOrder.natural(), Long.MIN_VALUE);
    assertThat(
            counted.during(() ->
                assertThat(stream(ROWS).map(n -> 1L).reaching(signed, 4L).stream().findFirst())
                    .isPresent()))
        .isEqualTo(ROWS);
  }

  @Test
  void onlyOperatorsThatAreNotMonotoneWaitForTheEnd() {
    Table<Integer, Long> fixed = Table.ofRow(0, 0L);
    Function<Table<Integer, Long>, Long> readForFirst =
        table -> counted.during(() -> assertThat(table.stream().findFirst()).isPresent());
    assertThat(readForFirst.apply(stream(ROWS).distinct().antiJoin(fixed))).isEqualTo(2);
    assertThat(readForFirst.apply(stream(ROWS).aggregate(Integers.longSum()).union(stream(ROWS))))
        .isEqualTo(2);
    assertThat(readForFirst.apply(Table.ofRow(7, 0L).antiJoin(stream(ROWS)))).isEqualTo(ROWS);
    assertThat(stream(ROWS).distinct().explainStream().toString()).doesNotContain("wait");
  }

  @Test
  void aStreamKeepsTheOrderThatOneRunHas() {
    assertThat(
            stream(9).filter((key, n) -> key == 0).sorted(Comparator.reverseOrder()).stream()
                .map(Tuple2::_2))
        .containsExactly(6L, 3L, 0L);
    assertThat(stream(2).union(stream(3)).map(n -> "" + n).total(Sequences.strings()))
        .contains("01012");
  }

  @Test
  void forcingNamesTheMissingLawAndReportsAreApplied() {
    CommutativeMonoid<Long> unlawful = CommutativeMonoid.of(0L, (a, b) -> b == 0 ? a : b);
    Arbitrary<Long> values = Arbitraries.longs().between(0, 9);
    Table<Integer, Long> last = NUMBERS.aggregate(unlawful);
    Planner informed = Planner.trusting().given(Laws.over(values).seed(1).check(unlawful));
    assertThat(last.plannedBy(informed).explain().toString())
        .contains(
            "ordered chunks, by associativity; not combine early: it lacks commutativity, as \"commutativity\" failed");
    assertThat(last.plannedBy(informed).on(FOUR).get(1)).containsExactly(999L);
    assertThat(last.plannedBy(Planner.trusting().onlyChecked()).explain().strategies())
        .containsExactly(Evaluation.SEQUENTIAL_FOLD);
    assertThat(last.plannedBy(informed.onlyChecked()).explain().strategies())
        .containsExactly(Evaluation.ORDERED_CHUNKS);
    assertThatThrownBy(() ->
            Input.of("n", NUMBERS)
                .aggregate(Integers.longMax())
                .plannedBy(Planner.trusting().forcing(Evaluation.SUBTRACT))
                .live(Workload.inserts()))
        .hasMessageContaining("by subtract: it lacks inverses");
    assertThatThrownBy(() -> last.plannedBy(Planner.trusting().forcing(Evaluation.NAIVE)).toList())
        .hasMessageContaining("Cannot force naive");
  }

  @Test
  void theMermaidDiagramKeepsANameAsText() {
    assertThat(
            Input.<Integer, Long>of("a\"] --> x[<b>`")
                .aggregate(Integers.longSum())
                .explain(Workload.insertsAndDeletes())
                .mermaid())
        .isEqualTo(
            """
            flowchart TD
              s1["input a#34;#93; #45;#45;#62; x#91;#60;b#62;#96;"]
              s2["aggregate<br>subtract"]
              s1 --> s2
            """);
  }
}
