package io.lawful.joins;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.CommutativeSemigroup;
import io.lawful.joins.algorithm.JoinAlgorithm;
import io.lawful.joins.algorithm.JoinAlgorithms;
import io.lawful.joins.engine.Engine;
import io.lawful.joins.engine.Partitions;
import io.vavr.Function1;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** No row is lost or duplicated when its receivers read different attempts of the sending task. */
class RecomputationTest {
  private static final int PARTITION_COUNT = 4;
  private static final int GROUP_COUNT = 60;
  private static final Engine ENGINE = Engine.adversarial(PARTITION_COUNT, 3);
  private static final List<Integer> GROUP_IDS = List.range(0, GROUP_COUNT);
  private static final List<Tuple2<Integer, Integer>> MEMBERS =
      List.tabulate(7 * GROUP_COUNT, member -> Tuple.of(member % GROUP_COUNT, member));

  record Square(int side) implements Serializable {}

  record Circle(int radius) implements Serializable {}

  /** Has identity equality, and is part of a cycle. */
  static final class Member implements Serializable {
    final int id;
    final java.util.List<Member> friends = new java.util.ArrayList<>();

    Member(int id) {
      this.id = id;
      friends.add(this);
    }
  }

  /** Returns a source whose partitions have the same rows in each attempt, in another order. */
  private static <K, V> Table<K, V> createReorderedSource(List<Tuple2<K, V>> rows) {
    SplittableRandom random = new SplittableRandom(5);
    Partitions<Iterable<Tuple2<K, V>>> partitions =
        ENGINE
            .distribute(rows.map(row -> Tuple.of(random.nextInt(PARTITION_COUNT), row)).asJava())
            .exchange(PARTITION_COUNT, row -> java.util.Map.of(row._1(), row._2()))
            .map((_, received) -> received);
    return Table.ofPartitions(ENGINE, partitions, rows.size());
  }

  private static Table<Integer, Integer> joinMembersToGroups() {
    return Table.ofRows(MEMBERS)
        .on(ENGINE)
        .using(JoinAlgorithms.hash())
        .rekey((_, member) -> member % 11)
        .semiJoin(Table.of(List.range(0, 11), key -> key))
        .rekey((_, member) -> member % GROUP_COUNT);
  }

  /** Shuffles each group's id by a key that is computed from its value, and returns the ids. */
  private static <V> List<Integer> shuffleIds(Table<Integer, V> groups, Function1<V, Object> key) {
    return groups
        .mapWithKey(Tuple::of)
        .rekey((_, group) -> key.apply(group._2()))
        .map(Tuple2::_1)
        .group()
        .toList()
        .flatMap(Tuple2::_2)
        .sorted();
  }

  @TestFactory
  Stream<DynamicTest> joinsEachGroupOnceUnderAHotKey() {
    return Algorithms.createTests(
        List.of(ENGINE),
        (algorithm, _) -> {
          for (Table<Integer, Integer> members :
              List.of(joinMembersToGroups(), createReorderedSource(MEMBERS))) {
            Table<String, Integer> ids =
                members
                    .group()
                    .mapWithKey(Tuple::of)
                    .rekey((_, _) -> "hot")
                    .using(algorithm)
                    .join(Table.ofRow("hot", true), (group, _) -> group._1());
            assertThat(ids.toList().map(Tuple2::_2).sorted()).isEqualTo(GROUP_IDS);
          }
        });
  }

  @Test
  void shufflesEachGroupOnceByItsFirstElement() {
    assertThat(shuffleIds(joinMembersToGroups().group(), List::head)).isEqualTo(GROUP_IDS);
    assertThat(shuffleIds(createReorderedSource(MEMBERS).group(), List::head)).isEqualTo(GROUP_IDS);
    assertThat(
            shuffleIds(
                createReorderedSource(MEMBERS).cogroup(joinMembersToGroups(), List::appendAll),
                List::mkString))
        .isEqualTo(GROUP_IDS);
  }

  @Test
  void ordersGroupsOfAnyValueTypeDeterministically() {
    List<Function1<Integer, Object>> converters =
        List.of(
            member -> BigDecimal.valueOf(member, 2),
            member -> HashSet.of(member, -1),
            member -> java.util.Map.of("id", member),
            member -> HashMap.of(member, "id"),
            member -> new int[] {member},
            member -> member < 3 * GROUP_COUNT ? new Square(0) : new Circle(0),
            Member::new);
    for (Function1<Integer, Object> converter : converters) {
      Table<Integer, List<Object>> groups = createReorderedSource(MEMBERS).map(converter).group();
      assertThat(
              shuffleIds(
                  groups, values -> values.map(value -> value instanceof Member m ? m.id : value)))
          .as("groups of %s", converter.apply(0).getClass())
          .isEqualTo(GROUP_IDS);
    }
  }

  @Test
  void roundsAFloatingPointSumIdenticallyInEachAttempt() {
    Table<Integer, Double> sums =
        joinMembersToGroups()
            .map(member -> 1.0 / (member + 1))
            .aggregate(CommutativeSemigroup.of(Double::sum));
    assertThat(shuffleIds(sums, sum -> sum)).isEqualTo(GROUP_IDS);
  }

  @Test
  void saltsUnequalRowsWithEqualHashesIndependently() {
    List<Object> shapes =
        List.range(0, 100).flatMap(size -> List.of(new Square(size), new Circle(size)));
    JoinAlgorithm block = JoinAlgorithms.block(PARTITION_COUNT, 1);
    assertThat(
            createReorderedSource(shapes.map(shape -> Tuple.of(0, shape)))
                .using(block)
                .join(Table.ofRow(0, 0), (shape, _) -> shape)
                .toList()
                .map(Tuple2::_2))
        .containsExactlyInAnyOrderElementsOf(shapes);
    List<Tuple2<Object, Integer>> keyed = shapes.map(shape -> Tuple.of(shape, 0));
    assertThat(
            createReorderedSource(keyed)
                .using(block)
                .join(Table.ofRows(keyed), Integer::sum)
                .toList())
        .containsExactlyInAnyOrderElementsOf(keyed);
  }
}
