package io.lawful.laws.internal;

import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.Term;
import io.vavr.Function1;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import java.util.Objects;

/** Restricts laws to the valid values: the constants, and those that meet a precondition. */
final class Restriction<A> {
  private final Function1<A, Boolean> precondition;
  private final List<A> excludedConstants;

  Restriction(Function1<A, Boolean> precondition, List<A> constants) {
    this.precondition = precondition;
    excludedConstants =
        constants.reject(constant -> Attempts.isTrue(() -> precondition.apply(constant)));
  }

  /**
   * The laws for valid values, after a closure law for each operation. Without closure they would
   * say nothing of a longer fold.
   */
  List<Law<A>> restrictLaws(List<Law<A>> laws, Map<String, Term<A, A>> operations) {
    List<Law<A>> restricted =
        operations
            .toList()
            .map(entry -> Law.fact(entry._1(), testValidity(entry._2())))
            .appendAll(laws)
            .map(this::restrictLaw);
    if (excludedConstants.isEmpty()) {
      return restricted;
    }
    // The constants alone must not make an unsatisfiable precondition pass.
    Term<A, Boolean> met = Term.<A>variable(0).apply("precondition", overrideForConstants(false));
    return restricted.append(Law.fact("closure is not vacuous", met).given(met));
  }

  Law<A> restrictLaw(Law<A> law) {
    return new Law<>(
        law.name(),
        List.range(0, law.arity())
            .map(i -> testValidity(Term.<A>variable(i)))
            .appendAll(law.premises()),
        law.claim(),
        law.notation());
  }

  private Term<A, Boolean> testValidity(Term<A, A> term) {
    return term.apply("valid", overrideForConstants(true));
  }

  /** The precondition with a fixed result for the constants: nested, as the prover has no loops. */
  private Function1<A, Boolean> overrideForConstants(boolean result) {
    return excludedConstants.foldLeft(
        precondition,
        (rest, constant) ->
            value -> Objects.deepEquals(constant, value) ? result : rest.apply(value));
  }
}
