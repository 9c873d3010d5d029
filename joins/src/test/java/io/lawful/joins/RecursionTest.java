package io.lawful.joins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.lawful.algebra.CompleteDistributiveDioid;
import io.lawful.algebra.Dioid;
import io.lawful.algebra.DivergenceException;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Pops;
import io.lawful.algebra.SelectiveDioid;
import io.lawful.algebra.StableSelectiveDioid;
import io.lawful.algebra.compose.Upgrades;
import io.lawful.algebra.function.Monotone;
import io.lawful.algebra.instances.Booleans;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Kleene;
import io.lawful.algebra.instances.Semirings;
import io.lawful.algebra.instances.Sets;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Planner;
import io.lawful.algebra.plan.Workload;
import io.lawful.joins.engine.Engine;
import io.vavr.Function1;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RecursionTest {
  private static final Map<Tuple2<Character, Character>, Long> EDGES =
      HashMap.of(
          Tuple.of('a', 'b'),
          1L,
          Tuple.of('b', 'a'),
          2L,
          Tuple.of('b', 'c'),
          3L,
          Tuple.of('a', 'c'),
          5L,
          Tuple.of('c', 'd'),
          4L);
  private static final List<Character> NODES = List.of('a', 'b', 'c', 'd');

  private static <N, V> Table<N, V> paths(Pops<V> pops, N source, Table<Tuple2<N, N>, V> edges) {
    return Relation.<N, V>recursive(
            pops,
            known ->
                Relation.of(pops, Table.ofRow(source, pops.one()))
                    .plus(
                        known.join(
                            Relation.of(pops, edges),
                            node -> node,
                            Tuple2::_1,
                            (node, edge) -> edge._2())))
        .toTable();
  }

  private static <K, V> Table<K, V> forcing(Table<K, V> table, Evaluation strategy) {
    return table.plannedBy(Planner.trusting().forcing(strategy));
  }

  @ParameterizedTest
  @EnumSource(names = {"BEST_FIRST", "SEMI_NAIVE", "NAIVE"})
  void shortestPaths(Evaluation strategy) {
    assertThat(forcing(paths(Semirings.minPlus(), 'a', Table.of(EDGES)), strategy).toMap())
        .isEqualTo(HashMap.of('a', 0L, 'b', 1L, 'c', 4L, 'd', 8L));
  }

  @Test
  void naiveRoundsAreTheWorkedOnes() {
    java.util.List<Progress> rounds = new ArrayList<>();
    forcing(paths(Semirings.minPlus(), 'a', Table.of(EDGES)), Evaluation.NAIVE)
        .reportingTo(rounds::add)
        .toList();
    // (0,∞,∞,∞), (0,1,5,∞), (0,1,4,9), (0,1,4,8)
    assertThat(rounds)
        .containsExactly(
            new Progress(1, 1, 1),
            new Progress(2, 3, 2),
            new Progress(3, 4, 2),
            new Progress(4, 4, 1));
  }

  @Test
  void twoShortestPaths() {
    Table<Character, List<Long>> paths =
        paths(Semirings.kShortest(2), 'a', Table.of(EDGES).map(length -> List.of(length)));
    assertThat(paths.explain().strategies()).contains(Evaluation.NAIVE);
    assertThat(NODES.flatMap(paths::get))
        .containsExactly(List.of(0L, 3L), List.of(1L, 4L), List.of(4L, 5L), List.of(8L, 9L));
  }

  private static <V> Table<Character, V> billOfMaterials(Pops<V> pops, Function1<Long, V> value) {
    Table<Character, V> costs =
        Table.of(HashMap.of('a', 1L, 'b', 1L, 'c', 1L, 'd', 10L)).map(value);
    Relation<Tuple2<Character, Character>, V> parts =
        Relation.of(pops, Table.of(EDGES).map(length -> pops.one()));
    return Relation.recursive(
            pops,
            costs,
            total ->
                Relation.of(pops, costs)
                    .plus(parts.join(total, Tuple2::_2, part -> part, (edge, part) -> edge._1())))
        .toTable();
  }

  @Test
  void aBillOfMaterialsDivergesOverNumbersAndConvergesWhenLifted() {
    assertThatThrownBy(billOfMaterials(Semirings.counting(), cost -> cost)::toList)
        .isInstanceOf(DivergenceException.class)
        .hasMessageMatching(".*still changing: [ab] → \\d+");
    assertThat(
            NODES.flatMap(
                billOfMaterials(Upgrades.lifted(Semirings.counting()), Option::some)::get))
        .containsExactly(Option.none(), Option.none(), Option.some(11L), Option.some(10L));
  }

  @Test
  void winMove() {
    Pops<Kleene> logic = Semirings.threeValued();
    Relation<String, Kleene> moves =
        Relation.of(
            logic,
            Table.of(
                List.of("ab", "ac", "ba", "cd", "ce", "de", "ef"),
                move -> move,
                move -> Kleene.TRUE));
    Monotone<Kleene, Kleene> not = new Monotone<>(logic.order(), logic.order(), Kleene::not);
    UnaryOperator<Relation<Character, Kleene>> rule =
        wins ->
            moves.join(
                wins.map(not), move -> move.charAt(1), to -> to, (move, to) -> move.charAt(0));
    assertThat(
            Relation.recursive(logic, Table.of(List.rangeClosed('a', 'f'), node -> node), rule)
                .toTable()
                .toMap())
        .isEqualTo(
            HashMap.of(
                'a',
                Kleene.UNKNOWN,
                'b',
                Kleene.UNKNOWN,
                'c',
                Kleene.TRUE,
                'd',
                Kleene.FALSE,
                'e',
                Kleene.TRUE,
                'f',
                Kleene.FALSE));
    assertThatThrownBy(() -> Relation.recursive(logic, rule))
        .hasMessageContaining("must be listed");
  }

  @Test
  void mutualRecursion() {
    Pops<Long> minPlus = Semirings.minPlus();
    Relation<Tuple2<Character, Character>, Long> edges = Relation.of(minPlus, Table.of(EDGES));
    UnaryOperator<Relation<Character, Long>> step =
        from -> from.join(edges, node -> node, Tuple2::_1, (node, edge) -> edge._2());
    Tuple2<Relation<Character, Long>, Relation<Character, Long>> walks =
        Relation.mutual(
            minPlus,
            (even, odd) ->
                Tuple.of(
                    Relation.of(minPlus, Table.ofRow('a', 0L)).plus(step.apply(odd)),
                    step.apply(even)));
    assertThat(walks._1().toTable().toMap()).isEqualTo(HashMap.of('a', 0L, 'c', 4L, 'd', 9L));
    assertThat(walks._2().toTable().toMap()).isEqualTo(HashMap.of('b', 1L, 'c', 5L, 'd', 8L));
    assertThat(walks._1().toTable().explain().strategies()).contains(Evaluation.BEST_FIRST);
  }

  @Test
  void eachCapabilitySavesProducts() {
    CountingOperations counted = new CountingOperations();
    Random random = new Random(1);
    List<Tuple2<Integer, Integer>> grid =
        List.range(0, 400)
            .flatMap(node ->
                List.of(node + 1, node - 1, node + 20, node - 20)
                    .filter(to -> to >= 0 && to < 400)
                    .map(to -> Tuple.of(node, to)));
    Table<Tuple2<Integer, Integer>, Long> edges =
        Table.of(grid.toMap(edge -> edge, edge -> 1L << random.nextInt(12)));
    StableSelectiveDioid<Long> stock = Semirings.minPlus();
    Monoid<Long> times = Monoid.of(0L, counted.of(stock::times));
    Function<Pops<Long>, Long> products =
        pops ->
            counted.during(() ->
                assertThat(paths(pops, 0, edges).toMap())
                    .isEqualTo(paths(stock, 0, edges).toMap()));
    long bestFirst =
        products.apply(StableSelectiveDioid.of(SelectiveDioid.of(stock.addition(), times), 0));
    long semiNaive =
        products.apply(
            CompleteDistributiveDioid.of(stock.addition(), times, stock.meets(), stock::minus));
    assertThat(bestFirst).isBetween((long) grid.size(), grid.size() * 11L / 10);
    assertThat(semiNaive).isGreaterThan(3 * bestFirst / 2);
    assertThat(products.apply(Dioid.of(stock.addition(), times))).isGreaterThan(5 * semiNaive);
  }

  @Test
  void operatorsThatAreNotMonotoneAreRejectedByName() {
    Table<Integer, Integer> rows = Table.ofRow(1, 2);
    Map<String, UnaryOperator<Table<Integer, Integer>>> rules =
        HashMap.of(
            "difference",
            rows::difference,
            "top",
            known -> known.top(1, Comparator.naturalOrder()),
            "aggregate",
            known -> known.aggregate(Integers.intSum()),
            "leftJoin",
            known -> rows.leftJoin(known, (a, b) -> a),
            "orElse",
            known -> known.orElse(rows),
            "iteration",
            known -> known.iterate(same -> same));
    rules.forEach((name, rule) ->
        assertThatThrownBy(() -> Table.recursive(rule))
            .hasMessageContainingAll(
                "through " + name + " at RecursionTest.java:", "which is not monotone"));
    Pops<Long> minPlus = Semirings.minPlus();
    assertThatThrownBy(() ->
            Relation.<Integer, Long>recursive(
                minPlus, known -> Relation.of(minPlus, known.toTable().map(length -> -length))))
        .hasMessageContaining("toTable");
    assertThatThrownBy(
            () -> Table.<Integer, Integer>recursive(known -> Table.ofRows(known.toList())))
        .hasMessageContaining("inside its rule");
  }

  @Test
  void aNegativeCycleIsFoundInWorkLinearInTheGraph() {
    int nodes = 20_000;
    Random random = new Random(1);
    Table<Tuple2<Integer, Integer>, Long> edges =
        Table.ofRows(
                List.tabulate(
                    5 * nodes,
                    edge ->
                        Tuple.of(
                            Tuple.of(edge % nodes, random.nextInt(nodes)), 1L + random.nextInt(9))))
            .union(Table.of(HashMap.of(Tuple.of(0, 1), 1L, Tuple.of(1, 0), -2L)));
    CountingOperations counted = new CountingOperations();
    SelectiveDioid<Long> signed =
        SelectiveDioid.of(
            Integers.longMin(), Monoid.of(0L, counted.of(Semirings.signedMinPlus()::times)));
    assertThat(
            counted.during(() ->
                assertThatThrownBy(paths(signed, 0, edges)::toList)
                    .isInstanceOf(DivergenceException.class)
                    .hasMessageContaining("still changing: ")))
        .isLessThan(30L * 5 * nodes);
    assertThat(
            paths(Semirings.signedMinPlus(), 'a', Table.of(EDGES.put(Tuple.of('a', 'c'), -5L)))
                .get('d'))
        .containsExactly(-1L);
  }

  @Test
  void endlessCountingEndsAndLongRunsCanBeLimitedOrInterrupted() {
    Table<Integer, Integer> counting =
        Table.recursive(known -> Table.ofRow(0, 0).union(known.map(n -> n + 1)));
    assertThatThrownBy(counting::toList)
        .isInstanceOf(DivergenceException.class)
        .hasMessageContaining("still changing: (0, 100");
    assertThatThrownBy(counting.withinRounds(5)::toList).hasMessageEndingWith("(0, 5)");
    assertThatThrownBy(Table.ofRow(0, 0).iterate(rows -> rows.map(n -> 1 - n))::toList)
        .isInstanceOf(DivergenceException.class);
    assertThatThrownBy(counting.reportingTo(progress -> Thread.currentThread().interrupt())::toList)
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void aCommitThatWouldDivergeIsRolledBack() {
    Input<Tuple2<Character, Character>, Long> edges = Input.of("edges", Table.of(EDGES));
    Live<Character, Long> live =
        paths(Semirings.signedMinPlus(), 'a', edges).live(Workload.insertsAndDeletes());
    assertThatThrownBy(live.transaction().insert(edges, Tuple.of('d', 'a'), -9L)::commit)
        .isInstanceOf(DivergenceException.class);
    live.transaction().delete(edges, Tuple.of('b', 'c'), 3L).commit();
    assertThat(live.snapshot().toMap()).isEqualTo(HashMap.of('a', 0L, 'b', 1L, 'c', 5L, 'd', 9L));
  }

  @TestFactory
  Stream<DynamicTest> liveResultsEqualNaiveRecomputationUnderInsertsAndDeletes() {
    Set<Integer> universe = HashSet.range(0, 3);
    return Stream.of(
        dynamicTest(
            "reachability", () -> assertIncrementalEqualsRecomputed(Semirings.bool(), n -> true)),
        dynamicTest(
            "lengths, with cycles of length zero",
            () -> assertIncrementalEqualsRecomputed(Semirings.minPlus(), n -> (long) n % 3)),
        dynamicTest(
            "widths", () -> assertIncrementalEqualsRecomputed(Semirings.maxMin(), n -> (long) n)),
        dynamicTest(
            "subsets",
            () ->
                assertIncrementalEqualsRecomputed(
                    Sets.subsetsOf(universe), n -> universe.remove(n % 4))),
        dynamicTest(
            "two shortest",
            () ->
                assertIncrementalEqualsRecomputed(Semirings.kShortest(2), n -> List.of((long) n))));
  }

  private static <V> void assertIncrementalEqualsRecomputed(Pops<V> pops, IntFunction<V> value) {
    for (int seed = 0; seed < Integer.getInteger("programs", 12); seed++) {
      Random random = new Random(seed * 7919L);
      boolean linear = seed % 2 == 0 || !(pops instanceof Dioid<?>);
      int nodes = linear ? 4 + seed % 20 : 5;
      Function<Table<Tuple2<Integer, Integer>, V>, Table<?, V>> query =
          edges ->
              linear
                  ? paths(pops, 0, edges)
                  : Relation.<Tuple2<Integer, Integer>, V>recursive(
                          pops,
                          path ->
                              Relation.of(pops, edges)
                                  .plus(
                                      path.join(
                                          path,
                                          Tuple2::_2,
                                          Tuple2::_1,
                                          (a, b) -> Tuple.of(a._1(), b._2()))))
                      .toTable();
      Input<Tuple2<Integer, Integer>, V> input = Input.of("edges");
      Table<?, V> table = query.apply(input);
      List<Live<?, V>> lives =
          List.<Table<?, V>>of(table)
              .appendAll(
                  Option.when(pops instanceof Dioid<?>, forcing(table, Evaluation.SEMI_NAIVE)))
              .map(way -> way.live(Workload.insertsAndDeletes()));
      List<Tuple2<Tuple2<Integer, Integer>, V>> held = List.empty();
      for (int commit = 0; commit < 40; commit++) {
        List<Transaction<?, V>> changes = lives.map(Live::transaction);
        for (int edit = 0; edit <= commit % 3; edit++) {
          boolean deletes = random.nextInt(4 * nodes) < held.size();
          Tuple2<Tuple2<Integer, Integer>, V> edge =
              deletes
                  ? held.get(random.nextInt(held.size()))
                  : Tuple.of(
                      Tuple.of(random.nextInt(nodes), random.nextInt(nodes)),
                      value.apply(random.nextInt(6)));
          held = deletes ? held.remove(edge) : held.prepend(edge);
          changes.forEach(
              deletes
                  ? change -> change.delete(input, edge._1(), edge._2())
                  : change -> change.insert(input, edge._1(), edge._2()));
        }
        changes.forEach(Transaction::commit);
        Object expected = forcing(query.apply(Table.ofRows(held)), Evaluation.NAIVE).toMap();
        assertThat(lives.<Object>map(live -> live.snapshot().toMap()))
            .as("seed %d, commit %d", seed, commit)
            .containsOnly(expected);
      }
    }
  }

  @Test
  void aDeleteInALargeCycleTouchesOnlyItsDependents() {
    CountingOperations counted = new CountingOperations();
    StableSelectiveDioid<Boolean> truths =
        StableSelectiveDioid.of(
            SelectiveDioid.of(Booleans.or(), Monoid.of(true, counted.of(Boolean::logicalAnd))), 0);
    Random random = new Random(1);
    List<Tuple2<Integer, Integer>> graph =
        List.tabulate(10_000, edge -> Tuple.of(edge % 2_000, random.nextInt(2_000)));
    Input<Tuple2<Integer, Integer>, Boolean> edges =
        Input.of("edges", Table.of(graph, edge -> edge, edge -> true));
    Live<Integer, Boolean> live = paths(truths, 0, edges).live(Workload.insertsAndDeletes());
    assertThat(
            counted.during(() ->
                graph
                    .slice(5_500, 5_600)
                    .forEach(edge -> live.transaction().delete(edges, edge, true).commit())))
        .isLessThan(graph.size());
  }

  @Test
  void threadsShareALargeRecursion() {
    Table<Integer, Integer> ring =
        Table.of(
            List.range(0, 1_200),
            edge -> edge % 400,
            edge -> (edge + 1 + edge / 400 * (edge % 97)) % 400);
    Table<Integer, Integer> closure = Table.recursive(path -> ring.union(path.compose(ring)));
    assertThat(closure.on(Engine.embedded(3)).distinct().count()).isEqualTo(400 * 400);
    assertThat(closure.on(Engine.embedded(3)).count()).isEqualTo(400 * 400);
  }

  @ParameterizedTest
  @EnumSource(names = {"SEMI_NAIVE", "NAIVE"})
  void aLocalLoopWhoseDeltaGrowsReturnsToTheCluster(Evaluation strategy) {
    int wide = 4_100_000;

    Run<Boolean, Long> run =
        Table.ofRow(0, 0)
            .closedUnder(known ->
                known
                    .filter((level, n) -> n == 0 && level < 14)
                    .flatMap(
                        (level, n) -> io.vavr.collection.Iterator.range(0, level == 12 ? wide : 1))
                    .rekey((level, n) -> level + 1))
            .rekey((level, n) -> true)
            .map(n -> 1L)
            .aggregate(Integers.longSum())
            .on(Engine.adversarial(2, 1))
            .plannedBy(Planner.trusting().forcing(strategy))
            .run();
    assertThat(run.result().get(true)).containsExactly(wide + 14L);
    assertThat(
            run.steps()
                .filter(step -> step.description().equals("recursion"))
                .map(Run.Step::rowsShuffled))
        .anyMatch(rows -> rows >= wide);
  }
}
