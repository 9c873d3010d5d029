package io.lawful.matching;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.laws.Laws;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StableMatchingsTest {
  /** Opposed tastes give many stable matchings. */
  private static Market<Integer, Integer> market(int seed, int size, int mostSeats) {
    Random random = new Random(seed * 7919L);
    List<Row<Integer, Integer>> rows = new ArrayList<>();
    for (int pair = 0; pair < size * size; pair++) {
      int pref =
          seed % 4 == 3
              ? random.nextInt(10)
              : 2 * ((pair / size ^ pair % size) % size) + random.nextInt(3);
      if (random.nextInt(40) > 0) {
        rows.add(
            new Row<>(
                pair / size,
                pref,
                pair % size,
                (10 - pref + random.nextInt(3)) * (1 + seed % 3) / 2.0));
      }
    }
    Supplier<Map<Integer, Integer>> seats =
        () ->
            IntStream.range(0, size)
                .boxed()
                .collect(
                    Collectors.toMap(
                        id -> id,
                        id ->
                            random.nextInt(60) == 0
                                ? 0
                                : seed % 2 == 0 ? mostSeats : 1 + random.nextInt(mostSeats)));
    return Market.of(rows).withProposerCapacities(seats.get()).withReceiverCapacities(seats.get());
  }

  private static double rankSum(Matching<Integer, Integer> matching) {
    return matching.rows().stream()
        .mapToDouble(row -> row.proposerPref() + row.receiverPref())
        .sum();
  }

  private static void search(
      Market<Integer, Integer> market,
      int from,
      List<Row<Integer, Integer>> taken,
      List<Matching<Integer, Integer>> found,
      int size) {
    if (taken.size() == size) {
      Matching<Integer, Integer> matching =
          market.matchingOf(taken.stream().map(Row::pair).toList());
      if (Stability.check(market, matching).isStable()) {
        found.add(matching);
      }
      return;
    }
    for (int at = from; at < market.rows().size(); at++) {
      Row<Integer, Integer> row = market.rows().get(at);
      if (taken.stream().filter(other -> other.proposer().equals(row.proposer())).count()
              < market.proposerCapacity(row.proposer())
          && taken.stream().filter(other -> other.receiver().equals(row.receiver())).count()
              < market.receiverCapacity(row.receiver())) {
        taken.add(row);
        search(market, at + 1, taken, found, size);
        taken.remove(taken.size() - 1);
      }
    }
  }

  @Test
  void theListTheCountAndTheLeastRankSumEqualExhaustiveSearch() {
    int most = 0;
    for (int seed = 0; seed < Integer.getInteger("programs", 150); seed++) {
      Market<Integer, Integer> market =
          seed % 3 == 0 ? market(seed, 5, 1) : market(seed, 4, 2 + seed % 5 / 4);
      List<Matching<Integer, Integer>> found = new ArrayList<>();
      // All stable matchings are of one size.
      search(market, 0, new ArrayList<>(), found, market.solve().size());
      StableMatchings<Integer, Integer> all = market.stableMatchings();
      assertThat(all)
          .as("seed %d", seed)
          .containsExactlyInAnyOrderElementsOf(found)
          .startsWith(market.solve())
          .endsWith(market.solve(Side.RECEIVERS));
      assertThat(all.count()).isEqualTo(found.size());
      assertThat(found).contains(all.leastRankSum());
      assertThat(rankSum(all.leastRankSum()))
          .isEqualTo(found.stream().mapToDouble(StableMatchingsTest::rankSum).min().orElseThrow());
      most = Math.max(most, found.size());
    }
    assertThat(most).isGreaterThan(6);
  }

  @Test
  void largerMarketsListOnlyStableMatchingsAndAsManyAsTheyCount() {
    for (int seed = 0; seed < 20; seed++) {
      Market<Integer, Integer> market = market(seed, 8 + seed % 4, 1 + seed % 3);
      List<Matching<Integer, Integer>> all =
          io.vavr.collection.List.ofAll(market.stableMatchings()).asJava();
      assertThat(all)
          .doesNotHaveDuplicates()
          .hasSize(market.stableMatchings().count().intValueExact())
          .allMatch(matching -> Stability.check(market, matching).isStable());
      assertThat(rankSum(market.stableMatchings().leastRankSum()))
          .isEqualTo(all.stream().mapToDouble(StableMatchingsTest::rankSum).min().orElseThrow());
    }
  }

  @Test
  void theyFormADistributiveLattice() {
    for (int seed : new int[] {0, 4}) {
      StableMatchings<Integer, Integer> all = market(seed, 4, 1 + seed % 3).stableMatchings();
      assertThat(all.count()).isGreaterThan(BigInteger.TWO);
      Laws.overAll(all).samples(20).check(all.lattice()).assertHolds();
      all.forEach(a ->
          all.forEach(
              b -> assertThat(all).contains(all.lattice().join(a, b), all.lattice().meet(a, b))));
    }
  }

  @Test
  void exponentiallyManyAreCountedAndListedLazily() {
    List<Row<Integer, Integer>> rows =
        IntStream.range(0, 800)
            .mapToObj(row ->
                new Row<>(
                    row / 2,
                    1 + (row / 2 + row) % 2,
                    row / 4 * 2 + row % 2,
                    2 - (row / 2 + row) % 2))
            .toList();
    StableMatchings<Integer, Integer> all = Market.of(rows).stableMatchings();
    assertThat(all.count()).isEqualTo(BigInteger.TWO.pow(200));
    assertThat(io.vavr.collection.Iterator.ofAll(all).take(3).toSet()).hasSize(3);
  }
}
