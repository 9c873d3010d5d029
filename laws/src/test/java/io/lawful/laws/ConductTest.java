package io.lawful.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CommutativeSemigroup;
import io.lawful.algebra.IdempotentSemigroup;
import io.lawful.algebra.LongOperation;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.PartialOrder;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Structure;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Sequences;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.Term;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** The checks that are no equations, and the settings. */
class ConductTest {
  @Test
  void anExhaustiveCheckCountsItsCases() {
    LawReport report = Laws.overAll(List.range(0, 4)).check(PartialOrder.<Integer>natural());

    assertThat(Reports.evidence(report, "transitivity")).isEqualTo(new Evidence.Exhaustive(20, 44));
  }

  @Test
  void anExhaustiveCheckFindsTheOneBadCaseAndRefusesTooMany() {
    CommutativeSemigroup<Integer> max =
        CommutativeSemigroup.of((a, b) -> a == 17 && b == 93 ? 17 : Math.max(a, b));

    assertThat(
            Reports.refutation(Laws.overAll(List.range(0, 100)).check(max), "commutativity")
                .inputs()
                .toJavaSet())
        .isEqualTo(java.util.Set.of(17, 93));
    assertThatThrownBy(() -> Laws.overAll(List.range(0, 1000)).check(max))
        .hasMessageContaining("give fewer values");
  }

  @Test
  void aDeclaredExceptionDiscardsItsCaseAndIsCounted() {
    Evidence.Sampled evidence =
        (Evidence.Sampled)
            Reports.evidence(Laws.check(Integers.intSum(), Generators.ints()), "associativity");

    assertThat(evidence.discarded()).isPositive().isEqualTo(1000 - evidence.samples());
  }

  @Test
  void resultsOfTheOperationAreInputsToo() {
    // Only a set larger than any generated one shows the fault.
    IdempotentSemigroup<Set<Integer>> capped =
        IdempotentSemigroup.of((a, b) -> a.size() > 1 && a.equals(b) ? a.tail() : a.union(b));

    assertThat(Reports.failed(Laws.check(capped, Generators.tiny().<Set<Integer>>map(HashSet::of))))
        .contains("idempotence");
  }

  @Test
  void equalityIsPluggable() {
    Laws.over(Generators.decimals())
        .equality((a, b) -> a.compareTo(b) == 0)
        .check(AbelianGroup.of(BigDecimal.ZERO, BigDecimal::add, BigDecimal::negate))
        .assertHolds();
  }

  @Test
  void aMutableTypeIsCheckedThroughCopies() {
    Checker<BitSet> bits =
        Laws.over(Generators.longs().map(word -> BitSet.valueOf(new long[] {word})))
            .copying(set -> (BitSet) set.clone());
    Function<BiConsumer<BitSet, BitSet>, LawReport> inPlace =
        change ->
            bits.check(
                BoundedSemilattice.of(
                    new BitSet(),
                    (a, b) -> {
                      change.accept(a, b);
                      return a;
                    }));

    assertThat(Reports.failed(inPlace.apply(BitSet::or))).isEmpty();
    assertThat(Reports.failed(inPlace.apply(BitSet::xor))).containsExactly("idempotence");
  }

  @Test
  void aStructureThatLosesAFieldWhenSerializedFails() {
    assertThat(Reports.failed(Laws.check(new Forgetful(), Generators.tiny())))
        .containsExactly("serialization");
  }

  @Test
  void whatIsNotSerializableIsSkippedAndSaysSo() {
    LawReport report = Laws.check(Sequences.first(), Generators.tiny().map(Optional::of));

    assertThat(report.holds()).isTrue();
    assertThat(Reports.evidence(report, "serialization"))
        .hasToString("not checked: java.util.Optional is not serializable");
  }

  @Test
  void anUnboxedLoopThatDisagreesFails() {
    record Lazy() implements LongOperation {
      @Override
      public long applyAsLong(long left, long right) {
        return left + right;
      }

      @Override
      public long fold(long start, long[] values) {
        return start;
      }
    }

    assertThat(Reports.failed(Laws.check(Monoid.ofLong(0, new Lazy()), Generators.longs())))
        .containsExactly("fast forms");
  }

  @Test
  void theStockGeneratorsHaveEdgesAndCollide() {
    java.util.List<Double> seen = new ArrayList<>();
    Structure<Double> spy =
        () -> List.of(Law.fact("seen", Term.<Double>variable(0).apply("see", seen::add)));

    Laws.check(spy, Generators.doubles()).assertHolds();

    assertThat(seen)
        .contains(
            Double.NaN, -0.0, 0.1, Double.POSITIVE_INFINITY, Double.MAX_VALUE, Double.MIN_VALUE);
    assertThat(HashSet.ofAll(seen).size()).isBetween(100, 500);
  }

  private static final class Forgetful implements Semigroup<Integer> {
    private final transient int[] cap = {2};

    @Override
    public Integer combine(Integer left, Integer right) {
      return Math.min(cap == null ? 0 : cap[0], left + right);
    }
  }
}
