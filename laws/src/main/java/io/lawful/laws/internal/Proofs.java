package io.lawful.laws.internal;

import io.lawful.algebra.Structure;
import io.lawful.algebra.law.Domain;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.Term;
import io.lawful.laws.internal.proof.Prover;
import io.vavr.Function1;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.control.Option;
import java.util.function.Supplier;
import net.jqwik.api.Arbitrary;

/** The laws of a structure as checks that try a proof first. */
public final class Proofs<A> {
  private final Structure<A> structure;
  private final Option<Function1<A, Boolean>> precondition;
  private final List<Law<A>> laws;
  private final Prover<A> prover;

  /**
   * Prepares the proofs for the structure's constants and the values that meet the precondition.
   *
   * @throws IllegalStateException if Z3 or ASM is not on the class path
   */
  public Proofs(Structure<A> structure, Option<Function1<A, Boolean>> precondition) {
    this.structure = structure;
    this.precondition = precondition;
    List<A> constants = Signature.getConstants(structure);
    Map<String, Term<A, A>> operations = LinkedHashMap.ofAll(Signature.getOperations(structure));
    Option<Restriction<A>> restriction =
        precondition.map(test -> new Restriction<>(test, constants));
    List<Law<A>> claims =
        restriction
            .map(r -> r.restrictLaws(structure.laws(), operations))
            .getOrElse(structure::laws);
    List<Law<A>> definitions =
        operations
            .toList()
            .map(entry -> Law.equation(entry._1(), entry._2(), entry._2()))
            .map(law -> restriction.map(r -> r.restrictLaw(law)).getOrElse(law));
    laws = claims;
    prover = callProver(() -> new Prover<>(claims, definitions, constants));
  }

  /** Values of the type that the structure's code takes. */
  public Arbitrary<A> createGenerator() {
    return callProver(() -> prover.createGenerator(Settings.DEFAULT_TIME_LIMIT));
  }

  /** One check for each law. */
  public java.util.List<Check> createChecks(Settings<A> settings) {
    StructureChecks<A> sampling = new StructureChecks<>(structure, settings);
    if (sampling.unchanged.evidence().fails()) {
      return java.util.List.of(sampling.unchanged);
    }
    List<A> samples = List.ofAll(settings.all().getOrElse(sampling.sampler::values));
    List<A> validSamples =
        samples.filter(
            sample -> precondition.forAll(test -> Attempts.isTrue(() -> test.apply(sample))));
    Prover<A>.Session session =
        callProver(() ->
            prover.startSession(samples, validSamples, sampling.domain, settings.timeLimit()));
    boolean plain = sampling.domain.equals(Domain.<A>plain().declaring(sampling.domain.declared()));
    return laws.map(law ->
            Check.of(
                law.name(),
                law.formula(),
                () -> {
                  Evidence sampled = sampling.law(law).evidence();
                  if (sampled instanceof Evidence.Refuted) {
                    return sampled;
                  }
                  return plain
                      ? session.prove(law, sampled)
                      : new Evidence.Unsupported(
                          "an equality or a copy function of your own", sampled);
                }))
        .toJavaList();
  }

  private static <T> T callProver(Supplier<T> call) {
    try {
      return call.get();
    } catch (NoClassDefFoundError absent) {
      throw new IllegalStateException(
          "A proof needs tools.aqua:z3-turnkey:4.14.1 and org.ow2.asm:asm-analysis on the class path",
          absent);
    }
  }
}
