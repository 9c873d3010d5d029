package io.lawful.laws;

import static io.lawful.laws.Reports.assertProved;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.CommutativeSemigroup;
import io.lawful.algebra.IdempotentSemigroup;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Operation;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.compose.Products;
import io.lawful.algebra.function.Homomorphism;
import io.lawful.algebra.instances.Booleans;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Sequences;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Planner;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import java.time.Duration;
import java.util.function.BinaryOperator;
import org.junit.jupiter.api.Test;

class ProofTest {
  enum Level {
    LOW,
    MIDDLE,
    HIGH
  }

  record Range(int low, int high) {
    Range {
      if (low > high) {
        throw new IllegalArgumentException("Empty: " + low + " to " + high);
      }
    }
  }

  record Reading(Long time, Level level, boolean late) {}

  record Pair<A, B>(A first, B second) {}

  record Angle(int degrees) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Angle angle && (degrees & 255) == (angle.degrees & 255);
    }

    @Override
    public int hashCode() {
      return degrees & 255;
    }
  }

  static class Adder implements Operation<Integer> {
    int step(int a, int b) {
      return a + b;
    }

    @Override
    public Integer apply(Integer a, Integer b) {
      return step(a, b);
    }
  }

  private static Evidence of(LawReport report, String law) {
    return report.results().find(result -> result.law().equals(law)).get().evidence();
  }

  @Test
  void anOperatorThatIsWrongForOneLongPassesSamplingAndIsRefuted() {
    CommutativeMonoid<Long> almost =
        CommutativeMonoid.of(0L, (a, b) -> a * 31 == 0x5DEECE66D1234567L ? b : a + b);
    Laws.check(almost, Generators.longs()).assertHolds();
    assertThat(of(Laws.prove(almost), "right identity"))
        .isInstanceOfSatisfying(
            Evidence.Refuted.class,
            refuted ->
                assertThat((Long) refuted.inputs().head() * 31).isEqualTo(0x5DEECE66D1234567L));
  }

  @Test
  void numbersEnumsAndRecordsAreProved() {
    int modulus = "sixteen letters.".length();
    assertProved(Laws.prove(CommutativeMonoid.of(Integer.MIN_VALUE, Math::max)));
    assertProved(Laws.prove(CommutativeSemigroup.<Integer>of((a, b) -> (a + b) & (modulus - 1))));
    assertProved(
        Laws.prove(BoundedSemilattice.of(Level.LOW, (a, b) -> a.compareTo(b) > 0 ? a : b)));
    assertProved(
        Laws.prove(
            Semilattice.<Range>of(
                (a, b) -> new Range(Math.min(a.low, b.low), Math.max(a.high, b.high)))));
    assertProved(Laws.prove(IdempotentSemigroup.<Reading>of((a, b) -> a.time > b.time ? a : b)));
    assertProved(
        Laws.prove(
            Semigroup.<Pair<Long, Boolean>>of(
                (a, b) -> new Pair<>(a.first + b.first, a.second ^ b.second))));
    assertProved(
        Laws.prove(
            new Homomorphism<>(
                Integers.wrappingLongSum(), Semigroup.of(Integer::sum), Long::intValue)));
    assertProved(Laws.prove(Products.pair(Integers.intSum(), Booleans.or())));
    assertProved(Laws.prove(Monoid.of(new Angle(256), (a, b) -> new Angle(a.degrees + b.degrees))));
  }

  @Test
  void aCounterexampleIsSmallAndReal() {
    Evidence tie =
        of(
            Laws.prove(CommutativeSemigroup.<Reading>of((a, b) -> a.time > b.time ? a : b)),
            "commutativity");
    assertThat(
            ((Evidence.Refuted) tie).inputs().map(reading -> ((Reading) reading).time()).distinct())
        .singleElement()
        .matches(time -> Math.abs(time) <= 4);
  }

  @Test
  void aCallGoesToTheOverride() {
    assertProved(Laws.prove(Semigroup.of(new Adder())));
    assertThat(
            Laws.prove(
                    Semigroup.of(
                        new Adder() {
                          @Override
                          int step(int a, int b) {
                            return a - b;
                          }
                        }))
                .holds())
        .isFalse();
  }

  @Test
  void anExceptionOrANullRefutesUnlessItIsDeclared() {
    Semigroup<Integer> exact = Semigroup.of(Math::addExact);
    assertThat(Laws.prove(exact).toString()).contains("threw java.lang.ArithmeticException");
    assertProved(Laws.prove(exact.throwing(ArithmeticException.class)));
    assertThat(
            Laws.prove(Semigroup.<Long>of((a, b) -> a == 123_456_789L ? null : Long.valueOf(a | b)))
                .toString())
        .contains("123456789")
        .contains("NullPointerException");
    assertThat(
            of(
                Laws.prove(
                    Semigroup.<Integer>of((a, b) -> a / (b & ~b))
                        .throwing(ArithmeticException.class)),
                "associativity"))
        .isInstanceOf(Evidence.Vacuous.class);
  }

  @Test
  void aPreconditionNarrowsTheClaimAndMustBeKept() {
    CommutativeMonoid<Integer> saturating =
        CommutativeMonoid.of(0, (a, b) -> (int) Math.min((long) a + b, Integer.MAX_VALUE));
    assertThat(Laws.prove(saturating).holds()).isFalse();
    assertProved(Laws.prove(saturating, a -> a >= 0));
    assertThat(Laws.prove(saturating, a -> a >= 0 && a < 100).failures().map(LawReport.Result::law))
        .containsExactly("closure");
    assertThat(Laws.prove(saturating, a -> a > Integer.MAX_VALUE - 1 && a % 2 == 0).holds())
        .isFalse();
  }

  @Test
  @SuppressWarnings({
    "ReferenceEquality",
    "BoxedPrimitiveEquality"
  }) // That is one of the constructs.
  void whatCannotBeFollowedIsNamedAndSampled() {
    int[] array = {0};
    class Counter {
      int offset;
    }
    Counter counter = new Counter();
    BinaryOperator<Integer> plain = Integer::sum;
    LinkedHashMap.<String, Operation<Integer>>of(
            "a loop",
                (a, b) -> {
                  int sum = a;
                  for (int i = 0; i < 2; i++) {
                    sum |= b;
                  }
                  return sum;
                },
            "floating point", (a, b) -> (int) Math.max((double) a, (double) b),
            "an array", (a, b) -> a + b + array[0],
            "offset, which is not final", (a, b) -> a + b + counter.offset,
            "not Serializable", plain::apply,
            "no bytecode", (a, b) -> System.nanoTime() == 0 ? a : a + b,
            "recursion", ProofTest::carry,
            "== on objects",
                (a, b) -> Integer.valueOf(a & 1) == Integer.valueOf(1 & a) ? a + b : a - b)
        .forEach((construct, operation) ->
            assertThat(of(Laws.prove(Semigroup.of(operation)), "associativity"))
                .as(construct)
                .isInstanceOfSatisfying(
                    Evidence.Unsupported.class,
                    found -> {
                      assertThat(found.construct()).contains(construct);
                      assertThat(found.sampling()).isInstanceOf(Evidence.Sampled.class);
                    }));
    assertThat(Laws.prove(Semigroup.of(String::concat)).toString())
        .contains("unsupported: values of java.lang.String", "samples")
        .doesNotContain("proved");
    assertThat(Laws.prove(Semigroup.of(Double::sum)).holds()).isFalse();
    assertThat(Laws.prove(Semigroup.<Short>of((a, b) -> a)).toString())
        .contains("unsupported: values of java.lang.Short");
    assertThat(
            Laws.over(Generators.ints())
                .equality((a, b) -> true)
                .prove(Semigroup.of((a, b) -> a - b))
                .toString())
        .contains("unsupported: an equality");
  }

  private static int carry(int a, int b) {
    return deep(200) + a + b;
  }

  private static int deep(int levels) {
    return levels == 0 ? 0 : deep(levels - 1);
  }

  @Test
  void aConstructThatNoInputReachesIsNoObstacle() {
    assertProved(
        Laws.prove(Semigroup.<Integer>of((a, b) -> (a | 1) == 0 ? (int) Math.sqrt(b) : a + b)));
  }

  @Test
  void aLawThatTakesTooLongIsUnknownAndSampled() {
    long prime = 2_147_483_647;
    Semigroup<Long> modular =
        Semigroup.of((a, b) -> Math.floorMod(a, prime) * Math.floorMod(b, prime) % prime);
    LawReport report =
        Laws.over(Generators.longs()).timeLimit(Duration.ofMillis(50)).prove(modular);
    assertThat(of(report, "associativity"))
        .isInstanceOfSatisfying(
            Evidence.Unknown.class,
            unknown -> assertThat(unknown.sampling()).isInstanceOf(Evidence.Sampled.class));
    assertThat(report.toString()).doesNotContain("proved");
  }

  @Test
  void anOperationThatChangesItsArgumentsFails() {
    assertThat(
            Laws.over(Generators.strings().map(StringBuilder::new))
                .prove(Semigroup.of(StringBuilder::append))
                .failures()
                .map(LawReport.Result::law))
        .containsExactly("arguments unchanged");
  }

  @Test
  void genericCodeNeedsValuesToTellItsType() {
    assertThatThrownBy(() -> Laws.prove(Sequences.first()))
        .hasMessageContaining("Laws.over(values).prove");
    assertThat(Laws.over(Generators.tiny()).prove(Sequences.first()).toString())
        .contains("proved for every Integer");
  }

  @Test
  void thePlannerCanTrustOnlyWhatIsCertain() {
    CommutativeSemigroup<Integer> or = CommutativeSemigroup.of((a, b) -> a | b);
    Planner sampled = Planner.trusting().given(Laws.check(or, Generators.ints()));
    assertThat(sampled.onlyChecked().objection(or, Evaluation.COMBINE_EARLY)).isEmpty();
    assertThat(sampled.onlyProved().objection(or, Evaluation.COMBINE_EARLY).get())
        .contains("\"associativity\" was only sampled");
    assertThat(sampled.given(Laws.prove(or)).onlyProved().objection(or, Evaluation.COMBINE_EARLY))
        .isEmpty();
    assertThat(
            Planner.trusting()
                .given(Laws.overAll(List.of(0, 1)).check(or))
                .onlyProved()
                .objection(or, Evaluation.COMBINE_EARLY))
        .isEmpty();
    Semigroup<String> concat = Semigroup.of(String::concat);
    assertThat(
            Planner.trusting()
                .given(Laws.prove(concat))
                .onlyProved()
                .objection(concat, Evaluation.ORDERED_CHUNKS))
        .isNotEmpty();
  }
}
