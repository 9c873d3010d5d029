package io.lawful.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.Aggregator;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.compose.Products;
import io.lawful.algebra.instances.Aggregators;
import io.lawful.algebra.instances.Integers;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StructureExamplesTest {
  // quote product
  record Stats(long total, long largest) {}

  CommutativeMonoid<Stats> stats =
      Products.into(
          Stats::new, Stats::total, Integers.longSum(), Stats::largest, Integers.longMax());

  // end quote

  @Test
  void aProductCombinesFieldByField() {
    assertThat(stats.combine(new Stats(3, 3), new Stats(4, 4))).isEqualTo(new Stats(7, 4));
  }

  @Test
  void aggregators() {
    // quote aggregator
    record Sale(String shop, double amount) {}
    Aggregator<Sale, ?, String> summary =
        Aggregators.<Sale>count()
            .and(Aggregators.mean().on(Sale::amount), (count, mean) -> count + " at " + mean);

    String text =
        Stream.of(new Sale("north", 2), new Sale("south", 3))
            .parallel()
            .collect(summary.collector()); // "2 at 2.5"
    // end quote

    assertThat(text).isEqualTo("2 at 2.5");
  }
}
