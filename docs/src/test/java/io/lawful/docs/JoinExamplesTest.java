package io.lawful.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Sets;
import io.lawful.joins.JoinSide;
import io.lawful.joins.Joins;
import io.lawful.joins.Key;
import io.lawful.joins.Lookup;
import io.lawful.joins.Table;
import io.lawful.joins.algorithm.JoinAlgorithm;
import io.lawful.joins.algorithm.JoinInputs;
import io.lawful.joins.algorithm.JoinLaws;
import io.lawful.joins.algorithm.JoinRow;
import io.lawful.joins.algorithm.Route;
import io.lawful.joins.algorithm.Routes;
import io.lawful.joins.engine.Engine;
import io.lawful.laws.Laws;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.junit.jupiter.api.Test;

class JoinExamplesTest {
  @Test
  void joining() {
    // quote joining
    record Order(int customer, long cents) {}
    Table<Integer, Order> orders =
        Table.of(List.of(new Order(1, 500), new Order(1, 250), new Order(3, 900)), Order::customer);
    Table<Integer, String> regions = Table.of(Map.of(1, "north", 2, "south"));

    Map<String, Long> revenue =
        orders
            .leftJoin(
                regions, (order, region) -> Tuple.of(region.getOrElse("unknown"), order.cents()))
            .rekey((customer, sale) -> sale._1())
            .map(Tuple2::_2)
            .aggregate(Integers.longSum())
            .toJavaMap(); // {north=750, unknown=900}
    // end quote
    assertThat(revenue).isEqualTo(Map.of("north", 750L, "unknown", 900L));

    // quote many
    Lookup<Integer, String> codes = Lookup.ofFunction(customer -> "C" + customer);
    Table<Integer, String> lines =
        Joins.of(
            codes,
            regions,
            orders.optional(),
            (code, region, order) ->
                code + " " + region + " " + order.map(Order::cents).getOrElse(0L));
    // end quote
    assertThat(lines.toList().map(Tuple2::_2))
        .containsExactlyInAnyOrder("C1 north 500", "C1 north 250", "C2 south 0");
    assertThat(orders.product(regions).run().toString())
        .isEqualTo(
            "join: broadcast join of the right side, because it has only 2 rows; 2 rows shuffled, 5 in the largest cell");
  }

  // quote own-algorithm
  /** Leaves behind the left rows whose keys the right side lacks, given all of those keys. */
  record KeySetJoin() implements JoinAlgorithm {
    @Override
    public Routes route(JoinInputs inputs) {
      io.vavr.collection.Set<Key<?>> keys =
          inputs.summarise(
              JoinSide.RIGHT,
              Sets.<Key<?>>union(),
              rows -> io.vavr.collection.HashSet.ofAll(rows.stream().map(JoinRow::key)));
      int cells = inputs.cells();
      Route wanted =
          Route.each((row, to) -> {
            if (keys.contains(row.key())) {
              to.accept(row.cell(cells));
            }
          });
      return new Routes("key-set join", wanted, Route.byKey());
    }
  }

  @Test
  void keySetJoinIsLawful() {
    Arbitrary<Integer> small = Arbitraries.integers().between(0, 5);
    Laws.over(
            Combinators.combine(small, small)
                .as(Tuple::of)
                .list()
                .ofMaxSize(12)
                .map(io.vavr.collection.List::ofAll))
        .samples(20)
        .seed(1)
        .check(new JoinLaws<>(new KeySetJoin(), Engine.adversarial(3, 1)))
        .assertHolds();
  }
  // end quote
}
