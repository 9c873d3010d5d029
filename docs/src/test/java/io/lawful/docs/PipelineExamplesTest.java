package io.lawful.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.Pops;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Semirings;
import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Workload;
import io.lawful.joins.Circuit;
import io.lawful.joins.Input;
import io.lawful.joins.Live;
import io.lawful.joins.Relation;
import io.lawful.joins.Replica;
import io.lawful.joins.Table;
import io.lawful.laws.Generators;
import io.lawful.laws.Laws;
import io.lawful.matching.Market;
import io.lawful.matching.Row;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PipelineExamplesTest {
  @Test
  void live() throws IOException {
    // quote live-table
    Input<String, Long> sales = Input.of("sales");
    Input<String, Long> prices = Input.keyed("prices");
    Table<String, Long> largestSale =
        sales.join(prices, (count, price) -> count * price).aggregate(Integers.longMax());

    Live<String, Long> live = largestSale.live(Workload.insertsAndDeletes());
    live.transaction()
        .put(prices, "tea", 3L)
        .insert(sales, "tea", 2L)
        .insert(sales, "tea", 5L)
        .commit();
    ZSet<Tuple2<String, Long>> change =
        live.transaction().delete(sales, "tea", 5L).commit(); // (tea, 15) goes, (tea, 6) comes
    // end quote
    assertThat(change).isEqualTo(ZSet.of(Tuple.of("tea", 15L), -1).add(Tuple.of("tea", 6L), 1));
    assertThat(Files.readString(Path.of("pipelines.md")).replaceAll("\\w+\\.java:\\d+", ""))
        .contains(live.explain().toString().replaceAll("\\w+\\.java:\\d+", ""));

    // quote circuit
    Table<String, Long> totals = sales.aggregate(Integers.longSum()).named("totals");
    Table<String, Long> maxima = sales.aggregate(Integers.longMax()).named("maxima");

    Circuit circuit = Circuit.of(Workload.insertsAndDeletes(), totals, maxima);
    Live<String, Long> totalView = circuit.getView(totals);
    circuit.transaction().insert(sales, "tea", 5L).commit(); // both views change
    Circuit.Snapshot snapshot = circuit.snapshot(); // both views at version 1
    // end quote
    assertThat(totalView.get("tea"))
        .isEqualTo(snapshot.getRows(maxima).get("tea"))
        .containsExactly(5L);

    // quote replicas
    Table<String, Long> sold = sales.aggregate(Integers.longSum());
    Replica<String, Long> east = sold.replica(Workload.inserts());
    Replica<String, Long> west = sold.replica(Workload.inserts());
    Queue<Replica.State> toWest = new ArrayDeque<>(); // stands for your transport
    east.sendTo(toWest::add);

    east.transaction().insert(sales, "tea", 2L).commit();
    west.transaction().insert(sales, "tea", 5L).commit();
    toWest.forEach(west::merge); // west now has (tea, 7)
    // end quote
    assertThat(west.get("tea")).containsExactly(7L);
  }

  @Test
  void recursion() {
    // quote recursion
    record Road(String from, String to) {}
    Pops<Long> minPlus = Semirings.minPlus();
    Relation<Road, Long> roads =
        Relation.of(
            minPlus,
            Table.of(
                Map.of(new Road("a", "b"), 1L, new Road("b", "c"), 3L, new Road("a", "c"), 5L)));
    Relation<String, Long> home = Relation.of(minPlus, Table.ofRow("a", 0L));

    Relation<String, Long> distance =
        Relation.recursive(
            minPlus,
            known ->
                home.plus(known.join(roads, town -> town, Road::from, (town, road) -> road.to())));
    Map<String, Long> shortest = distance.toTable().toJavaMap(); // {a=0, b=1, c=4}
    // end quote
    assertThat(shortest).isEqualTo(Map.of("a", 0L, "b", 1L, "c", 4L));
  }

  @Test
  void stream() {
    // quote endless
    Iterable<Tuple2<Long, Long>> endless =
        () -> Stream.iterate(1L, n -> n + 1).map(n -> Tuple.of(n * n % 10, 1L)).iterator();
    Optional<Tuple2<Long, Boolean>> first =
        Table.streaming(endless).reaching(Semirings.counting(), 2L).stream()
            .findFirst(); // 6, after six rows
    // end quote
    assertThat(first).contains(Tuple.of(6L, true));
  }

  @Test
  void theMatchingQueryIsAnOrdinaryPipeline() {
    Random random = new Random(1);
    for (int trial = 0; trial < 20; trial++) {
      List<Row<Integer, Integer>> rows =
          IntStream.range(0, 36)
              .filter(pair -> random.nextInt(4) > 0)
              .mapToObj(pair -> new Row<>(pair / 6, random.nextInt(4), pair % 6, random.nextInt(4)))
              .toList();
      Comparator<Row<Integer, Integer>> proposersBest =
          Comparator.<Row<Integer, Integer>>comparingDouble(Row::proposerPref)
              .thenComparing(Row::receiver)
              .reversed();
      Comparator<Row<Integer, Integer>> receiversBest =
          Comparator.<Row<Integer, Integer>>comparingDouble(Row::receiverPref)
              .thenComparing(Row::proposer)
              .reversed();
      // quote matching-query
      Table<Integer, Row<Integer, Integer>> matching =
          Table.of(rows, Row::proposer)
              .iterate(active -> {
                var offers = active.top(1, proposersBest).rekey((proposer, row) -> row.receiver());
                var rejected = offers.difference(offers.top(1, receiversBest));
                return active.difference(rejected.rekey((receiver, row) -> row.proposer()));
              })
              .top(1, proposersBest);
      // end quote
      assertThat(matching.toJavaMap().values())
          .containsExactlyInAnyOrderElementsOf(Market.of(rows).solve());
    }
  }

  @Test
  void theReadmesExample() {
    // quote readme
    Semilattice<Long> max = Semilattice.of(Math::max); // say which laws hold
    Laws.check(max, Generators.longs()).assertHolds(); // have them checked, or proved

    Input<String, Long> sales = Input.of("sales");
    Live<String, Long> largest = sales.aggregate(max).live(Workload.insertsAndDeletes());
    largest.transaction().insert(sales, "tea", 2L).insert(sales, "tea", 5L).commit();
    // In logarithmic time, by associativity:
    largest.transaction().delete(sales, "tea", 5L).commit();
    long tea = largest.get("tea").single(); // 2
    // end quote
    assertThat(tea).isEqualTo(2);
    assertThat(largest.explain().strategies()).contains(Evaluation.TREE);
  }
}
