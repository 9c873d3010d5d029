package io.lawful.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.lawful.algebra.Pops;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Semirings;
import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.law.Domain;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.law.Law;
import io.lawful.joins.Relation;
import io.lawful.joins.Table;
import io.lawful.joins.algorithm.JoinAlgorithm;
import io.lawful.joins.algorithm.JoinAlgorithms;
import io.lawful.joins.algorithm.JoinLaws;
import io.lawful.joins.engine.Engine;
import io.lawful.matching.Market;
import io.lawful.matching.Side;
import io.lawful.matching.Solver;
import io.lawful.matching.Strategy;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.control.Option;
import java.io.Serializable;
import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;

/** What every engine must do. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class EngineSuite {
  private static final Map<String, JoinAlgorithm> ALGORITHMS =
      LinkedHashMap.of(
          "automatic", JoinAlgorithms.automatic(),
          "hash", JoinAlgorithms.hash(),
          "broadcast", JoinAlgorithms.broadcast(),
          "block", JoinAlgorithms.block(3, 1),
          "bloom", JoinAlgorithms.bloom(),
          "sketch", JoinAlgorithms.sketch());

  enum Colour {
    RED,
    GREEN,
    BLUE
  }

  @SuppressWarnings("ArrayRecordComponent") // That is the case under test.
  record Tagged(Colour colour, byte[] bytes) implements Serializable {}

  record Road(int from, int to) implements Serializable {}

  abstract Engine engine();

  /** The pairs of sides to give each algorithm. */
  List<Tuple2<List<Object>, List<Object>>> sides() {
    List<Object> odd =
        List.of(
            Colour.RED,
            Colour.GREEN,
            new byte[] {1},
            new Tagged(Colour.BLUE, new byte[] {2}),
            new Road(1, 2),
            Option.none(),
            List.of(Colour.RED),
            0.0,
            Double.NaN);
    List<Object> hot = List.<Object>fill(20, Colour.BLUE).appendAll(List.fill(20, "left only"));
    return List.of(
        Tuple.of(
            odd.appendAll(hot).append(-0.0),
            odd.appendAll(List.fill(20, Colour.RED)).append(Colour.BLUE).append(7)),
        Tuple.of(hot, List.fill(9, "right only")),
        Tuple.of(List.empty(), hot));
  }

  @TestFactory
  Stream<DynamicTest> everyAlgorithmEqualsNestedLoopsForEveryKindThatItAccepts() {
    return ALGORITHMS
        .toJavaStream()
        .map(algorithm ->
            dynamicTest(
                algorithm._1(),
                () -> {
                  for (Law<List<Tuple2<Object, Integer>>> law :
                      new JoinLaws<Object, Integer>(algorithm._2(), engine()).laws()) {
                    for (Tuple2<List<Object>, List<Object>> sides : sides()) {
                      Evidence evidence =
                          law.trial(Domain.plain())
                              .attempt(java.util.List.of(rows(sides._1()), rows(sides._2())));
                      assertThat(evidence.holds()).as("%s: %s", law.name(), evidence).isTrue();
                    }
                  }
                }));
  }

  private static List<Tuple2<Object, Integer>> rows(List<Object> keys) {
    return keys.zipWithIndex((key, row) -> Tuple.of(key, row % 3));
  }

  @Test
  void aggregatesCombineEarlyOrKeepTheOrderOfTheirSource() {
    Table<Integer, Integer> rows = Table.of(List.range(0, 300), row -> row % 4).on(engine());
    Map<Integer, List<Integer>> groups =
        List.range(0, 300).groupBy(row -> row % 4).mapValues(same -> same);
    assertThat(rows.map(row -> (long) row).aggregate(Integers.longSum()).toMap())
        .isEqualTo(groups.mapValues(group -> group.sum().longValue()));
    assertThat(rows.map(row -> row + " ").aggregate(Semigroup.of(String::concat)).toMap())
        .isEqualTo(groups.mapValues(group -> group.mkString("", " ", " ")));
    assertThat(rows.top(1, Comparator.naturalOrder()).toMap())
        .isEqualTo(groups.mapValues(List::last));
    assertThat(rows.map(row -> row % 5).distinct().count()).isEqualTo(20);
  }

  @Test
  void vavrValuesAndRecordsComeBackEqual() {
    List<Object> values =
        List.of(
            Option.none(),
            List.range(0, 20_000),
            HashMap.of(Colour.RED, 1, Colour.BLUE, 2),
            new Road(3, 4),
            ZSet.ofAll(List.of(Colour.GREEN)));
    Table<Integer, Object> rows =
        Table.of(values.zipWithIndex(), Tuple2::_2, Tuple2::_1).on(engine());
    assertThat(
            rows.using(JoinAlgorithms.hash())
                .semiJoin(rows)
                .toList()
                .sortBy(Tuple2::_1)
                .map(Tuple2::_2))
        .isEqualTo(values);
  }

  static Table<Integer, Long> distances(Table<Road, Long> lengths) {
    Pops<Long> minPlus = Semirings.minPlus();
    Relation<Road, Long> roads = Relation.of(minPlus, lengths);
    return Relation.of(minPlus, Table.ofRow(0, 0L))
        .closedUnder(
            known -> known.join(roads, town -> town, Road::from, (town, road) -> road.to()))
        .toTable();
  }

  /** From 0, a road to each of some towns, and from the last of them a path of this many. */
  static Table<Road, Long> createBroomGraph(int bristles, int handle) {
    return Table.of(
        List.rangeClosed(1, bristles + handle),
        town -> new Road(town <= bristles ? 0 : town - 1, town),
        town -> 2L);
  }

  @Test
  void shortestPathsSwitchToLocalExecution() {
    assertThat(
            distances(createBroomGraph(50, 3_000).union(Table.ofRow(new Road(1, 2), 5L)))
                .on(engine())
                .toMap())
        .isEqualTo(
            List.rangeClosed(0, 3_050)
                .toMap(town -> town, town -> town == 0 ? 0 : 2L * Math.max(1, town - 49)));
  }

  @Test
  void aRuleMayJoinItsFactsToThemselves() {
    Table<Integer, Integer> steps = Table.of(List.range(0, 9), from -> from, from -> from + 1);
    assertThat(steps.closedUnder(path -> path.compose(path)).on(engine()).toList())
        .containsExactlyInAnyOrderElementsOf(
            List.range(0, 10).crossProduct().filter(pair -> pair._1() < pair._2()));
  }

  @Test
  void aLongPlanDoesNotOverflowTheStack() {
    Table<Integer, Integer> rows = Table.ofRow(0, 0).on(engine());
    for (int step = 0; step < 1_500; step++) {
      rows = rows.map(n -> n + 1);
    }
    assertThat(rows.toMap()).isEqualTo(HashMap.of(0, 1_500));
  }

  @Test
  void anyStepCanBeIterated() {
    assertThat(
            Table.of(HashMap.of("a", 5, "b", 1 << 20))
                .on(engine())
                .iterate(rows -> rows.map(n -> (n + 1) / 2))
                .toMap())
        .isEqualTo(HashMap.of("a", 1, "b", 1));
  }

  @Test
  void aFunctionsExceptionIsThrownAsItIs() {
    assertThatThrownBy(() -> Table.ofRow(1, 0).on(engine()).map(zero -> 1 / zero).toList())
        .isInstanceOf(ArithmeticException.class);
  }

  @Test
  void residencyIsMatchedAsInOneThread() {
    Market<Integer, Integer> market = residency();
    Solver solver = Solver.bestFor(Side.PROPOSERS).on(engine());
    assertThat(market.plan(solver).strategy()).isEqualTo(Strategy.PARTITIONED);
    assertThat(market.solve(solver).rows())
        .hasSizeGreaterThan(40_000)
        .isEqualTo(
            market.solve(Solver.bestFor(Side.PROPOSERS).forcing(Strategy.SEQUENTIAL)).rows());
  }

  /**
   * 45,000 applicants list 13 of 6,000 programmes of 7 seats. Three tenths of each preference is
   * common to all.
   */
  private static Market<Integer, Integer> residency() {
    SplittableRandom random = new SplittableRandom(11);
    int[] merit = random.ints(45_000, 0, 300_000).toArray();
    int[] fame = random.ints(6_000, 0, 300_000).toArray();
    int[] applicants = IntStream.range(0, 13 * merit.length).map(row -> row / 13).toArray();
    int[] programmes =
        IntStream.of(merit)
            .flatMap(each -> random.ints(0, fame.length).distinct().limit(13))
            .toArray();
    return Market.ofIds(
        applicants,
        IntStream.of(programmes).map(id -> fame[id] + random.nextInt(700_000)).toArray(),
        programmes,
        IntStream.of(applicants).map(id -> merit[id] + random.nextInt(700_000)).toArray(),
        IntStream.of(merit).map(each -> 1).toArray(),
        IntStream.of(fame).map(each -> 7).toArray());
  }
}
