package io.lawful.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.Associative;
import io.lawful.algebra.Commutative;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.Idempotent;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Planner;
import io.lawful.laws.LawReport;
import io.lawful.laws.Laws;
import java.util.List;
import java.util.function.BinaryOperator;
import org.junit.jupiter.api.Test;

class ProofExamplesTest {
  @Test
  void aPreconditionMakesASaturatingSumLawful() {
    // quote prove
    CommutativeMonoid<Integer> saturating =
        CommutativeMonoid.of(0, (a, b) -> (int) Math.min((long) a + b, Integer.MAX_VALUE));

    LawReport everywhere = Laws.prove(saturating); // refuted: it wraps round below zero
    LawReport counts =
        Laws.prove(saturating, a -> a >= 0); // proved for every Integer that meets this

    Planner careful = Planner.trusting().given(counts).onlyProved();
    // end quote
    assertThat(everywhere.holds()).isFalse();
    assertThat(counts.results()).allMatch(result -> result.evidence() instanceof Evidence.Proved);
    assertThat(careful.objection(saturating, Evaluation.COMBINE_EARLY)).isEmpty();
  }

  // quote checker
  static long mergeReplicas(
      List<Long> states, @Associative @Commutative @Idempotent BinaryOperator<Long> merge) {
    return states.parallelStream().reduce(merge).orElseThrow();
  }

  @Test
  void knownOperatorsCompile() {
    assertThat(mergeReplicas(List.of(3L, 5L), Math::max)).isEqualTo(5);
    assertThat(mergeReplicas(List.of(3L, 5L), Integers.longMin().operation())).isEqualTo(3);
  }
  // end quote
}
