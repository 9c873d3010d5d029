package io.lawful.joins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.plan.Workload;
import io.lawful.joins.engine.Engine;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyTypesTest {
  private static final AtomicLong COMPARISON_COUNT = new AtomicLong();

  private record Colliding(long id) implements Comparable<Colliding> {
    @Override
    public boolean equals(Object other) {
      return other instanceof Colliding that && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
      return 0;
    }

    @Override
    public int compareTo(Colliding other) {
      COMPARISON_COUNT.incrementAndGet();
      return Long.compare(id, other.id);
    }
  }

  @Test
  void comparableKeysWithOneHashCostLogarithmicTimeEach() {
    int keyCount = 4096;
    Table<Colliding, Long> rows =
        Table.of(
            LongStream.range(0, 2L * keyCount).boxed().toList(),
            id -> new Colliding(id / 2),
            _ -> 1L);
    Input<Colliding, Long> input = Input.of("input", rows);
    Table<Colliding, Long> counts = input.aggregate(Integers.longSum());
    Live<Colliding, Long> live = counts.live(Workload.insertsAndDeletes());

    assertThat(counts.filter((_, count) -> count == 2).count()).isEqualTo(keyCount);
    assertThat(live.get(new Colliding(7))).containsExactly(2L);
    Circuit circuit = Circuit.of(Workload.insertsAndDeletes(), counts);
    circuit.transaction().deleteAll(input, rows.filter((key, _) -> key.id() > 0)).commit();
    assertThat(circuit.getView(counts).snapshot().toList())
        .containsExactly(Tuple.of(new Colliding(0), 2L));
    assertThat(COMPARISON_COUNT.get()).isLessThan((long) keyCount * keyCount / 2);
  }

  @Test
  void uuidsWithEqualHalvesHaveDifferentHashes() {
    assertThat(LongStream.range(0, 1000).map(half -> new Key<>(new UUID(half, half)).hash()))
        .doesNotHaveDuplicates();
  }

  /** Pairs of small longs are packed, and the others are not. */
  @ParameterizedTest
  @ValueSource(longs = {0, -5, Integer.MAX_VALUE - 3, Integer.MIN_VALUE - 3L, Long.MAX_VALUE - 10})
  void aClosureOnLongsIsRightAcrossTheRangeOfAnInt(long first) {
    Table<Long, Long> edges =
        Table.wrap(
            LongStream.range(first, first + 8).toArray(),
            LongStream.range(first + 1, first + 9).toArray());
    List<Tuple2<Long, Long>> expected =
        LongStream.range(first, first + 9)
            .boxed()
            .flatMap(
                from -> LongStream.range(from + 1, first + 9).mapToObj(to -> Tuple.of(from, to)))
            .toList();
    for (Engine engine : List.of(Engine.embedded(), Engine.adversarial(3, 1))) {
      assertThat(edges.on(engine).closedUnder(paths -> paths.compose(edges)).toList())
          .containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  @Test
  void aClosureOnStringsEqualsThatOnTheirNumbers() {
    Random random = new Random(1);
    Table<Long, Long> edges =
        Table.wrap(random.longs(900, 0, 300).toArray(), random.longs(900, 0, 300).toArray());
    Table<String, String> named = edges.rekey((from, _) -> "n" + from).map(to -> "n" + to);
    Set<Tuple2<String, String>> expected =
        new HashSet<>(
            edges
                .closedUnder(paths -> paths.compose(edges))
                .rekey((from, _) -> "n" + from)
                .map(to -> "n" + to)
                .toJavaList());
    for (Engine engine : List.of(Engine.embedded(2), Engine.adversarial(2, 1))) {
      List<Tuple2<String, String>> closure =
          named.on(engine).closedUnder(paths -> paths.compose(named)).toJavaList();
      assertThat(closure.size() == expected.size() && expected.equals(new HashSet<>(closure)))
          .isTrue();
    }
    assertThatThrownBy(
            Table.ofRow("k", "v")
                    .withinRounds(3)
                    .closedUnder(rows -> rows.map(value -> value + "v"))
                ::toList)
        .hasMessageContaining("vvv");
  }

  @Test
  void pairsOfIntegersAndOfLongsAreDifferentKeys() {
    List<Tuple2<Number, Number>> keys =
        List.of(Tuple.of(1, 2), Tuple.of(1L, 2), Tuple.of(1, 2L), Tuple.of(1L, 2L));
    assertThat(Table.of(keys, key -> key, _ -> 1L).aggregate(Integers.longSum()).toJavaMap())
        .containsOnlyKeys(keys);
  }
}
