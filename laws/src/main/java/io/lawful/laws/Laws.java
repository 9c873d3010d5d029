package io.lawful.laws;

import io.lawful.algebra.Operation;
import io.lawful.algebra.Structure;
import io.lawful.laws.internal.Proofs;
import io.lawful.laws.internal.Settings;
import io.vavr.Function1;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.DynamicTest;

/**
 * Tries a structure's laws, on generated values or on all of a few, or proves them.
 *
 * <pre>{@code
 * CommutativeMonoid<Integer> max = CommutativeMonoid.of(Integer.MIN_VALUE, Math::max);
 * LawReport report = Laws.check(max, Arbitraries.integers());
 *
 * @TestFactory
 * Stream<DynamicTest> lawful() {
 *     return Laws.tests(max, Generators.ints());
 * }
 * }</pre>
 *
 * <p>Checks are repeatable, and may run from any thread and inside a jqwik property.
 */
public final class Laws {
  private Laws() {}

  /** {@link Checker#check} with the default settings. */
  public static <A> LawReport check(Structure<A> structure, Arbitrary<A> values) {
    return over(values).check(structure);
  }

  /** {@link Checker#tests} with the default settings. */
  public static <A> Stream<DynamicTest> tests(Structure<A> structure, Arbitrary<A> values) {
    return over(values).tests(structure);
  }

  /**
   * {@link Checker#prove(Structure)}, for the class of values that the structure's code takes.
   *
   * @throws IllegalArgumentException if the code is generic, or the kit cannot generate its values;
   *     give some to {@link #over}
   */
  public static <A> LawReport prove(Structure<A> structure) {
    return proveForInferredType(structure, Option.none());
  }

  /**
   * As {@link #prove(Structure)}, for the structure's constants and the values that meet a
   * precondition. Each operation must then return only such values.
   */
  public static <A> LawReport prove(Structure<A> structure, Function1<A, Boolean> precondition) {
    return proveForInferredType(structure, Option.some(precondition));
  }

  // No signature names Proofs: javac would read the prover's class files, and crashes if Z3 is
  // absent.
  private static <A> LawReport proveForInferredType(
      Structure<A> structure, Option<Function1<A, Boolean>> precondition) {
    Proofs<A> proofs = new Proofs<>(structure, precondition);
    return over(proofs.createGenerator()).runProofs(structure, proofs::createChecks);
  }

  /** {@link Checker#discover} with the default settings. */
  public static <A> Discovery<A> discover(Operation<A> operation, Arbitrary<A> values) {
    return over(values).discover(operation);
  }

  /** A checker that samples these values, and what the structure's operations make of them. */
  public static <A> Checker<A> over(Arbitrary<A> values) {
    return new Checker<>(Settings.of(values, Option.none()));
  }

  /** A checker that tries each law on every tuple of these values. Put the simplest first. */
  public static <A> Checker<A> overAll(Iterable<? extends A> values) {
    List<A> all = new ArrayList<>();
    values.forEach(all::add);
    if (all.isEmpty()) {
      throw new IllegalArgumentException("An exhaustive check needs at least one value");
    }
    return new Checker<>(Settings.of(Arbitraries.of(all), Option.some(all)));
  }
}
