package io.lawful.laws;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.CompleteDistributiveDioid;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Operation;
import io.lawful.algebra.Replicated;
import io.lawful.algebra.Ring;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.function.Bilinear;
import io.lawful.algebra.function.Commuting;
import io.lawful.algebra.function.Homomorphism;
import io.lawful.algebra.law.Evidence;
import io.vavr.collection.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Test;

/** Constants and the results of every operation are inputs of checks and proofs. */
class ConstantInputsTest {
  private static final Arbitrary<Integer> POSITIVE = Arbitraries.integers().between(1, 99);

  private static final AbelianGroup<Integer> SUM = AbelianGroup.of(0, Integer::sum, a -> -a);

  record Earliest(Long time) {
    static final Earliest NONE = new Earliest(null);

    static Earliest merge(Earliest a, Earliest b) {
      if (a.time == null || b.time == null) {
        return a.time == null ? b : a;
      }
      return new Earliest(Math.min(a.time, b.time));
    }
  }

  /** Maximum with the identity -1, but wrong on two identities. */
  private static int faultyMax(int a, int b) {
    return a == -1 && b == -1 ? 0 : Math.max(a, b);
  }

  @Test
  void refutesAMergeOfTwoIdentitiesInEveryMode() {
    CommutativeMonoid<Integer> max = CommutativeMonoid.of(-1, ConstantInputsTest::faultyMax);

    for (LawReport report :
        List.of(
            Laws.check(max, POSITIVE),
            Laws.over(POSITIVE).samples(1).check(max),
            Laws.overAll(List.of(1, 2)).check(max),
            Laws.prove(max, a -> a > 0))) {
      assertThat(Reports.refutation(report, "left identity").inputs()).isEqualTo(List.of(-1));
    }
  }

  @Test
  void refutesAMergeOfTwoTops() {
    Operation<Integer> merge = (a, b) -> a == 1000 && b == 1000 ? 0 : Math.max(a, b);

    assertThat(Reports.failed(Laws.check(BoundedSemilattice.of(0, 1000, merge), POSITIVE)))
        .contains("idempotence", "top absorbs");
  }

  @Test
  void refutesAMergeOfTwoNullIdentities() {
    Monoid<Integer> sum =
        Monoid.of(null, (a, b) -> a == null ? b.intValue() : b == null ? a.intValue() : a + b);

    assertThat(Reports.refutation(Laws.check(sum, POSITIVE), "left identity").finding())
        .contains("NullPointerException");
  }

  @Test
  void passesIdentitiesToFunctionsAndReplicatedMerges() {
    Monoid<Integer> max = Monoid.of(-1, Math::max);
    Semigroup<Integer> semigroup = Semigroup.of(Math::max);
    Monoid<Integer> sum = Monoid.of(0, Integer::sum);

    assertThat(
            Reports.failed(
                Laws.check(new Homomorphism<>(max, semigroup, a -> a < 0 ? 500 : a), POSITIVE)))
        .containsExactly("homomorphism");
    assertThat(
            Reports.failed(
                Laws.check(
                    new Bilinear<>(sum, sum, sum, (x, y) -> x == 0 ? 1 : x * y),
                    Generators.pairs(POSITIVE, POSITIVE))))
        .contains("linear on the left");
    Replicated<Integer, Integer> register =
        new Replicated<>(
            1,
            (state, _, value) -> Math.max(state, value),
            BoundedSemilattice.of(-1, ConstantInputsTest::faultyMax));
    assertThat(Reports.failed(Laws.over(POSITIVE).checkReplicated(register)))
        .contains("merge: idempotence");
  }

  @Test
  void provesLawsForAnIdentityWithANullComponent() {
    Reports.assertProved(Laws.prove(BoundedSemilattice.of(Earliest.NONE, Earliest::merge)));
  }

  @Test
  void findsARareCounterexampleThatIncludesAnIdentityWithANullComponent() {
    Monoid<Earliest> monoid = Monoid.of(Earliest.NONE, Earliest::merge);
    Monoid<Earliest> faulty =
        Monoid.of(
            Earliest.NONE,
            (a, b) ->
                a.time == null && b.time != null && b.time == 8_675_309L
                    ? a
                    : monoid.combine(a, b));

    Laws.check(faulty, Generators.longs().map(Earliest::new)).assertHolds();
    assertThat(Reports.refutation(Laws.prove(faulty), "associativity").inputs().toJavaList())
        .anyMatch(Earliest.NONE::equals);
  }

  @Test
  void provesLawsForAnIdentityOutsideThePrecondition() {
    Reports.assertProved(Laws.prove(CommutativeMonoid.of(-1, Math::max), a -> a > 0));
    Reports.assertProved(
        Laws.prove(BoundedSemilattice.of(Earliest.NONE, Earliest::merge), a -> a.time > 0));
  }

  @Test
  void failsAPreconditionThatOnlyConstantsWouldMeet() {
    LawReport report = Laws.prove(CommutativeMonoid.of(-1, Math::max), a -> a > 5 && a < 5);

    assertThat(Reports.evidence(report, "closure is not vacuous"))
        .isInstanceOf(Evidence.Vacuous.class);
  }

  @Test
  void requiresClosureUnderInverse() {
    assertThat(Reports.failed(Laws.prove(SUM, a -> (a & 1) == 0))).isEmpty();
    assertThat(Reports.failed(Laws.prove(SUM, a -> a >= 0))).contains("inverse closure");
    assertThat(Reports.failed(Laws.prove(Ring.of(SUM, Monoid.of(1, (a, b) -> a * b)), a -> a >= 0)))
        .contains("addition: inverse closure");
  }

  @Test
  void requiresClosureUnderMeetAndDifference() {
    CompleteDistributiveDioid<Integer> bitSets =
        CompleteDistributiveDioid.of(
            BoundedSemilattice.of(0, (a, b) -> a | b),
            Monoid.of(-1, (a, b) -> a & b),
            Semilattice.of((a, b) -> a & b),
            (a, b) -> a & ~b);

    assertThat(Reports.failed(Laws.prove(bitSets, a -> (a & 3) != 2)))
        .containsExactly("difference closure");
    assertThat(Reports.failed(Laws.prove(bitSets, a -> a != 1))).contains("meet: closure");
  }

  @Test
  void requiresClosureUnderTheOperationsOfAFunction() {
    assertThat(Reports.failed(Laws.prove(new Homomorphism<>(SUM, SUM, a -> 2 * a), a -> a < 9)))
        .containsExactly("closure");
    assertThat(Reports.failed(Laws.prove(new Commuting<Integer>(a -> a + 1, a -> a), a -> a < 9)))
        .containsExactly("f: closure");
  }

  @Test
  void samplesInversesAsInputs() {
    AbelianGroup<Integer> faulty =
        AbelianGroup.of(0, (a, b) -> a < 0 && b < 0 ? 0 : a + b, a -> -a);

    assertThat(Reports.failed(Laws.check(faulty, POSITIVE))).contains("associativity");
  }
}
