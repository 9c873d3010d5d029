package io.lawful.matching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.control.Option;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OutcomeTest {
  private static final Comparator<String> BY_NAME = Comparator.naturalOrder();

  @Test
  void listsScoresAndRankingsBecomeRanks() {
    assertThat(Preferences.ofLists(Map.of("a", List.of("x", "y", "x", "z"))).of("a"))
        .isEqualTo(Map.of("x", 1, "y", 2, "z", 3));
    Map<String, Map<String, Double>> scores =
        Map.of("a", Map.of("w", 0.0, "x", 0.5, "y", 0.9, "z", 0.9));
    assertThat(Preferences.ofScores(scores, 0).of("a")).isEqualTo(Map.of("y", 1, "z", 1, "x", 2));
    assertThat(Preferences.ofScores(scores, -1).of("a")).containsEntry("w", 3);
    assertThatThrownBy(() -> Preferences.ofScores(scores))
        .hasMessageContaining("state a threshold");
    assertThat(Preferences.ofRanking(List.of("x"), Map.of("a", 30.0, "b", 10.0, "c", 30.0)).of("x"))
        .isEqualTo(Map.of("b", 1, "a", 2, "c", 2));
  }

  @Test
  void eachRefusalNamesItsCauseAndItsDistance() {
    Listings<String, String> lists =
        new Listings<>(
            Preferences.ofLists(
                Map.of(
                    "a",
                    List.of("full"),
                    "b",
                    List.of("tied"),
                    "c",
                    List.of("closed", "unaware", "full", "tied", "open", "spare"),
                    "d",
                    List.<String>of())),
            Preferences.ofScores(
                Map.of(
                    "full",
                    Map.of("a", 9.0, "b", 5.0, "c", 1.0),
                    "tied",
                    Map.of("b", 1.0, "c", 1.0),
                    "closed",
                    Map.of("c", 1.0),
                    "open",
                    Map.of("c", 1.0),
                    "spare",
                    Map.of("c", 1.0))));
    Market<String, String> market =
        lists.market(BY_NAME, BY_NAME).withReceiverCapacities(Map.of("closed", 0));
    Outcome<String, String> outcome = Outcome.of(market, market.solve()).from(lists);
    assertThat(
            outcome
                .whyProposer("c")
                .map(refusal ->
                    refusal.partner()
                        + " "
                        + refusal.cause()
                        + " "
                        + refusal.distance().getOrNull()))
        .containsExactly(
            "closed CAPACITY null", "unaware NOT_LISTED null", "full CAPACITY 2.0", "tied TIE 0.0");
    assertThat(outcome.whyReceiver("spare").map(Refusal::distance))
        .containsExactly(Option.some(1.0));
    assertThat(lists.oneSidedPairs()).isEqualTo(2);
    assertThat(outcome.summary())
        .isEqualTo(new Summary(3, 3, 1, 1, new TreeMap<>(Map.of(1, 2, 5, 1)), 1));
  }

  @Test
  void quotasAndReservesAreToldApart() {
    Market<Integer, String> market =
        Market.of(
            IntStream.of(1, 2, 11, 12, 21, 22)
                .mapToObj(id -> new Row<>(id, 1, "north", id))
                .toList());
    ContractMarket<Integer, String, Row<Integer, String>> ruled =
        market
            .contracts()
            .withReceiverRules(north ->
                ChoiceRule.withQuotas(
                    3,
                    market.receiversRanking(),
                    row -> row.proposer() / 10,
                    Map.of(2, 1),
                    Map.of(0, 1)));
    Outcome<Integer, String> outcome =
        Outcome.of(market, market.matchingOf(ruled.solve().map(Row::pair))).under(ruled);
    assertThat(
            Stream.of(2, 12, 22)
                .map(id -> outcome.whyProposer(id).single())
                .map(refusal -> refusal.cause() + " " + refusal.cutoff().get()))
        .containsExactly("QUOTA 1.0", "RESERVE 11.0", "CAPACITY 21.0");
  }

  @Test
  void tiesAreCountedAlikeFromArraysAndFromRules() {
    Random random = new Random(1);
    for (int trial = 0; trial < 50; trial++) {
      Market<Integer, Integer> market =
          Market.of(
                  IntStream.range(0, 40)
                      .mapToObj(pair ->
                          new Row<>(
                              pair / 5, 10_000 * random.nextInt(3), pair % 5, random.nextInt(3)))
                      .toList())
              .withReceiverCapacities(Map.of(0, 0, 1, 3))
              .withProposerCapacities(Map.of(0, 2));
      Outcome<Integer, Integer> outcome =
          Outcome.of(market, market.solve(trial % 2 == 0 ? Side.PROPOSERS : Side.RECEIVERS));
      assertThat(outcome.summary()).isEqualTo(outcome.under(market.contracts()).summary());
      assertThat(outcome.summary().byChoice().lastKey()).isLessThanOrEqualTo(3);
    }
  }

  @Test
  void aTicketIsTheStartOfASha256() {
    // printf 'spring:zoë' | sha256sum
    assertThat(new Lottery("spring").ticket("zoë")).isEqualTo("322e049bd45eabc5");
    Lottery lottery = new Lottery("7");
    assertThat(Stream.of("a", "b", "c", "d", "e").sorted(lottery).map(lottery::ticket)).isSorted();
  }
}
