package io.lawful.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Replicated;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.instances.Kleene;
import io.lawful.algebra.instances.Semirings;
import io.lawful.laws.Discovery;
import io.lawful.laws.Generators;
import io.lawful.laws.LawReport;
import io.lawful.laws.Laws;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class LawExamplesTest {
  // quote tests
  @TestFactory
  Stream<DynamicTest> maxIsLawful() {
    CommutativeMonoid<Integer> max = CommutativeMonoid.of(Integer.MIN_VALUE, Math::max);
    return Laws.tests(max, Arbitraries.integers());
  }

  // end quote

  @Test
  void aFalseClaim() {
    // quote check
    Semigroup<Integer> average = Semigroup.of((a, b) -> (a + b) / 2);
    LawReport report = Laws.check(average, Arbitraries.integers().between(0, 100));
    // end quote
    assertThat(report.toString())
        .contains(
            "FAILED  associativity: (a · b) · c = a · (b · c)",
            "with a = 0, b = 0, c = 2: (a · b) · c is 1, but a · (b · c) is 0");
  }

  @Test
  void discovery() {
    // quote discover
    Discovery<Integer> found = Laws.discover((a, b) -> a | b, Generators.ints());
    // end quote

    assertThat(found.toString()).startsWith("Strongest structure: BoundedSemilattice");
  }

  @Test
  void otherSubjects() {
    // quote exhaustive
    Laws.overAll(List.of(Kleene.values())).check(Semirings.threeValued()).assertHolds();
    // end quote

    // quote mutable
    Monoid<StringBuilder> appending = Monoid.of(new StringBuilder(), StringBuilder::append);
    Laws.over(Generators.strings().map(StringBuilder::new))
        .copying(StringBuilder::new)
        .equality((a, b) -> a.compareTo(b) == 0)
        .check(appending)
        .assertHolds();
    // end quote

    // quote collector
    Laws.over(Generators.strings()).checkCollector(Collectors.joining(",")).assertHolds();
    // end quote

    // quote replicated
    Replicated<Integer, Integer> register =
        Replicated.of(0, (state, replica, value) -> value, Math::max);
    LawReport report = Laws.over(Generators.tiny()).checkReplicated(register);
    // end quote

    assertThat(report.toString()).contains("with a = [A applies 1, A applies 0]");
  }
}
