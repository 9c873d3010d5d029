package io.lawful.laws.internal;

import io.lawful.algebra.law.Domain;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.law.Trial;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.Arbitrary;

/**
 * What a check runs on.
 *
 * @param all the values to enumerate, for an exhaustive check
 * @param mutable whether operations may change their arguments
 * @param timeLimit for the proof of each law
 */
public record Settings<A>(
    Arbitrary<A> values,
    Option<List<A>> all,
    long seed,
    int samples,
    Domain<A> domain,
    boolean mutable,
    Duration timeLimit) {
  static final Duration DEFAULT_TIME_LIMIT = Duration.ofSeconds(10);

  /** The defaults. */
  public static <A> Settings<A> of(Arbitrary<A> values, Option<List<A>> all) {
    return new Settings<>(
        values,
        all,
        Long.parseLong(System.getProperty("lawful.seed", "1")),
        1000,
        Domain.plain(),
        false,
        DEFAULT_TIME_LIMIT);
  }

  /** With another seed and number of samples. */
  public Settings<A> drawing(long otherSeed, int otherSamples) {
    return new Settings<>(values, all, otherSeed, otherSamples, domain, mutable, timeLimit);
  }

  /** With another treatment of values. */
  public Settings<A> treating(Domain<A> otherDomain, boolean otherMutable) {
    return new Settings<>(values, all, seed, samples, otherDomain, otherMutable, timeLimit);
  }

  /** With another time limit. */
  public Settings<A> within(Duration limit) {
    return new Settings<>(values, all, seed, samples, domain, mutable, limit);
  }

  Sampler<A> sampler() {
    return Sampler.draw(values, seed, samples);
  }

  /** Enumerates all values and the constants if there is such a list, and samples otherwise. */
  Evidence run(Trial<A> trial, Sampler<A> sampler) {
    return all.isDefined()
        ? trial.exhaust(
            Signature.appendConstants(all.get(), sampler.getConstants(), domain.equality()))
        : sampler.evidence(trial, samples);
  }
}
