package io.lawful.spark;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.udaf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.Aggregator;
import io.lawful.algebra.DivergenceException;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.instances.Aggregators;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.plan.Workload;
import io.lawful.joins.Input;
import io.lawful.joins.Run;
import io.lawful.joins.Table;
import io.lawful.joins.engine.Engine;
import io.lawful.matching.Market;
import io.lawful.matching.Row;
import io.lawful.matching.Side;
import io.lawful.matching.Solver;
import io.vavr.Tuple;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.Comparator;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;

class LocalSparkTest extends SparkSuite {
  @Override
  SparkSession start() {
    return Sessions.start("local[2]", java.util.Map.of());
  }

  @Test
  void whatFollowsChangesIsRejectedWhenItIsPlanned() {
    Table<String, Long> sales = Input.<String, Long>of("sales").on(engine());
    Market<String, String> market = Market.of(List.of(new Row<>("a", 1, "b", 1)));
    Solver solver = Solver.bestFor(Side.PROPOSERS).on(engine());
    for (Runnable plan :
        List.<Runnable>of(
            () -> sales.explain(Workload.inserts()),
            () -> sales.live(Workload.inserts()),
            () -> sales.replica(Workload.inserts()),
            () -> Table.streaming(List.of(Tuple.of(1, 1))).on(engine()).explainStream(),
            () -> market.live(solver),
            () -> market.replica(solver),
            () -> market.contracts().live(solver))) {
      assertThatThrownBy(plan::run).hasMessageContaining("cannot run on Spark");
    }
  }

  @Test
  void anOperationThatIsNotCommutativeIsRejectedUnlessTheRowsAreSorted() {
    Monoid<String> concat = Monoid.of("", String::concat);
    Table<Long, String> digits =
        engine().table(session.range(0, 10, 1, 3), id -> id % 2, id -> "" + id);
    assertThatThrownBy(() -> SqlAggregators.of(concat, Encoders.STRING()))
        .hasMessageContaining("lacks commutativity");
    assertThatThrownBy(
            () -> SqlAggregators.of(Aggregator.of((Long id) -> "" + id, concat), Encoders.STRING()))
        .hasMessageContaining("lacks commutativity");
    assertThatThrownBy(() -> digits.aggregate(concat).explain())
        .hasMessageContaining("lacks commutativity");
    assertThat(digits.sorted(Comparator.naturalOrder()).aggregate(concat).toMap())
        .isEqualTo(HashMap.of(0L, "02468", 1L, "13579"));
  }

  @Test
  void monoidsAndAggregatorsWorkInSql() {
    session
        .udf()
        .register(
            "top", udaf(SqlAggregators.of(Integers.longMax(), Encoders.LONG()), Encoders.LONG()));
    session
        .udf()
        .register(
            "exact",
            udaf(SqlAggregators.of(Aggregators.doubleSum(), Encoders.DOUBLE()), Encoders.DOUBLE()));
    Dataset<org.apache.spark.sql.Row> rows =
        session.sql(
            "values (1, -5L, 1e100), (1, null, 1d), (1, -7L, -1e100), (1, -9L, null), (2, 3L, 0.5d)");
    assertThat(
            rows
                .repartition(3)
                .groupBy(col("col1"))
                .agg(
                    org.apache.spark.sql.functions.expr("top(col2)"),
                    org.apache.spark.sql.functions.expr("exact(col3)"))
                .collectAsList()
                .stream()
                .map(row -> row.mkString(" ")))
        .containsExactlyInAnyOrder("1 -5 1.0", "2 3 0.5");
    assertThat(
            session
                .range(0, 100, 1, 3)
                .select(SqlAggregators.of(Aggregators.<Long>count(), Encoders.LONG()).toColumn())
                .first())
        .isEqualTo(100);
  }

  @Test
  void aLoopMovesItsInputOnceAndKeepsOnlyItsLatestState() {
    java.util.List<Integer> cached = new ArrayList<>();
    Run<Integer, Long> run =
        distances(createBroomGraph(20_000, 500))
            .on(engine())
            .reportingTo(
                progress -> cached.add(Sessions.context(session).getPersistentRDDs().size()))
            .run();
    assertThat(run.result().count()).isEqualTo(20_501);
    // The roads once, and each town twice: to its own partition, and to that of its roads.
    assertThat(run.rowsShuffled()).isBetween(60_000L, 61_000L);
    assertThat(run.steps().size()).isLessThan(25);
    assertThat(cached).hasSizeGreaterThan(500).allMatch(rdds -> rdds <= 4);
  }

  @Test
  void aLoopsResultHasNoLineageOfRounds() {
    JavaPairRDD<Integer, Long> result = engine().toRdd(distances(createBroomGraph(3, 4)));
    assertThat(result.toDebugString()).contains("LocalCheckpointRDD").doesNotContain("ShuffledRDD");
    assertThat(result.count()).isEqualTo(8);
    assertThat(Sessions.context(session).getPersistentRDDs().values())
        .hasSize(1)
        .allSatisfy(JavaRDD::unpersist);
  }

  @Test
  void aLoopThatFailsReleasesWhatItKept() {
    assertThatThrownBy(
            () -> distances(createBroomGraph(3, 9)).on(engine()).withinRounds(2).toList())
        .isInstanceOf(DivergenceException.class)
        .hasMessageContaining("still changing");
  }

  @Test
  void aTableFromAnRddMayBeEmptyOrMovedToAnotherEngine() {
    JavaSparkContext context = Sessions.context(session);
    assertThat(engine().table(context.<Integer>emptyRDD(), n -> n, n -> n).count()).isZero();
    assertThat(
            engine()
                .table(context.parallelize(java.util.List.of(1), 3), n -> n, n -> -n)
                .on(Engine.embedded())
                .toMap())
        .isEqualTo(HashMap.of(1, -1));
  }
}
