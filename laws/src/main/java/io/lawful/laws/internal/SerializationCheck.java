package io.lawful.laws.internal;

import io.lawful.algebra.Structure;
import io.lawful.algebra.law.Claim;
import io.lawful.algebra.law.Domain;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.Term;
import io.lawful.algebra.law.Trial;
import io.lawful.algebra.support.Serialization;
import io.lawful.algebra.support.ValueFormatter;
import io.vavr.collection.HashSet;
import io.vavr.control.Option;
import java.io.NotSerializableException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** Checks that a deserialized structure computes on deserialized values what the originals do. */
final class SerializationCheck<A> {
  private static final int SAMPLE_COUNT = 50;

  private final Structure<A> structure;
  private final List<Law<A>> laws;
  private final Domain<A> domain;

  SerializationCheck(Structure<A> structure, Domain<A> domain) {
    this.structure = structure;
    this.domain = domain;
    laws = structure.laws().toJavaList();
  }

  Check createCheck(Sampler<A> sampler) {
    return Check.of(
        "serialization",
        "the structure and its values mean the same after a round trip",
        () -> collectEvidence(sampler));
  }

  private Evidence collectEvidence(Sampler<A> sampler) {
    List<Law<A>> copiedLaws;
    try {
      copiedLaws = Serialization.copy(structure).laws().toJavaList();
      Serialization.copy(sampler.values().get(0));
    } catch (UncheckedIOException failure) {
      return failure.getCause() instanceof NotSerializableException cause
          ? new Evidence.Skipped(cause.getMessage() + " is not serializable")
          : new Evidence.Refuted(
              io.vavr.collection.List.empty(), "threw " + describeCauses(failure));
    }
    return sampler.evidence(
        Trial.of(
            Math.max(1, laws.stream().mapToInt(Law::arity).max().orElse(0)),
            domain.declaring(HashSet.of(UncheckedIOException.class)),
            values -> compareWithCopies(copiedLaws, values)),
        SAMPLE_COUNT);
  }

  private Option<String> compareWithCopies(List<Law<A>> copiedLaws, List<A> values) {
    List<A> copies = Serialization.copy(new ArrayList<>(values));
    for (int i = 0; i < values.size(); i++) {
      if (!domain.equality().test(values.get(i), copies.get(i))) {
        return ValueFormatter.difference(
            Character.toString('a' + i),
            values.get(i),
            "its copy, which is not equal,",
            copies.get(i));
      }
    }
    Option<String> difference = Option.none();
    for (int i = 0; i < laws.size() && difference.isEmpty(); i++) {
      // A law that fails on the originals is reported by its own check.
      if (laws.get(i).trial(domain).attempt(values).holds()) {
        difference = compareSides(laws.get(i), values, copiedLaws.get(i), copies);
      }
    }
    return difference;
  }

  private Option<String> compareSides(
      Law<A> law, List<A> values, Law<A> copiedLaw, List<A> copies) {
    Sides<A> sides = new Sides<>(law, domain, values, copies);
    if (law.claim() instanceof Claim.Equation<A> original
        && copiedLaw.claim() instanceof Claim.Equation<A> copied) {
      return sides
          .compare(original.left(), copied.left(), domain.equality())
          .orElse(() -> sides.compare(original.right(), copied.right(), domain.equality()));
    }
    return io.vavr.collection.List.ofAll(law.claim().sides())
        .zipWith(
            copiedLaw.claim().sides(),
            (original, copied) -> sides.compare(original, copied, domain.resultEquality()))
        .find(Option::isDefined)
        .getOrElse(Option.none());
  }

  /** Evaluates the sides of one law on the original values, and their copies on the copies. */
  private record Sides<A>(Law<A> law, Domain<A> domain, List<A> values, List<A> copies) {
    <T> Option<String> compare(
        Term<A, ? extends T> original, Term<A, ? extends T> copied, BiPredicate<T, T> equality) {
      T expected = original.evaluate(values, domain.copy());
      String side = original.show(symbol -> law.notation().getOrElse(symbol, symbol));
      try {
        T actual = copied.evaluate(copies, domain.copy());
        return equality.test(expected, actual)
            ? Option.none()
            : ValueFormatter.difference(side, expected, "after a round trip it", actual);
      } catch (RuntimeException thrown) {
        // Even a declared exception is a difference, because the originals did not throw.
        return Option.some(
            side
                + " is "
                + ValueFormatter.format(expected)
                + ", but after a round trip it threw "
                + thrown);
      }
    }
  }

  private static String describeCauses(Throwable wrapper) {
    Throwable cause = wrapper.getCause();
    return cause == null
        ? ""
        : cause + (cause.getCause() == null ? "" : ", caused by " + describeCauses(cause));
  }
}
