package io.lawful.benchmarks;

import io.lawful.matching.ChoiceRule;
import io.lawful.matching.ContractMarket;
import io.lawful.matching.Market;
import io.lawful.matching.Plan;
import io.lawful.matching.Row;
import io.lawful.matching.Side;
import io.lawful.matching.Solver;
import io.lawful.matching.Strategy;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Each strategy on each shape of market, with capacities and with quotas. The ratio is the fastest
 * to the planner's pick.
 */
final class StrategyBenchmarks implements Benchmarks {
  private static final Solver PLANNED = Solver.bestFor(Side.PROPOSERS);
  private static final String QUOTAS = " with quotas";

  @Override
  public void run(Bench bench) throws Exception {
    for (Shape shape : Shape.values()) {
      row(bench, shape.label(), shape.name());
      // Twelve million rows as objects are more than the benchmarks' heap holds.
      if (shape != Shape.NATIONAL) {
        row(bench, shape.label() + QUOTAS, shape + QUOTAS);
      }
    }
  }

  private void row(Bench bench, String row, String input) throws Exception {
    if (!bench.wants(row)) {
      return;
    }
    Function<Solver, Object> market = market(input, bench.seed);
    Strategy picked = plan(input, bench.seed).strategy();
    Object expected = market.apply(PLANNED);
    Map<Strategy, Double> seconds = new EnumMap<>(Strategy.class);
    for (Strategy strategy : Strategy.values()) {
      Solver forced = PLANNED.forcing(strategy);
      Bench.requireEqual(row, expected, market.apply(forced));
      boolean contends =
          strategy == Strategy.SEQUENTIAL
              || strategy == Strategy.PARTITIONED
              || input.endsWith(QUOTAS);
      seconds.put(
          strategy,
          contends
              ? bench.seconds(strategy.name(), input)
              : Bench.once(() -> market.apply(forced)));
    }
    seconds.forEach((strategy, time) ->
        System.out.printf(Locale.ROOT, "  %-12s %9.1f ms%n", strategy.label(), 1e3 * time));
    bench.report(
        row + ": " + picked.label(),
        seconds.getOrDefault(picked, Double.NaN),
        Collections.min(seconds.values()),
        0.83);
  }

  private static Market<Integer, Integer> plain(String input, long seed) {
    return new RandomMarket(Shape.valueOf(input.replace(QUOTAS, "")), seed).shuffled().byIds();
  }

  /**
   * A third of the proposers have one seat reserved everywhere, and another third may take at most
   * half of the seats.
   */
  private static ContractMarket<Integer, Integer, Row<Integer, Integer>> ruled(
      Market<Integer, Integer> market) {
    return market
        .contracts()
        .withReceiverRules(receiver ->
            ChoiceRule.withQuotas(
                market.receiverCapacity(receiver),
                market.receiversRanking(),
                row -> row.proposer() % 3,
                Map.of(0, 1),
                Map.of(1, (market.receiverCapacity(receiver) + 1) / 2)));
  }

  private static Plan plan(String input, long seed) {
    return input.endsWith(QUOTAS)
        ? ruled(plain(input, seed)).plan(PLANNED)
        : plain(input, seed).plan(PLANNED);
  }

  /** The market is built once, as every strategy needs the same. */
  private static Function<Solver, Object> market(String input, long seed) {
    Market<Integer, Integer> market = plain(input, seed);
    if (input.endsWith(QUOTAS)) {
      return ruled(market)::solve;
    }
    return market::solve;
  }

  @Override
  public Supplier<Object> prepare(String work, String input, long seed) {
    Function<Solver, Object> market = market(input, seed);
    Solver forced = PLANNED.forcing(Strategy.valueOf(work));
    return () -> market.apply(forced);
  }
}
