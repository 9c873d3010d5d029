package io.lawful.joins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.joins.algorithm.Cell;
import io.lawful.joins.algorithm.JoinAlgorithm;
import io.lawful.joins.algorithm.JoinAlgorithms;
import io.lawful.joins.algorithm.JoinInputs;
import io.lawful.joins.algorithm.Routes;
import io.lawful.joins.engine.Engine;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Faults that other libraries' joins shipped. */
class JoinRegressionTest {
  private static final List<Engine> ENGINES = List.of(Engine.embedded(), Engine.adversarial(4, 7));

  enum Colour {
    RED,
    GREEN,
    BLUE
  }

  @SuppressWarnings("ArrayRecordComponent") // That is the case under test.
  record Tagged(Colour colour, byte[] bytes) implements Serializable {}

  private static List<Tuple2<Object, Integer>> rows(Iterable<?> keys) {
    return List.<Object>ofAll(keys).zipWithIndex();
  }

  private static Stream<DynamicTest> testAllAlgorithms(Iterable<?> left, Iterable<?> right) {
    return Algorithms.createTests(
        ENGINES,
        (algorithm, engine) -> Algorithms.assertLawful(algorithm, engine, rows(left), rows(right)));
  }

  @TestFactory
  Stream<DynamicTest> aKeyThatIsHotOnOneSideOnly() {
    return testAllAlgorithms(
        List.fill(20, 1).appendAll(List.fill(20, 2)).append(3), List.of(1, 3, 4));
  }

  @TestFactory
  Stream<DynamicTest> unmatchedRowsComeOnceWhenNoKeyIsInCommon() {
    return testAllAlgorithms(List.fill(16, 1).append(2), List.fill(16, 3).append(4));
  }

  @TestFactory
  Stream<DynamicTest> anEmptySide() {
    return testAllAlgorithms(List.of(1, 1, 2), List.empty());
  }

  @TestFactory
  Stream<DynamicTest> retriesWithPermutedInputNeitherLoseNorDuplicateEqualRows() {
    List<Tuple2<Integer, Integer>> left = List.tabulate(24, row -> Tuple.of(0, row % 3));
    return Algorithms.createTests(
        List.range(0, 2).map(seed -> Engine.adversarial(5, seed)),
        (algorithm, engine) -> Algorithms.assertLawful(algorithm, engine, left, left.take(7)));
  }

  @TestFactory
  Stream<DynamicTest> keysMeetByValue() {
    Supplier<List<Object>> keys =
        () ->
            List.of(
                Colour.RED,
                new byte[] {1},
                new Tagged(Colour.BLUE, new byte[] {2}),
                new String(new char[] {'a'}),
                0.0,
                -0.0,
                Double.NaN,
                Double.longBitsToDouble(0x7ff8000000000001L),
                1,
                1L,
                Tuple.of(1, new int[] {1}));
    return Algorithms.createTests(
        ENGINES,
        (algorithm, engine) ->
            assertThat(
                    Table.ofRows(rows(keys.get()))
                        .on(engine)
                        .using(algorithm)
                        .product(Table.ofRows(rows(keys.get())))
                        .toList()
                        .map(Tuple2::_2))
                .containsExactlyInAnyOrderElementsOf(
                    List.range(0, 11)
                        .map(row -> Tuple.of(row, row))
                        .appendAll(List.of(Tuple.of(6, 7), Tuple.of(7, 6)))));
  }

  @Test
  void keysHashAlikeInAnotherJvm() throws Exception {
    Process other =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                OtherJvm.class.getName())
            .start();
    String[] lines =
        new String(other.getInputStream().readAllBytes(), java.nio.charset.StandardCharsets.UTF_8)
            .split("\\R", -1);
    assertThat(lines[0]).as("the enum's own hashCode").isNotEqualTo("" + Colour.RED.hashCode());
    assertThat(lines[1]).isEqualTo(OtherJvm.hashes());
  }

  static final class OtherJvm {
    private OtherJvm() {}

    public static void main(String[] args) {
      // JVMs that start alike give enums the same hashCode, unless one takes another first.
      int extra = new Object().hashCode();
      System.out.println(Colour.RED.hashCode() + "\n" + hashes() + "\n" + extra);
    }

    static String hashes() {
      return List.of(
              Colour.RED,
              new byte[] {1, 2},
              new Tagged(Colour.GREEN, new byte[] {3}),
              List.of(Colour.BLUE),
              java.util.Set.of(Colour.RED),
              Option.some(Colour.RED),
              Tuple.of(Colour.RED, "a", 1))
          .map(key -> new Key<>(key).hash())
          .mkString(" ");
    }
  }

  @Test
  void theSketchJoinSpreadsSkewOnBothSides() {
    SplittableRandom random = new SplittableRandom(3);
    long[] zipf =
        LongStream.generate(() -> (long) (1 / Math.pow(random.nextDouble(), 1.5)))
            .limit(20_000)
            .toArray();
    long hottest = LongStream.of(zipf).filter(key -> key == 1).count();
    Function<JoinAlgorithm, Long> largestCell =
        algorithm -> {
          Table<Long, Long> rows =
              Table.wrap(zipf, zipf)
                  .on(Engine.adversarial(32, 1))
                  .using(new RoutingOnly(algorithm));
          return rows.product(rows).run().largestCell();
        };
    assertThat(largestCell.apply(JoinAlgorithms.hash())).isGreaterThanOrEqualTo(2 * hottest);
    assertThat(largestCell.apply(JoinAlgorithms.sketch())).isLessThan(hottest);
  }

  /** Routes as another algorithm does, and spares the test the pairs. */
  private record RoutingOnly(JoinAlgorithm algorithm) implements JoinAlgorithm {
    @Override
    public Routes route(JoinInputs inputs) {
      return algorithm.route(inputs);
    }

    @Override
    public void joinCell(Cell cell) {}
  }

  @Test
  void theBloomJoinFiltersTheLargerSideWhicheverThatIs() {
    long[] many = LongStream.range(0, 50_000).toArray();
    long[] few = LongStream.range(0, 500).map(key -> key * 100).toArray();
    Table<Long, Long> large =
        Table.wrap(many, many).on(Engine.adversarial(4, 1)).using(JoinAlgorithms.bloom());
    Table<Long, Long> small = Table.wrap(few, few);
    for (Run<Long, Tuple2<Long, Long>> run :
        List.of(large.product(small).run(), small.product(large).run())) {
      assertThat(run.result().count()).isEqualTo(500);
      assertThat(run.rowsShuffled()).isBetween(1000L, 1500L);
    }
  }

  @TestFactory
  Stream<DynamicTest> aChainOfLeftJoinsKeepsAKeyThatTheMiddleLacks() {
    return Algorithms.createTests(
        ENGINES,
        (algorithm, engine) -> {
          Table<Integer, String> a =
              Table.of(HashMap.of(1, "a1", 2, "a2", 3, "a3")).on(engine).using(algorithm);
          Supplier<Table<Integer, String>> chain =
              () ->
                  a.leftJoin(Table.ofRow(1, "b"), (x, y) -> x + y.getOrElse("-"))
                      .leftJoin(Table.ofRow(2, "c"), (x, y) -> x + y.getOrElse("-"));
          if (algorithm.accepts(JoinKind.LEFT)) {
            assertThat(chain.get().toMap()).isEqualTo(HashMap.of(1, "a1b-", 2, "a2-c", 3, "a3--"));
          } else {
            assertThatThrownBy(chain::get).hasMessageContaining("leftJoin");
          }
        });
  }
}
