package io.lawful.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.lawful.algebra.Structure;
import io.lawful.algebra.instances.Booleans;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Orders;
import io.lawful.algebra.instances.Semirings;
import io.lawful.algebra.instances.Sequences;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.law.Law;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import java.time.Duration;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Every stock instance over ints, longs and booleans is proved, but for the laws that the manual
 * lists as sampled.
 */
@Execution(ExecutionMode.CONCURRENT)
class StockProofsTest {
  // So long that no proof depends on how busy the machine is.
  private static final Duration PATIENCE = Duration.ofMinutes(5);
  private static final Checker<Integer> INTS = Laws.over(Generators.ints()).timeLimit(PATIENCE);
  private static final Checker<Long> LONGS = Laws.over(Generators.longs()).timeLimit(PATIENCE);

  private static final Map<String, Supplier<LawReport>> PROOFS =
      LinkedHashMap.<String, Supplier<LawReport>>empty()
          .put(
              "Semirings.counting",
              () ->
                  LONGS.prove(
                      new Without<>(Semirings.counting(), "multiplication is monotone"),
                      a -> a >= 0))
          .put("Semirings.integers", () -> LONGS.prove(Semirings.integers()))
          .put("Semirings.minPlus", () -> LONGS.prove(Semirings.minPlus(), a -> a >= 0))
          .put("Semirings.signedMinPlus", () -> LONGS.prove(Semirings.signedMinPlus()))
          .put("Semirings.maxMin", () -> LONGS.prove(Semirings.maxMin()))
          .put("Semirings.bool", () -> Laws.prove(Semirings.bool()))
          .put("Integers.intSum", () -> INTS.prove(Integers.intSum()))
          .put("Integers.intProduct", () -> INTS.prove(Integers.intProduct()))
          .put("Integers.longSum", () -> LONGS.prove(Integers.longSum()))
          .put("Integers.wrappingLongSum", () -> LONGS.prove(Integers.wrappingLongSum()))
          .put("Integers.longProduct", () -> LONGS.prove(Integers.longProduct()))
          .put("Integers.longMin", () -> LONGS.prove(Integers.longMin()))
          .put("Integers.longMax", () -> LONGS.prove(Integers.longMax()))
          .put("Booleans.and", () -> Laws.prove(Booleans.and()))
          .put("Booleans.or", () -> Laws.prove(Booleans.or()))
          .put("Orders.min", () -> INTS.prove(Orders.min()))
          .put("Orders.max", () -> LONGS.prove(Orders.max()))
          .put("Sequences.first", () -> LONGS.prove(Sequences.first()))
          .put("Sequences.last", () -> INTS.prove(Sequences.last()));

  private record Without<A>(Structure<A> whole, String sampled) implements Structure<A> {
    @Override
    public List<Law<A>> laws() {
      return whole.laws().reject(law -> law.name().startsWith(sampled));
    }

    @Override
    public Set<Class<? extends RuntimeException>> declaredExceptions() {
      return whole.declaredExceptions();
    }
  }

  @TestFactory
  Stream<DynamicTest> isProved() {
    return PROOFS
        .toJavaStream()
        .map(proof ->
            dynamicTest(
                proof._1(),
                () -> {
                  LawReport report = proof._2().get();
                  assertThat(report.results())
                      .as("%s", report)
                      .allMatch(result -> result.evidence() instanceof Evidence.Proved);
                }));
  }

  @Test
  void noInstanceIsLeftOut() {
    List<String> wanted =
        PublicApi.factoriesIn(".instances")
            .filter(factory ->
                factory
                    .getGenericReturnType()
                    .getTypeName()
                    .matches("[^<]*<java.lang.(Integer|Long|Boolean)>"))
            .map(PublicApi::nameOf);
    assertThat(wanted).contains("Integers.intSum").isSubsetOf(PROOFS.keySet());
  }
}
