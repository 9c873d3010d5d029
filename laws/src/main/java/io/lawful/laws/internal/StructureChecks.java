package io.lawful.laws.internal;

import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Structure;
import io.lawful.algebra.law.Domain;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.LawId;
import io.lawful.algebra.law.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;

/** Everything that is tried of a structure. */
public final class StructureChecks<A> {
  private final Settings<A> settings;
  final Domain<A> domain;
  final Sampler<A> sampler;

  /** Every other check would trip over values that an operation has changed. */
  final Check unchanged;

  private final Conduct<A> conduct;

  StructureChecks(Structure<A> structure, Settings<A> settings) {
    Domain<A> declared = settings.domain().declaring(structure.declaredExceptions());
    Sampler<A> generated = settings.sampler().withConstants(Signature.getConstants(structure));
    List<BinaryOperator<A>> operations = new ArrayList<>();
    for (Term<A, A> operation : Signature.getOperations(structure).values()) {
      operations.add((a, b) -> operation.evaluate(Arrays.asList(a, b), declared.copy()));
    }

    this.settings = settings;
    domain = declared;
    sampler = generated.closedUnder(settings.all().isEmpty() ? operations : List.of());
    conduct = new Conduct<>(structure, declared, Math.max(1, settings.samples() / 5));
    unchanged =
        settings.mutable()
            ? Check.of(
                LawId.ARGUMENTS_UNCHANGED.name(),
                "not asked of a mutable type",
                () -> new Evidence.Skipped("operations get copies"))
            : conduct.argumentsUnchanged(generated);
  }

  /** The laws, and then the checks that are no equations. */
  public static <A> List<Check> of(Structure<A> structure, Settings<A> settings) {
    StructureChecks<A> checks = new StructureChecks<>(structure, settings);
    List<Check> all = new ArrayList<>();
    structure.laws().forEach(law -> all.add(checks.law(law)));
    all.addAll(checks.conduct());
    Signature.getSemigroups(structure)
        .forEach((part, semigroup) -> {
          FoldChecks<A> folds = new FoldChecks<>(semigroup, checks.domain, checks.sampler);
          all.add(folds.longFold(part).after(checks.unchanged));
          if (!settings.mutable()) {
            all.add(
                folds.fastForms(part, Math.max(1, settings.samples() / 5)).after(checks.unchanged));
          }
        });
    all.add(
        new SerializationCheck<>(structure, checks.domain)
            .createCheck(checks.sampler)
            .after(checks.unchanged));
    return all;
  }

  Check law(Law<A> law) {
    // Discovery tries laws whose constants the structure does not have.
    Sampler<A> inputs = sampler.withConstants(Signature.getConstants(law));
    return Check.of(law.name(), law.formula(), () -> settings.run(law.trial(domain), inputs))
        .after(unchanged);
  }

  List<Check> conduct() {
    Check deterministic = conduct.deterministic(sampler).after(unchanged);
    return settings.mutable() ? List.of(deterministic) : List.of(unchanged, deterministic);
  }

  static <A> BinaryOperator<A> copying(Semigroup<A> semigroup, Domain<A> domain) {
    return (left, right) ->
        semigroup.combine(domain.copy().apply(left), domain.copy().apply(right));
  }
}
