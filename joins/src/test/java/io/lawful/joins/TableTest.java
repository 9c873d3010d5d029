package io.lawful.joins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.instances.Aggregators;
import io.lawful.algebra.instances.Integers;
import io.lawful.joins.engine.Engine;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class TableTest {
  private static final Table<Integer, String> NAMES =
      Table.of(java.util.Map.of(1, "one", 2, "two"));
  private static final Table<Integer, Character> LETTERS =
      Table.ofRows(List.of(Tuple.of(2, 'b'), Tuple.of(2, 'c'), Tuple.of(3, 'd')));

  private record Point(int x, int y) {}

  private record Named(String name, long number) {}

  @Test
  void manyTablesHaveFlatArguments() {
    assertThat(
            Joins.of(
                    LETTERS.optional(),
                    NAMES,
                    Lookup.ofFunction(key -> key * 10),
                    (letter, name, tens) -> letter.getOrElse('-') + name + tens)
                .toList())
        .containsExactlyInAnyOrder(
            Tuple.of(1, "-one10"), Tuple.of(2, "btwo20"), Tuple.of(2, "ctwo20"));
    List<Lookup<Integer, Integer>> n = List.rangeClosed(1, 7).map(Lookup::pure);
    Table<Integer, String> one = Table.ofRow(1, "x");
    assertThat(
            List.of(
                    Joins.of(one, n.get(0), n.get(1), n.get(2), (a, b, c, d) -> a + b + c + d),
                    Joins.of(
                        one,
                        n.get(0),
                        n.get(1),
                        n.get(2),
                        n.get(3),
                        (a, b, c, d, e) -> a + b + c + d + e),
                    Joins.of(
                        one,
                        n.get(0),
                        n.get(1),
                        n.get(2),
                        n.get(3),
                        n.get(4),
                        (a, b, c, d, e, f) -> a + b + c + d + e + f),
                    Joins.of(
                        one,
                        n.get(0),
                        n.get(1),
                        n.get(2),
                        n.get(3),
                        n.get(4),
                        n.get(5),
                        (a, b, c, d, e, f, g) -> a + b + c + d + e + f + g),
                    Joins.of(
                        one,
                        n.get(0),
                        n.get(1),
                        n.get(2),
                        n.get(3),
                        n.get(4),
                        n.get(5),
                        n.get(6),
                        (a, b, c, d, e, f, g, h) -> a + b + c + d + e + f + g + h))
                .flatMap(table -> table.get(1)))
        .containsExactly("x123", "x1234", "x12345", "x123456", "x1234567");
  }

  @Test
  void ifAllAreOptionalTheKeysAreThoseOfAnyTable() {
    assertThat(
            Joins.of(
                    NAMES.optional(),
                    LETTERS.optional(),
                    Table.ofRow(9, 0).optional(),
                    (a, b, c) -> List.of(a, b, c).count(Option::isDefined))
                .toList())
        .containsExactlyInAnyOrder(
            Tuple.of(1, 1), Tuple.of(2, 2), Tuple.of(2, 2), Tuple.of(3, 1), Tuple.of(9, 1));
    Lookup<Integer, Integer> everywhere = Lookup.pure(1);
    assertThatThrownBy(() -> Joins.of(everywhere, everywhere, everywhere, (a, b, c) -> a))
        .hasMessageContaining("no keys to list");
  }

  @Test
  void cogroupReturnsEachKeyOfEitherSideOnce() {
    assertThat(
            NAMES
                .cogroup(
                    LETTERS, (names, letters) -> names.mkString() + letters.sorted().mkString())
                .toMap())
        .isEqualTo(HashMap.of(1, "one", 2, "twobc", 3, "d"));
  }

  @Test
  void keysOfAnyMixOfTypesAggregateByValue() {
    List<Object> keys =
        List.of(
            new Point(1, 2),
            new Point(2, 1),
            new Point(0, 0),
            new Named("a", 1),
            1,
            1L,
            1.0,
            "1",
            Tuple.of(1, 2),
            Tuple.of(1, 2L),
            true,
            List.of(1),
            java.util.List.of(1),
            Option.none());
    for (int start = 0; start < keys.size(); start++) {
      assertThat(
              Table.<Object, Object>of(keys.rotateLeft(start).appendAll(keys), key -> key)
                  .aggregate(Aggregators.count())
                  .toMap())
          .isEqualTo(keys.toMap(key -> key, key -> 2L));
    }
  }

  @Test
  void twoEqualArraysInAMapAreOneKey() {
    int[] key = {1};
    assertThat(
            Table.of(java.util.Map.of(key, 1L, key.clone(), 2L))
                .aggregate(Integers.longSum())
                .get(new int[] {1}))
        .containsExactly(3L);
  }

  @Test
  void badKeysAndValuesAreNamed() {
    assertThatThrownBy(() -> NAMES.rekey((key, name) -> null).toList())
        .hasMessageContaining("null key");
    assertThatThrownBy(() -> NAMES.map(name -> null).toList()).hasMessageContaining("null value");
    assertThatThrownBy(() -> Table.of(Collections.singletonMap(null, 1)).toList())
        .hasMessageContaining("null key");
    assertThatThrownBy(() -> NAMES.product(Lookup.ofFunction(key -> null)).toList())
        .hasMessageContaining("null value for the key");
    assertThatThrownBy(() -> NAMES.rekey((key, name) -> new StringBuilder(name)).toList())
        .hasMessageContaining("StringBuilder has no equals");
    assertThatThrownBy(LETTERS::toMap).hasMessageContaining("key 2 has several values");
  }

  @Test
  void aTableKeepsTheRowsThatItWasMadeFrom() {
    java.util.List<Integer> records = new ArrayList<>(java.util.List.of(1));
    java.util.Map<Integer, Integer> map = new java.util.HashMap<>(java.util.Map.of(2, 2));
    Table<Integer, Integer> both =
        Table.<Integer, Integer>of(records, key -> key).union(Table.of(map));
    records.clear();
    map.put(2, 5);
    assertThat(both.toList()).containsExactly(Tuple.of(1, 1), Tuple.of(2, 2));
  }

  @Test
  void theRunSaysWhichAlgorithmWasChosenAndWhy() {
    long[] even = LongStream.range(0, 150_000).toArray();
    long[] skewed = LongStream.of(even).map(key -> key % 2 == 0 ? 0 : key).toArray();
    Function<Table<Long, Long>, String> choice =
        left ->
            left.on(Engine.adversarial(4, 1))
                .semiJoin(Table.wrap(even, even))
                .filter((key, value) -> false)
                .run()
                .toString();
    assertThat(NAMES.product(LETTERS).run().toString())
        .contains("broadcast join of the right side, because it has only 3 rows");
    assertThat(choice.apply(Table.wrap(even, even))).contains("hash join, because");
    assertThat(choice.apply(Table.wrap(skewed, even))).contains("sketch join with 1 frequent keys");
    assertThat(choice.apply(Table.ofRow(1L, 1L))).contains("Bloom join");
  }

  @Test
  void aVeryLongPlanRuns() {
    Table<Integer, Integer> table = Table.ofRow(0, 0);
    for (int step = 0; step < 10_000; step++) {
      table = table.map(value -> value + 1);
    }
    assertThat(table.get(0)).containsExactly(10_000);
  }

  @Test
  void aFailureInAWorkerReachesTheCaller() {
    long[] keys = LongStream.range(0, 200_000).toArray();
    assertThatThrownBy(() ->
            Table.wrap(keys, keys)
                .on(Engine.embedded(2))
                .map(value -> 1 / (value - 199_999))
                .count())
        .isInstanceOf(ArithmeticException.class);
  }

  @Test
  void aUnionOfVeryManyTablesKeepsItsOrder() {
    List<Tuple2<Integer, Integer>> rows = List.range(0, 30_000).map(n -> Tuple.of(n % 2, n));
    assertThat(rows.map(row -> row.apply(Table::ofRow)).reduceLeft(Table::union).toList())
        .isEqualTo(rows);
    assertThat(
            rows.reverse()
                .map(row -> row.apply(Table::ofRow))
                .reduceLeft((later, first) -> first.union(later))
                .toList())
        .isEqualTo(rows);
  }
}
