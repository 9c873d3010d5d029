package io.lawful.matching.cli;

import io.lawful.matching.ContractMarket;
import io.lawful.matching.Market;
import io.lawful.matching.Matching;
import io.lawful.matching.Outcome;
import io.lawful.matching.Row;
import io.lawful.matching.Solver;
import io.lawful.matching.cli.input.InvalidInputException;
import io.lawful.matching.cli.input.MarketInput;
import io.lawful.matching.cli.input.QuotaConfiguration;
import io.lawful.matching.cli.output.ProgressReporter;
import java.util.Comparator;
import java.util.function.Supplier;

/** Solves a loaded market as the options say. */
record MarketSolver(
    CommandOptions options,
    MarketInput input,
    Comparator<String> tieOrder,
    ProgressReporter progress) {
  Market<String, String> market() {
    return input.market();
  }

  QuotaConfiguration quotas() {
    return input.quotas();
  }

  Outcome<String, String> solve() {
    progress.setPhase("Solving");
    Market<String, String> market = market();
    Solver solver = options.createSolver();
    if (options.goal == CommandOptions.Goal.BOTH) {
      requireCapacitiesOnly("--optimal-for both");
      printPlan(() -> "least rank sum, by a minimum cut over the rotations");
      return explain(market, market.stableMatchings().leastRankSum());
    }
    if (quotas().isEmpty()) {
      printPlan(() -> market.plan(solver));
      return explain(market, market.solve(solver));
    }
    ContractMarket<String, QuotaConfiguration.Chooser, Row<String, String>> contracts =
        quotas().applyTo(market);
    printPlan(() -> contracts.plan(solver));
    return explainByCapacities(
            market, market.matchingOf(contracts.solve(solver).iterator().map(Row::pair)))
        .under(contracts);
  }

  void printPlan(Supplier<Object> plan) {
    if (options.plan) {
      progress.printMessage("Plan: " + plan.get());
    }
  }

  void requireCapacitiesOnly(String feature) {
    if (!quotas().isEmpty() || options.strategy != null) {
      throw new InvalidInputException(
          feature
              + " follows the rotations of a market of capacities alone, so it takes no quotas, groups or --strategy");
    }
  }

  Outcome<String, String> explain(
      Market<String, String> market, Matching<String, String> matching) {
    Outcome<String, String> outcome = explainByCapacities(market, matching);
    return quotas().isEmpty() ? outcome : outcome.under(quotas().applyTo(market));
  }

  private Outcome<String, String> explainByCapacities(
      Market<String, String> market, Matching<String, String> matching) {
    Outcome<String, String> outcome = Outcome.of(market, matching);
    return input.sideLists().map(lists -> outcome.from(lists.listings())).getOrElse(outcome);
  }
}
