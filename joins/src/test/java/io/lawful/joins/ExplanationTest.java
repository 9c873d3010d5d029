package io.lawful.joins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.function.Homomorphism;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.plan.Workload;
import io.vavr.Function1;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExplanationTest {
  private final Input<String, Long> sales = Input.of("sales");

  private static String removeLineNumbersAndProperties(Explanation plan) {
    return plan.toString().replaceAll(":\\d+ \\[.*]", "");
  }

  @Test
  void showsNamesSourceLinesAndStatisticsAndHidesSetUp() {
    Table<String, Long> positive = sales.filter((_, value) -> value > 0).map(value -> 2 * value);
    Live<String, Long> live =
        positive.distinct().named("amounts").live(Workload.insertsAndDeletes());
    live.transaction()
        .insert(sales, "tea", 1L)
        .insert(sales, "tea", 1L)
        .insert(sales, "tea", -1L)
        .commit();
    live.transaction().insert(sales, "jam", 1L).commit();

    assertThat(removeLineNumbersAndProperties(live.explain()))
        .isEqualTo(
            """
            1. input sales at ExplanationTest.java
                 rows: 4; changed by the last commit: 1; state: 4
            2. filter of 1 at ExplanationTest.java
                 fused into 3
            3. map of 2 at ExplanationTest.java
                 rows: 3; changed by the last commit: 1; state: 0
            4. distinct "amounts" of 3 at ExplanationTest.java
                 tree, by associativity; not running total: rows may be retracted; not subtract: it lacks inverses
                 rows: 2; changed by the last commit: 1; state: 4
            """);
  }

  @Test
  void aRunCountsEachOperatorsRows() {
    Run<Long, Long> run =
        Table.wrap(new long[] {1, 1, 2}, new long[] {1, 2, 3})
            .filter((key, _) -> key == 1)
            .aggregate(Integers.longSum())
            .run();
    assertThat(
            run.explanation()
                .toString()
                .lines()
                .filter(line -> line.contains("rows:"))
                .map(String::strip))
        .containsExactly("rows: 3", "rows: 2", "rows: 1");
  }

  @Test
  void reportsAClaimThatMatchesNothing() {
    AbelianGroup<Long> sum = Integers.longSum();
    Function1<Long, Long> twice = value -> 2 * value;
    Table<String, Long> claimed = sales.knowing(new Homomorphism<>(sum, sum, twice));
    assertThat(claimed.map(twice).aggregate(sum).explain().toString())
        .doesNotContain("Unused claim");
    assertThat(claimed.map(value -> 2 * value).aggregate(sum).explain().toString())
        .contains("Unused claim: a Homomorphism");
  }

  @Test
  void errorsNameTheOperator() {
    Table<String, Long> inverses =
        Table.ofRow("tea", 0L).union(sales).map(value -> 1 / value).named("inverses");
    for (Runnable evaluate :
        List.<Runnable>of(
            inverses::toList,
            () -> inverses.live(Workload.inserts()),
            () -> inverses.stream().close())) {
      assertThatThrownBy(evaluate::run)
          .isInstanceOfSatisfying(
              ArithmeticException.class,
              failure ->
                  assertThat(failure.getSuppressed())
                      .singleElement()
                      .asString()
                      .contains("in map \"inverses\" at ExplanationTest.java:"));
    }
    assertThatThrownBy(
            Table.ofRow("tea", 0L).map(_ -> null).named("nulls").filter((_, _) -> false)::toList)
        .hasMessageContainingAll("null value", "(in map \"nulls\" at ExplanationTest.java:");
  }
}
