package io.lawful.matching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.laws.LawReport;
import io.lawful.laws.Laws;
import io.vavr.Tuple;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarketTest {
  private record Student(String name) {}

  private enum School {
    NORTH,
    SOUTH
  }

  private static final Comparator<Student> BY_NAME = Comparator.comparing(Student::name);
  private static final List<Row<String, String>> OPPOSED =
      List.of(
          new Row<>("a", 1, "x", 2),
          new Row<>("a", 2, "y", 1),
          new Row<>("b", 1, "y", 2),
          new Row<>("b", 2, "x", 1));

  @Test
  void eachSideCanHaveItsBest() {
    assertThat(Market.of(OPPOSED).solve().pairs())
        .containsExactly(Tuple.of("a", "x"), Tuple.of("b", "y"));
    assertThat(Market.of(OPPOSED).solve(Side.RECEIVERS).pairs())
        .containsExactly(Tuple.of("a", "y"), Tuple.of("b", "x"));
  }

  @Test
  void participantsAreTheUsersOwnTypesAndTheirOrderBreaksTies() {
    List<Row<Student, School>> rows =
        List.of(
            new Row<>(new Student("b"), 1, School.NORTH, 1),
            new Row<>(new Student("a"), 1, School.NORTH, 1));
    Matching<Student, School> matching = Market.of(rows, BY_NAME, School::compareTo).solve();
    assertThat(matching.ofReceiver(School.NORTH)).containsExactly(rows.get(1));
    assertThat(matching.ofReceiver(School.SOUTH)).isEmpty();
    assertThat(
            Market.of(rows, BY_NAME.reversed(), School::compareTo)
                .solve()
                .ofProposer(new Student("b")))
        .containsExactly(rows.get(0));
  }

  @Test
  void anOrderThatTiesTwoParticipantsIsRefused() {
    assertThatThrownBy(
            () -> Market.of(OPPOSED, Comparator.comparingInt(String::length), String::compareTo))
        .hasMessageContaining("ties a with b");
  }

  @Test
  void aRepeatedRowCountsOnceAndAConflictNamesBothRows() {
    List<Row<String, String>> rows = new ArrayList<>(OPPOSED);
    rows.add(OPPOSED.get(1));
    assertThat(Market.of(rows).rows()).containsExactlyElementsOf(OPPOSED);
    rows.add(new Row<>("b", 1, "y", 3));
    assertThatThrownBy(() -> Market.of(rows))
        .isInstanceOf(ConflictingRowsException.class)
        .hasMessageContaining("indexes 2 and 5 give (b, y)");
  }

  @Test
  void anEmptyMarketHasAnEmptyMatching() {
    Market<String, String> market = Market.of(List.<Row<String, String>>of());
    for (Strategy strategy : Strategy.values()) {
      assertThat(market.solve(Solver.bestFor(Side.RECEIVERS).forcing(strategy))).isEmpty();
    }
  }

  @Test
  void extremePreferencesAndCapacitiesAreExact() {
    int min = Integer.MIN_VALUE;
    int max = Integer.MAX_VALUE;
    Market<Integer, Integer> market =
        Market.ofIds(
            new int[] {0, 0, 1, 1, 2},
            new int[] {min, max, max, min, max},
            new int[] {0, 1, 1, 2, 2},
            new int[] {min, max, min, max, min},
            new int[] {max, 1, 1},
            new int[] {0, max, 1});
    for (Strategy strategy : Strategy.values()) {
      assertThat(market.solve(Solver.bestFor(Side.PROPOSERS).forcing(strategy)).pairs())
          .containsExactly(Tuple.of(0, 1), Tuple.of(1, 1), Tuple.of(2, 2));
    }
  }

  @Test
  void badArgumentsAreNamed() {
    int[] one = {1};
    int[] zero = {0};
    assertThatThrownBy(() -> Market.ofIds(one, one, zero, one, one, one))
        .hasMessageContaining("Proposer 1 has no capacity");
    assertThatThrownBy(() -> Market.ofIds(zero, one, one, one, one, one))
        .hasMessageContaining("Receiver 1 has no capacity");
    assertThatThrownBy(() -> Market.ofIds(zero, new int[2], zero, one, one, one))
        .hasMessageContaining("equally long");
    assertThatThrownBy(() -> Market.of(OPPOSED).withProposerCapacities(Map.of("a", -1)))
        .hasMessageContaining("a was given -1");
    assertThatThrownBy(() -> new Row<>("a", Double.NaN, "x", 1)).hasMessageContaining("NaN");
    assertThatThrownBy(() -> new Row<>("a", 1, "x", 0x1p53)).hasMessageContaining("2^53");
  }

  @ParameterizedTest
  @CsvSource({
    "9000,300,12,5,1,20",
    "4000,200,30,1000,4,150",
    "400,400,400,1000,1,1",
    "400,300,300,3,1,1",
    "30000,5,4,2,2,9000"
  })
  void strategiesAgreeOnMarketsLargeEnoughForThreads(
      int proposers, int receivers, int choices, int levels, int proposerSeats, int receiverSeats) {
    Market<Integer, Integer> market =
        Markets.random(1, proposers, receivers, choices, levels, proposerSeats, receiverSeats);
    for (Side side : Side.values()) {
      Matching<Integer, Integer> matching = market.solve(side);
      assertThat(Stability.check(market, matching).isStable()).isTrue();
      for (Strategy strategy : Strategy.values()) {
        assertThat(market.solve(Solver.bestFor(side).forcing(strategy)).rows())
            .isEqualTo(matching.rows());
      }
    }
  }

  @Test
  void aPlanSaysWhatItChoseAndWhy() {
    assertThat(Market.of(OPPOSED).plan(Solver.bestFor(Side.RECEIVERS)).toString())
        .startsWith(
            "best for receivers\nstrategy: sequential, by path independence; not incremental: nothing will change");
    assertThat(Market.of(OPPOSED).live().plan().strategy()).isEqualTo(Strategy.INCREMENTAL);
  }

  @TestFactory
  Stream<DynamicTest> bestKIsPathIndependent() {
    return Laws.tests(
        ChoiceRule.best(2, Integer::compare),
        Arbitraries.integers().between(0, 9).set().map(io.vavr.collection.HashSet::ofAll));
  }

  @Test
  void aCoupleIsNotPathIndependent() {
    ChoiceRule<Integer> bothOrNeither =
        offers -> offers.size() == 2 ? offers : offers.filter(offer -> false);
    LawReport report =
        Laws.check(
            bothOrNeither, Arbitraries.of(0, 1).set().map(io.vavr.collection.HashSet::ofAll));
    assertThat(report.failures().map(LawReport.Result::law)).containsExactly("path independence");
  }
}
