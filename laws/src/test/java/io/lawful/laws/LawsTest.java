package io.lawful.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.CommutativeSemigroup;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Structure;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.Term;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class LawsTest {
  private static final CommutativeMonoid<Integer> MAX =
      CommutativeMonoid.of(Integer.MIN_VALUE, Math::max);
  private static final Semigroup<Integer> SUBTRACTION = Semigroup.of((a, b) -> a - b);

  @TestFactory
  Stream<DynamicTest> lawful() {
    return Laws.tests(MAX, Arbitraries.integers());
  }

  @Test
  void aReportSaysHowEachLawIsKnown() {
    LawReport report = Laws.check(Semigroup.of(String::concat), Arbitraries.strings());
    assertThat(report.holds()).isTrue();
    assertThat(report.toString())
        .contains("associativity: (a · b) · c = a · (b · c)", "held on 1000 samples (seed 1)");
  }

  @Test
  void aCounterexampleIsShrunkAndShowsBothSides() {
    LawReport report = Laws.check(SUBTRACTION, Arbitraries.integers().greaterOrEqual(0));
    assertThat(report.holds()).isFalse();
    assertThat(report.toString())
        .contains(
            "with a = 0, b = 0, c = 1: (a · b) · c is -1, but a · (b · c) is 1", "-Dlawful.seed=1");
  }

  @Test
  void aBrokenLawFailsItsJUnitTest() {
    DynamicTest test = Laws.tests(SUBTRACTION, Arbitraries.integers()).findFirst().orElseThrow();
    assertThatThrownBy(test.getExecutable()::execute)
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("associativity");
  }

  private static List<Integer> valuesSeen(long seed) {
    List<Integer> seen = new ArrayList<>();
    Structure<Integer> spy =
        () ->
            io.vavr.collection.List.of(
                Law.fact("seen", Term.<Integer>variable(0).apply("see", seen::add)));
    Laws.over(
            Arbitraries.integers()
                .between(1, 99)
                .flatMap(n -> Arbitraries.integers().between(0, n)))
        .seed(seed)
        .samples(50)
        .check(spy)
        .assertHolds();
    return seen;
  }

  @Test
  void aSeedReplaysTheSameSamples() {
    assertThat(valuesSeen(7)).isEqualTo(valuesSeen(7)).isNotEqualTo(valuesSeen(8));
  }

  @Property(tries = 20, seed = "1")
  void checksRunInsideAPropertyAsTheyDoOutside(@ForAll @LongRange(max = 1000) long seed) {
    assertThat(valuesSeen(seed))
        .isEqualTo(
            CompletableFuture.supplyAsync(() -> valuesSeen(seed), task -> new Thread(task).start())
                .join());
    assertThat(Laws.over(Arbitraries.integers()).seed(seed).check(SUBTRACTION).holds()).isFalse();
  }

  @Test
  void checksRunFromManyThreadsAtOnce() throws Exception {
    Callable<String> check =
        () ->
            Laws.check(
                    CommutativeSemigroup.of(String::concat),
                    Arbitraries.strings().injectDuplicates(0.1))
                .toString();
    ExecutorService threads = Executors.newFixedThreadPool(8);
    try {
      for (Future<String> report : threads.invokeAll(Collections.nCopies(24, check))) {
        assertThat(report.get()).isEqualTo(check.call()).contains("FAILED  commutativity");
      }
    } finally {
      threads.shutdown();
    }
  }

  @Test
  void aLawWhosePremiseNeverHoldsFails() {
    Term<Integer, Boolean> negative = Term.<Integer>variable(0).apply("negative", n -> n < 0);
    Structure<Integer> vacuous =
        () -> io.vavr.collection.List.of(Law.fact("unreached", negative).given(negative));
    assertThat(
            Laws.check(vacuous, Arbitraries.integers().greaterOrEqual(0))
                .failures()
                .head()
                .evidence())
        .isInstanceOf(Evidence.Vacuous.class);
  }

  @Test
  void anUndeclaredExceptionIsAFindingWithItsInput() {
    LawReport report = Laws.check(Semigroup.<Integer>of(Math::addExact), Arbitraries.integers());
    assertThat(report.toString()).contains("with a = ", "threw java.lang.ArithmeticException");
  }
}
