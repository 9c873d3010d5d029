package io.lawful.laws.internal;

import io.lawful.algebra.Structure;
import io.lawful.algebra.law.Claim;
import io.lawful.algebra.law.Domain;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.LawId;
import io.lawful.algebra.law.Trial;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * How the functions in a structure's laws behave, whatever they compute. The laws' own terms
 * exercise them.
 */
final class Conduct<A> {
  private static final String COPY_ADVICE =
      "; for a mutable type, give the checker a copy function";

  private final List<Law<A>> laws;
  private final Domain<A> domain;
  private final int samples;
  private final int arity;

  Conduct(Structure<A> structure, Domain<A> domain, int samples) {
    this.domain = domain;
    this.samples = samples;
    laws = structure.laws().toJavaList();
    arity = Math.max(1, laws.stream().mapToInt(Law::arity).max().orElse(0));
  }

  Check argumentsUnchanged(Sampler<A> sampler) {
    return Check.of(
        LawId.ARGUMENTS_UNCHANGED.name(),
        "an operation leaves its arguments alone",
        () -> detectMutation(sampler));
  }

  private Evidence detectMutation(Sampler<A> sampler) {
    // The equality may read state that a snapshot omits, so values are compared with duplicates
    // too.
    List<A> values = sampler.values();
    List<A> duplicates = sampler.regenerateValues(samples);
    IntPredicate equalsDuplicate =
        i -> Attempts.isTrue(() -> domain.equality().test(values.get(i), duplicates.get(i)));
    int[] comparableIndexes =
        IntStream.range(0, duplicates.size()).filter(equalsDuplicate).toArray();

    List<Trial<A>> trials = laws.stream().map(law -> law.trial(domain)).toList();
    Evidence evidence =
        sampler.evidence(
            Trial.of(arity, domain, tuple -> compareSnapshots(trials, tuple)), samples);
    for (int i : comparableIndexes) {
      if (evidence.holds() && !equalsDuplicate.test(i)) {
        return new Evidence.Refuted(
            io.vavr.collection.List.of(duplicates.get(i)),
            "a no longer equals its earlier value" + COPY_ADVICE);
      }
    }
    return evidence;
  }

  private Option<String> compareSnapshots(List<Trial<A>> trials, List<A> values) {
    List<Snapshot> before = values.stream().map(Snapshot::of).toList();
    // Ignore the trial results; this check detects only argument mutation.
    trials.forEach(trial -> trial.attempt(values));
    for (int i = 0; i < values.size(); i++) {
      Snapshot after = Snapshot.of(values.get(i));
      if (!before.get(i).matches(after)) {
        return Option.some(
            Character.toString('a' + i) + " " + before.get(i).describeChange(after) + COPY_ADVICE);
      }
    }
    return Option.none();
  }

  Check deterministic(Sampler<A> sampler) {
    List<Trial<A>> twice = createRepeatTrials();
    return Check.of(
        LawId.DETERMINISM.name(),
        "the same arguments give the same result",
        () ->
            sampler.evidence(
                Trial.of(
                    arity,
                    domain,
                    values -> firstDifference(twice, values).map(found -> "in two runs, " + found)),
                samples));
  }

  /** Trials that each side of each law has the same value twice. */
  private List<Trial<A>> createRepeatTrials() {
    // The laws report exceptions; here one only means that there is nothing to compare.
    Domain<A> lenient = domain.declaring(io.vavr.collection.HashSet.of(RuntimeException.class));
    List<Trial<A>> trials = new ArrayList<>();
    for (Law<A> law : laws) {
      for (Claim<A> same : law.claim().sameAs(law.claim())) {
        trials.add(new Law<>(law.name(), law.premises(), same, law.notation()).trial(lenient));
      }
    }
    return trials;
  }

  private static <A> Option<String> firstDifference(List<Trial<A>> trials, List<A> values) {
    for (Trial<A> trial : trials) {
      if (trial.attempt(values) instanceof Evidence.Refuted refuted) {
        return Option.some(refuted.finding());
      }
    }
    return Option.none();
  }
}
