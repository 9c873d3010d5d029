package io.lawful.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.plan.Planner;
import io.lawful.laws.LawReport;
import io.lawful.laws.Laws;
import io.lawful.matching.ChoiceRule;
import io.lawful.matching.ContractMarket;
import io.lawful.matching.Listings;
import io.lawful.matching.Lottery;
import io.lawful.matching.Market;
import io.lawful.matching.Outcome;
import io.lawful.matching.Preferences;
import io.lawful.matching.Refusal;
import io.lawful.matching.Side;
import io.lawful.matching.Solver;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import org.junit.jupiter.api.Test;

class RulesExamplesTest {
  @Test
  void rules() {
    // quote rules
    record Offer(String doctor, String hospital, String shift, int wish, int score) {}
    List<Offer> offers =
        List.of(
            new Offer("d1", "north", "day", 1, 80),
            new Offer("d1", "north", "night", 2, 81),
            new Offer("d2", "north", "day", 1, 90));
    Comparator<Offer> byWish = Comparator.comparingInt(Offer::wish);
    Comparator<Offer> byScore = Comparator.comparingInt(Offer::score).reversed();

    ContractMarket<String, String, Offer> market =
        ContractMarket.of(
            offers,
            Offer::doctor,
            Offer::hospital,
            doctor -> ChoiceRule.best(1, byWish),
            hospital ->
                ChoiceRule.withQuotas(2, byScore, Offer::shift, Map.of(), Map.of("day", 1)));
    io.vavr.collection.Set<Offer> matching = market.solve(); // d2 by day, d1 by night
    // end quote
    assertThat(matching).containsExactlyInAnyOrder(offers.get(1), offers.get(2));

    // quote own-rule
    ChoiceRule<Offer> bestOfEachShift =
        rows -> rows.groupBy(Offer::shift).values().flatMap(same -> same.minBy(byScore)).toSet();
    LawReport report =
        Laws.check(
            bestOfEachShift, Arbitraries.of(offers).set().map(io.vavr.collection.HashSet::ofAll));

    Solver careful =
        Solver.bestFor(Side.PROPOSERS).plannedBy(Planner.trusting().given(report).onlyChecked());
    io.vavr.collection.Set<Offer> same =
        market.withReceiverRules(hospital -> bestOfEachShift).solve(careful);
    // end quote
    assertThat(same).isEqualTo(matching);
  }

  @Test
  void answers() {
    // quote answers
    Listings<String, String> lists =
        new Listings<>(
            Preferences.ofLists(Map.of("s1", List.of("art", "chess"), "s2", List.of("art"))),
            Preferences.ofRanking(List.of("art", "chess"), Map.of("s1", 2.0, "s2", 1.0)));
    Lottery lottery = new Lottery("spring");
    Market<String, String> market = lists.market(lottery, lottery);

    Outcome<String, String> outcome = Outcome.of(market, market.solve()).from(lists);
    Refusal<String> reason = outcome.whyProposer("s1").head(); // art: CAPACITY, 1 behind the cutoff
    BigInteger count = market.stableMatchings().count(); // 1
    // end quote
    assertThat(reason.cause()).isEqualTo(Refusal.Cause.CAPACITY);
    assertThat(reason.distance()).contains(1.0);
    assertThat(count).isOne();
  }
}
