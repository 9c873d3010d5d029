package io.lawful.joins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.lawful.algebra.law.Domain;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.law.Law;
import io.lawful.joins.algorithm.Cell;
import io.lawful.joins.algorithm.JoinAlgorithm;
import io.lawful.joins.algorithm.JoinAlgorithms;
import io.lawful.joins.algorithm.JoinInputs;
import io.lawful.joins.algorithm.JoinLaws;
import io.lawful.joins.algorithm.JoinRow;
import io.lawful.joins.algorithm.Route;
import io.lawful.joins.algorithm.Routes;
import io.lawful.joins.engine.Engine;
import io.vavr.Tuple2;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** Every stock algorithm, and one that joins its cells itself. */
final class Algorithms {
  static final Map<String, JoinAlgorithm> ALL =
      LinkedHashMap.of(
          "automatic",
          JoinAlgorithms.automatic(),
          "hash",
          JoinAlgorithms.hash(),
          "broadcast",
          JoinAlgorithms.broadcast(),
          "block 2×2",
          JoinAlgorithms.block(2, 2),
          "block 3×1",
          JoinAlgorithms.block(3, 1),
          "block 1×3",
          JoinAlgorithms.block(1, 3),
          "bloom",
          JoinAlgorithms.bloom(),
          "sketch",
          JoinAlgorithms.sketch(),
          "loops",
          new Loops(JoinAlgorithms.sketch()),
          "loops, with the left everywhere",
          new Loops(inputs -> new Routes("left everywhere", Route.everywhere(), Route.stay())));

  private Algorithms() {}

  record Loops(JoinAlgorithm routing) implements JoinAlgorithm {
    @Override
    public Routes route(JoinInputs inputs) {
      return routing.route(inputs);
    }

    @Override
    public void joinCell(Cell cell) {
      java.util.Map<Key<?>, java.util.List<JoinRow>> rights =
          cell.rows(JoinSide.RIGHT).stream().collect(Collectors.groupingBy(JoinRow::key));
      for (JoinRow left : cell.rows(JoinSide.LEFT)) {
        rights
            .getOrDefault(left.key(), java.util.List.of())
            .forEach(right -> cell.match(left, right));
      }
    }
  }

  static Stream<DynamicTest> createTests(
      List<Engine> engines, BiConsumer<JoinAlgorithm, Engine> test) {
    return ALL.toList()
        .crossProduct(engines)
        .toJavaStream()
        .map(each ->
            dynamicTest(
                each._1()._1() + " on " + each._2(), () -> test.accept(each._1()._2(), each._2())));
  }

  /**
   * Asserts the algorithm's laws, for every kind that it accepts, on these sides in both orders and
   * each with itself.
   */
  static <K, V> void assertLawful(
      JoinAlgorithm algorithm, Engine engine, List<Tuple2<K, V>> left, List<Tuple2<K, V>> right) {
    for (Law<List<Tuple2<K, V>>> law : new JoinLaws<K, V>(algorithm, engine).laws()) {
      Evidence evidence = law.trial(Domain.plain()).exhaust(java.util.List.of(left, right));
      assertThat(evidence.holds()).as("%s: %s", law.name(), evidence).isTrue();
    }
  }
}
