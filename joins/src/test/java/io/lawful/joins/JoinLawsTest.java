package io.lawful.joins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.joins.algorithm.JoinAlgorithm;
import io.lawful.joins.algorithm.JoinAlgorithms;
import io.lawful.joins.algorithm.JoinLaws;
import io.lawful.joins.algorithm.Route;
import io.lawful.joins.algorithm.Routes;
import io.lawful.joins.engine.Engine;
import io.lawful.laws.LawReport;
import io.lawful.laws.Laws;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class JoinLawsTest {
  private static final Arbitrary<List<Tuple2<Integer, Integer>>> ROWS =
      Combinators.combine(
              Arbitraries.oneOf(
                  Arbitraries.integers().between(0, 1), Arbitraries.integers().between(0, 12)),
              Arbitraries.integers().between(0, 3))
          .as(Tuple::of)
          .list()
          .ofMaxSize(25)
          .map(List::ofAll);

  @TestFactory
  Stream<DynamicTest> everyAlgorithmEqualsNestedLoopsForEveryKindThatItAccepts() {
    return Algorithms.createTests(
        List.of(Engine.embedded(), Engine.adversarial(4, 1)),
        (algorithm, engine) -> {
          LawReport report =
              Laws.over(ROWS).seed(4).samples(20).check(new JoinLaws<>(algorithm, engine));
          report.assertHolds();
          assertThat(report.results().count(result -> result.law().endsWith(" join")))
              .isEqualTo(List.of(JoinKind.values()).count(algorithm::accepts));
        });
  }

  @TestFactory
  Stream<DynamicTest> theEmbeddedEngineIsRightAcrossManyPartitions() {
    long[] left =
        new SplittableRandom(1)
            .longs(150_000, 0, 200_000)
            .map(key -> key % 3 == 0 ? 7 : key)
            .toArray();
    long[] right = new SplittableRandom(2).longs(120_000, 50_000, 300_000).toArray();
    right[0] = 7;
    java.util.Map<Long, Long> lefts =
        LongStream.of(left)
            .boxed()
            .collect(Collectors.groupingBy(key -> key, Collectors.counting()));
    java.util.Map<Long, Long> rights =
        LongStream.of(right)
            .boxed()
            .collect(Collectors.groupingBy(key -> key, Collectors.counting()));
    long pairs = LongStream.of(left).map(key -> rights.getOrDefault(key, 0L)).sum();
    long leftAlone = LongStream.of(left).filter(key -> !rights.containsKey(key)).count();
    long rightAlone = LongStream.of(right).filter(key -> !lefts.containsKey(key)).count();
    return Algorithms.createTests(
        List.of(Engine.embedded(3)),
        (algorithm, engine) -> {
          Table<Long, Long> a = Table.wrap(left, left).on(engine).using(algorithm);
          Table<Long, Long> b = Table.wrap(right, right);
          assertThat(a.join(b, Long::equals).filter((key, same) -> same).count()).isEqualTo(pairs);
          if (algorithm.accepts(JoinKind.ANTI)) {
            assertThat(a.antiJoin(b).count()).isEqualTo(leftAlone);
          }
          if (algorithm.accepts(JoinKind.OUTER)) {
            assertThat(a.outerJoin(b).count()).isEqualTo(pairs + leftAlone + rightAlone);
          }
        });
  }

  @Test
  void theLawsCatchAnAlgorithmThatCopiesAPreservedSide() {
    JoinAlgorithm careless =
        inputs -> {
          int cells = inputs.cells();
          return new Routes(
              "copies the left",
              Route.each((row, to) -> IntStream.range(0, cells).forEach(to)),
              Route.byKey());
        };
    LawReport report =
        Laws.over(ROWS)
            .seed(1)
            .samples(20)
            .check(new JoinLaws<>(careless, Engine.adversarial(3, 1)));
    assertThat(report.failures().map(LawReport.Result::law))
        .contains("left join", "outer join", "anti join", "semi join")
        .doesNotContain("inner join", "right join");
  }

  @Test
  void theLawsCatchAnAlgorithmThatRoutesByPosition() {
    JoinAlgorithm roundRobin =
        inputs -> {
          int cells = inputs.cells();
          int[] next = {0};
          return new Routes(
              "deals rows out in turn",
              Route.each((row, to) -> to.accept(next[0]++ % cells)),
              Route.everywhere());
        };
    LawReport report =
        Laws.over(ROWS)
            .seed(1)
            .samples(20)
            .check(new JoinLaws<>(roundRobin, Engine.adversarial(3, 1)));
    assertThat(report.failures().map(LawReport.Result::law)).contains("inner join");
  }

  @Test
  void aKindThatAnAlgorithmCannotRunIsRejectedWhenTheJoinIsBuilt() {
    Table<Integer, Integer> rows = Table.ofRow(1, 1);
    assertThatThrownBy(() -> rows.using(JoinAlgorithms.block(1, 2)).outerJoin(rows))
        .hasMessageContaining("outerJoin");
    assertThatThrownBy(() -> rows.using(JoinAlgorithms.block(2, 2)).leftJoin(rows, (a, b) -> a))
        .hasMessageContaining("leftJoin");
  }

  @Test
  void aCellThatDoesNotExistIsNamed() {
    JoinAlgorithm astray =
        inputs -> new Routes("astray", Route.each((row, to) -> to.accept(9)), Route.byKey());
    assertThatThrownBy(() -> Table.ofRow(1, 1).using(astray).product(Table.ofRow(1, 1)).toList())
        .hasMessageContaining("cell 9");
  }
}
