package io.lawful.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.plan.Workload;
import io.lawful.joins.Circuit;
import io.lawful.joins.CircuitTransaction;
import io.lawful.joins.Input;
import io.lawful.joins.Table;
import io.vavr.Function1;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Several random views on shared inputs, under small and large commits and injected failures,
 * against recomputation.
 */
class CircuitAgreementTest {
  private static final int CIRCUIT_COUNT = Integer.getInteger("circuits", 60);
  // Enough for a commit to be partitioned over threads.
  private static final int LARGE_COMMIT_SIZE = 3000;

  private final AtomicLong callsUntilFailure = new AtomicLong(-1);
  private final Error injectedFailure = new StackOverflowError();

  private <K, V> Table<K, V> injectFailures(Table<K, V> table) {
    return table.map(value -> {
      if (callsUntilFailure.getAndDecrement() == 0) {
        throw injectedFailure;
      }
      return value;
    });
  }

  /**
   * Commits fail at random points until one succeeds, and each failure must leave every view
   * unchanged.
   */
  private void commitDespiteFailures(
      CircuitTransaction transaction, Circuit circuit, Random random, Runnable assertUnchanged) {
    long version = circuit.getVersion();
    for (int bound = 2; ; bound *= 30) {
      callsUntilFailure.set(bound > 10_000 ? -1 : random.nextInt(bound));
      try {
        assertThat(transaction.commit()).isEqualTo(version + 1);
        return;
      } catch (StackOverflowError failure) {
        assertThat(failure).isSameAs(injectedFailure);
      } finally {
        callsUntilFailure.set(-1);
      }
      assertUnchanged.run();
    }
  }

  @Test
  void randomViewsEqualTheReference() {
    for (int seed = 0; seed < CIRCUIT_COUNT; seed++) {
      Random random = new Random(seed * 7919L);
      RandomChangeHistory history = new RandomChangeHistory(random, true, seed % 2 == 0);
      RandomPipeline shared = RandomPipeline.random(random, history.inputs, 1);
      List<RandomPipeline> pipelines =
          List.of(
              shared,
              shared.unary(random.nextInt(15)),
              shared.binary(random.nextInt(11), RandomPipeline.random(random, history.inputs, 1)),
              RandomPipeline.random(random, history.inputs, 2),
              RandomPipeline.input(history.inputs, 0),
              RandomPipeline.input(history.inputs, 1));
      List<Table<Integer, Integer>> views =
          pipelines.map(pipeline ->
              random.nextBoolean() ? injectFailures(pipeline.table()) : pipeline.table());
      Circuit circuit =
          Circuit.of(Workload.insertsAndDeletes(), views.asJava().toArray(Table<?, ?>[]::new));
      String description = "seed " + seed + ": " + pipelines.map(RandomPipeline::text);
      List<ZSet<Tuple2<Integer, Integer>>> before =
          pipelines.map(pipeline -> pipeline.meaning().apply(history.now()).bag());
      for (int commit = 0; commit < 8; commit++) {
        CircuitTransaction transaction = circuit.transaction();
        for (int edit = commit % 4 == 3 ? LARGE_COMMIT_SIZE : commit % 3; edit >= 0; edit--) {
          history.next().accept(transaction);
        }
        List<ZSet<Tuple2<Integer, Integer>>> unchanged = before;
        commitDespiteFailures(
            transaction,
            circuit,
            random,
            () -> assertThat(readAll(circuit, views)).as(description).isEqualTo(unchanged));
        before = pipelines.map(pipeline -> pipeline.meaning().apply(history.now()).bag());
        assertThat(readAll(circuit, views)).as(description).isEqualTo(before);
      }
    }
  }

  /**
   * With thousands of keys, every operator runs in parallel, and the indexes grow, shrink and are
   * compacted.
   */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void viewsOfManyKeysEqualABatchRun(int seed) {
    Random random = new Random(seed);
    Function1<Integer, Object> toKey =
        id ->
            seed == 0
                ? (Object) id
                : seed == 1 ? (Object) (id * 0x9E3779B97F4A7C15L) : Tuple.of("key", id);
    Input<Object, Integer> left = Input.of("left");
    Input<Object, Integer> right = Input.of("right");
    List<Table<Object, Integer>> views = defineViews(left, right, toKey);
    Circuit circuit =
        Circuit.of(Workload.insertsAndDeletes(), views.asJava().toArray(Table<?, ?>[]::new));
    java.util.List<java.util.List<Tuple2<Object, Integer>>> rows =
        java.util.List.of(new ArrayList<>(), new ArrayList<>());
    List<ZSet<Tuple2<Object, Integer>>> before = readAll(circuit, views);
    for (int[] counts :
        new int[][] {{0, 8000}, {1, 1}, {3000, 3000}, {20, 20}, {7900, 0}, {10, 3000}}) {
      CircuitTransaction transaction = circuit.transaction();
      for (int change = 0; change < 2 * Math.max(counts[0], counts[1]); change++) {
        Input<Object, Integer> input = change % 2 == 0 ? left : right;
        java.util.List<Tuple2<Object, Integer>> stored = rows.get(change % 2);
        if (change / 2 < counts[0]) {
          Tuple2<Object, Integer> row = stored.remove(random.nextInt(stored.size()));
          transaction.delete(input, row._1(), row._2());
        }
        if (change / 2 < counts[1]) {
          stored.add(Tuple.of(toKey.apply(random.nextInt(6000)), random.nextInt(50_000)));
          transaction.insert(input, stored.getLast()._1(), stored.getLast()._2());
        }
      }
      List<ZSet<Tuple2<Object, Integer>>> unchanged = before;
      commitDespiteFailures(
          transaction,
          circuit,
          random,
          () -> assertThat(readAll(circuit, views).equals(unchanged)).isTrue());
      before =
          defineViews(Table.ofRows(rows.getFirst()), Table.ofRows(rows.getLast()), toKey)
              .map(view -> ZSet.ofAll(view.toList()));
      assertThat(readAll(circuit, views).zipWith(before, ZSet::equals)).containsOnly(true);
    }
  }

  private List<Table<Object, Integer>> defineViews(
      Table<Object, Integer> left, Table<Object, Integer> right, Function1<Integer, Object> toKey) {
    Table<Object, Integer> joined = injectFailures(left.join(right, (a, b) -> a ^ b));

    return List.of(
        injectFailures(
            joined
                .rekey((_, value) -> toKey.apply(value % 3000))
                .aggregate(AbelianGroup.of(0, Integer::sum, value -> -value))),
        joined.top(1, Integer::compare).outerJoin(right, (a, b) -> a.getOrElse(1) - b.getOrElse(2)),
        left.antiJoin(right).union(right.semiJoin(joined)),
        left.closedUnder(known -> known.semiJoin(right).map(value -> value % 7)));
  }

  private static <K> List<ZSet<Tuple2<K, Integer>>> readAll(
      Circuit circuit, List<Table<K, Integer>> views) {
    Circuit.Snapshot snapshot = circuit.snapshot();
    return views.map(view -> ZSet.ofAll(snapshot.getRows(view).toList()));
  }
}
