package io.lawful.benchmarks.features;

import io.lawful.matching.ChoiceRule;
import io.lawful.matching.ContractMarket;
import io.lawful.matching.LiveContracts;
import io.lawful.matching.LiveMatching;
import io.lawful.matching.Lottery;
import io.lawful.matching.Market;
import io.lawful.matching.MarketReplica;
import io.lawful.matching.Outcome;
import io.lawful.matching.Row;
import io.lawful.matching.Side;
import io.lawful.matching.Solver;
import io.lawful.matching.Stability;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Markets of names, in which a few receivers are sought by most. */
final class MatchingFeatures {
  static final int SEATS = 10;
  private static final Solver SOLVER = Solver.bestFor(Side.PROPOSERS);

  private MatchingFeatures() {}

  /** About this many rows, five for each proposer. */
  static List<Row<String, String>> rows(int size, SplittableRandom random) {
    List<Row<String, String>> rows = new ArrayList<>();
    for (int proposer = 0; proposer < size / 5; proposer++) {
      for (long receiver : new LinkedHashSet<>(Feature.skewed(5, size / 50 + 5, random))) {
        rows.add(
            new Row<>(
                "p" + proposer, random.nextInt(100), "r" + receiver, random.nextInt(1_000_000)));
      }
    }
    return rows;
  }

  static List<Feature> all() {
    return List.of(
        of("solve", market -> market.solve()),
        of("solve for receivers", market -> market.solve(Side.RECEIVERS)),
        of(
            "solve by lottery",
            market -> Market.of(market.rows(), new Lottery("a"), new Lottery("a")).solve()),
        of("check", market -> Stability.check(market, market.solve().pairs())),
        of("summary", market -> Outcome.of(market, market.solve()).summary()),
        of(
            "why, for everyone",
            market -> {
              Outcome<String, String> outcome = Outcome.of(market, market.solve());
              return market.proposers().stream().map(outcome::whyProposer).toList();
            }),
        of(
            "why, for every receiver",
            market -> {
              Outcome<String, String> outcome = Outcome.of(market, market.solve());
              return market.receivers().stream().map(outcome::whyReceiver).toList();
            }),
        of(
            "rows of every receiver",
            market -> market.receivers().stream().map(market::rowsOfReceiver).toList()),
        of("count", market -> market.stableMatchings().count()),
        of("least rank sum", market -> market.stableMatchings().leastRankSum()),
        of("contracts", market -> market.contracts().solve()),
        of("quotas", market -> quotas(market).solve()),
        of("check quotas", market -> quotas(market).check(market.solve().rows())),
        of(
            "a rule of one's own",
            market ->
                market
                    .contracts()
                    .withReceiverRules(name -> offers -> market.receiverRule(name).choose(offers))
                    .solve()),
        of(
            "one receiver with half of the seats",
            market ->
                market.withReceiverCapacities(Map.of("r0", market.rows().size() / 10)).solve()),
        of(
            "live, a commit for each tenth row",
            market -> {
              LiveMatching<String, String> live = market.live();
              everyTenth(market)
                  .forEach(
                      row -> live.transaction().remove(row.proposer(), row.receiver()).commit());
              return live.matching();
            }),
        of(
            "live quotas, a commit for each tenth row",
            market -> {
              LiveContracts<String, String, Row<String, String>> live = quotas(market).live();
              everyTenth(market).forEach(row -> live.transaction().remove(row).commit());
              return live.matching();
            }),
        of(
            "replicas merge",
            market -> {
              MarketReplica<LiveMatching<String, String>> here = market.replica(SOLVER);
              MarketReplica<LiveMatching<String, String>> there = market.replica(SOLVER);
              everyTenth(market)
                  .forEach(row ->
                      here.live().transaction().remove(row.proposer(), row.receiver()).commit());
              there.merge(here.state());
              return there;
            }));
  }

  private static Stream<Row<String, String>> everyTenth(Market<String, String> market) {
    return IntStream.range(0, market.rows().size() / 10)
        .mapToObj(row -> market.rows().get(10 * row));
  }

  private static ContractMarket<String, String, Row<String, String>> quotas(
      Market<String, String> market) {
    return market
        .contracts()
        .withReceiverRules(name ->
            ChoiceRule.withQuotas(
                SEATS,
                market.receiversRanking(),
                row -> row.proposer().hashCode() & 3,
                Map.of(0, 3),
                Map.of(1, 2)));
  }

  private static Feature of(String name, Function<Market<String, String>, Object> work) {
    return new Feature(
        "matching: " + name,
        20_000,
        (size, random) -> {
          List<Row<String, String>> rows = rows(size, random);
          Map<String, Integer> seats =
              rows.stream()
                  .map(Row::receiver)
                  .distinct()
                  .collect(Collectors.toMap(receiver -> receiver, receiver -> SEATS));
          return () -> work.apply(Market.of(rows).withReceiverCapacities(seats));
        });
  }
}
