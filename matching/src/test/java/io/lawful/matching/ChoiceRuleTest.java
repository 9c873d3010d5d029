package io.lawful.matching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.plan.Planner;
import io.lawful.laws.Checker;
import io.lawful.laws.LawReport;
import io.lawful.laws.Laws;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import java.util.Comparator;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ChoiceRuleTest {
  private static final Comparator<Integer> LEAST = Comparator.naturalOrder();
  private static final Solver SOLVER = Solver.bestFor(Side.PROPOSERS);
  private static final Checker<Set<Integer>> SUBSETS =
      Laws.overAll(List.range(0, 6).combinations().<Set<Integer>>map(List::toSet)).samples(20);

  /** Wants 1 and 2 together, or else neither. */
  private static final ChoiceRule<Integer> COUPLE =
      offers -> offers.containsAll(List.of(1, 2)) ? HashSet.of(1, 2) : HashSet.empty();

  private static ChoiceRule<Integer> budget(int total) {
    return offers ->
        offers
            .toSortedSet()
            .foldLeft(
                HashSet.empty(),
                (taken, row) ->
                    taken.toList().append(row).map(n -> 1 + n % 2).sum().intValue() <= total
                        ? taken.add(row)
                        : taken);
  }

  /** Each row is its own proposer, and all go to one receiver. */
  private static ContractMarket<Integer, String, Integer> onto(
      ChoiceRule<Integer> rule, List<Integer> rows) {
    return ContractMarket.of(
        rows, row -> row, row -> "north", row -> ChoiceRule.best(1, LEAST), north -> rule);
  }

  @Test
  void theProposersRulesCanBeReplaced() {
    ContractMarket<Integer, String, Integer> market =
        onto(ChoiceRule.best(2, LEAST), List.of(1, 2, 3));
    assertThat(market.withProposerRules(proposer -> ChoiceRule.best(proposer % 2, LEAST)).solve())
        .containsExactlyInAnyOrder(1, 3);
  }

  @Test
  void theStockRulesArePathIndependent() {
    for (int seats = 0; seats < 5; seats++) {
      SUBSETS
          .check(
              ChoiceRule.withQuotas(
                  seats,
                  LEAST,
                  n -> n % 3,
                  java.util.Map.of(2, seats / 2, 1, seats % 2),
                  java.util.Map.of(0, 1, 2, 2)))
          .assertHolds();
      SUBSETS
          .check(
              ChoiceRule.nested(
                  seats,
                  LEAST,
                  n -> List.of("a" + n % 2, "b" + n % 4),
                  java.util.Map.of("a0", 2, "b0", 1, "b1", 1)))
          .assertHolds();
    }
  }

  @Test
  void reservesFillFirstAndAreOpenWhenLeftEmpty() {
    ChoiceRule<Integer> rule =
        ChoiceRule.withQuotas(
            3, LEAST, n -> n / 10, java.util.Map.of(2, 1), java.util.Map.of(0, 2));
    assertThat(rule.choose(HashSet.of(1, 2, 3, 11, 21, 22))).isEqualTo(HashSet.of(1, 2, 21));
    assertThat(rule.choose(HashSet.of(1, 2, 3, 11, 12))).isEqualTo(HashSet.of(1, 2, 11));
    assertThatThrownBy(() ->
            ChoiceRule.withQuotas(1, LEAST, n -> n, java.util.Map.of(1, 2), java.util.Map.of()))
        .hasMessageContaining("only 1 seats");
  }

  @Test
  void aCoupleOrABudgetFailsTheCheckAndIsRefusedWithTheCounterexample() {
    for (ChoiceRule<Integer> rule : List.of(COUPLE, budget(2))) {
      LawReport report = SUBSETS.check(rule);
      assertThat(report.failures().map(LawReport.Result::law)).containsExactly("path independence");
      ContractMarket<Integer, String, Integer> market = onto(rule, List.range(0, 4));
      assertThatThrownBy(() -> market.solve(SOLVER.plannedBy(Planner.trusting().given(report))))
          .isInstanceOf(UnlawfulRuleException.class)
          .hasMessageContaining(report.failures().head().evidence().toString());
      assertThatThrownBy(market::solve)
          .isInstanceOf(UnlawfulRuleException.class)
          .hasMessageContainingAll("rule of north breaks path independence", "HashSet(");
    }
  }

  @Test
  void aFaultThatSmallSubsetsMissIsCaughtInTheResult() {
    ChoiceRule<Integer> panics = offers -> offers.size() > 8 ? HashSet.empty() : offers;
    SUBSETS.check(panics).assertHolds();
    assertThatThrownBy(onto(panics, List.range(0, 9))::solve)
        .isInstanceOf(UnlawfulRuleException.class)
        .hasMessageContaining("both would take");
    LiveContracts<Integer, String, Integer> live = onto(panics, List.range(0, 8)).live();
    assertThatThrownBy(live.transaction().add(8)::commit).isInstanceOf(UnlawfulRuleException.class);
    assertThat(live.transaction().remove(0).commit()).isEqualTo(ZSet.of(0, -1));
    assertThatThrownBy(live.transaction().add(0).remove(8)::commit)
        .isInstanceOf(RefusedChangeException.class);
    assertThat(live.matching()).isEqualTo(HashSet.range(1, 8));
  }

  @Test
  void overlappingQuotasAndInventedRowsAreRefused() {
    assertThatThrownBy(
            onto(
                    ChoiceRule.nested(
                        3,
                        LEAST,
                        n -> List.of("a" + n % 2, "b" + n / 2),
                        java.util.Map.of("a0", 1, "b0", 1)),
                    List.range(0, 4))
                ::solve)
        .hasMessageContaining("Quotas must nest");
    assertThatThrownBy(onto(offers -> offers.add(99), List.of(1))::solve)
        .hasMessageContaining("picks only what is offered");
  }

  @Test
  void takingACapabilityAwayChangesThePlanAndNotTheAnswer() {
    ChoiceRule<Integer> best = ChoiceRule.best(2, LEAST);
    ChoiceRule<Integer> hidden = offers -> offers.toSortedSet().take(2).toSet();
    ContractMarket<Integer, String, Integer> known = onto(best, List.range(0, 5));
    ContractMarket<Integer, String, Integer> opaque = known.withReceiverRules(north -> hidden);
    assertThat(known.plan(SOLVER).toString())
        .endsWith("choices: cutoffs, by \"best k of a total order\"");
    assertThat(opaque.plan(SOLVER).toString())
        .endsWith(
            "choices: rules, by path independence; not cutoffs: it lacks \"best k of a total order\"");
    assertThat(opaque.solve()).isEqualTo(known.solve()).isEqualTo(HashSet.of(0, 1));
    assertThatThrownBy(() -> opaque.solve(SOLVER.forcing(Plan.Choosing.CUTOFFS)))
        .hasMessageContaining("lacks \"best k");
    assertThatThrownBy(() -> opaque.solve(SOLVER.plannedBy(Planner.trusting().onlyChecked())))
        .hasMessageContaining("no report confirms path independence");
    LiveContracts<Integer, String, Integer> live = known.live();
    assertThat(live.plan().usesCutoffs()).isTrue();
    assertThat(live.transaction().receiverRule("north", hidden).commit()).isEmpty();
    assertThat(live.plan().usesCutoffs()).isFalse();
  }

  @Test
  void aChangeUnderAnyRuleAsksOnlyThoseThatItReaches() {
    Random random = new Random(1);
    Market<Integer, Integer> plain =
        Market.of(
            List.tabulate(
                10_000,
                row ->
                    new Row<>(
                        row / 5,
                        random.nextInt(99),
                        (row / 5 + row % 5 * (1 + row / 5 % 97)) % 500,
                        random.nextInt(99))));
    AtomicLong calls = new AtomicLong();
    LiveContracts<Integer, Integer, Row<Integer, Integer>> live =
        plain
            .contracts()
            .withReceiverRules(receiver ->
                ChoiceRule.withQuotas(
                    5,
                    plain.receiversRanking(),
                    row -> {
                      calls.incrementAndGet();
                      return row.proposer() % 2;
                    },
                    java.util.Map.of(),
                    java.util.Map.of(0, 3)))
            .live();
    long solving = calls.getAndSet(0);
    live.matching().take(20).forEach(row -> live.transaction().remove(row).commit());
    assertThat(calls.get()).isLessThan(solving);
    assertThat(live.matching()).isEqualTo(live.market().solve());
  }
}
