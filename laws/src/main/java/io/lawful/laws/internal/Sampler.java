package io.lawful.laws.internal;

import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.law.Trial;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BinaryOperator;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomGenerator;

/**
 * Runs trials on tuples from one pool of generated values. A result does not depend on which other
 * trials are run.
 */
final class Sampler<A> {
  private static final int SHRINK_ATTEMPTS = 10_000;
  private static final int GENERATOR_SIZE = 1000;
  private static final int MAX_CONSTANT_PATTERNS = 1000;

  private final List<Drawn<A>> pool;
  private final List<BinaryOperator<A>> operations;
  private final io.vavr.collection.List<A> constants;
  private final long seed;

  private Sampler(
      List<Drawn<A>> pool,
      List<BinaryOperator<A>> operations,
      io.vavr.collection.List<A> constants,
      long seed) {
    this.pool = pool;
    this.operations = operations;
    this.constants = constants;
    this.seed = seed;
  }

  static <A> Sampler<A> draw(Arbitrary<A> values, long seed, int size) {
    List<Drawn<A>> pool = new ArrayList<>();
    return Jqwik.inSession(() -> {
      RandomGenerator<A> generator = values.generator(GENERATOR_SIZE, true);
      // Random's first numbers from nearby seeds are alike.
      Random random = new Random(new SplittableRandom(seed).nextLong());
      while (pool.size() < size) {
        pool.add(Drawn.Generated.from(generator.next(random)));
      }
      return new Sampler<A>(pool, List.of(), io.vavr.collection.List.empty(), seed);
    });
  }

  /** This sampler, with some of its inputs being results of these operations. */
  Sampler<A> closedUnder(List<BinaryOperator<A>> closing) {
    return new Sampler<>(pool, closing, constants, seed);
  }

  /** This sampler, also trying these constants in every position of a tuple. */
  Sampler<A> withConstants(io.vavr.collection.List<A> more) {
    return new Sampler<>(pool, operations, constants.appendAll(more).distinct(), seed);
  }

  io.vavr.collection.List<A> getConstants() {
    return constants;
  }

  /** The first {@code count} of {@link #values}, generated again. */
  List<A> regenerateValues(int count) {
    return Jqwik.inSession(() -> freshValuesOf(pool.subList(0, Math.min(count, pool.size()))));
  }

  List<A> values() {
    return pool.stream().map(Drawn::value).toList();
  }

  long seed() {
    return seed;
  }

  /** Tries {@code samples} tuples, and then tuples with constants, which are not counted. */
  Evidence evidence(Trial<A> trial, int samples) {
    SplittableRandom random = new SplittableRandom(seed);
    int tupleCount = samples + countConstantTuples(trial.arity(), samples);
    int held = 0;
    for (int sample = 0; sample < tupleCount; sample++) {
      List<Drawn<A>> tuple =
          drawTuple(trial.arity(), sample, Math.max(0, sample - samples), random);
      Evidence outcome = trial.attempt(valuesOf(tuple));
      if (outcome instanceof Evidence.Refuted refuted) {
        return Jqwik.inSession(() -> shrink(trial, tuple, refuted));
      }
      held += sample < samples && outcome.holds() ? 1 : 0;
    }
    return held == 0
        ? new Evidence.Vacuous(samples)
        : new Evidence.Sampled(held, samples - held, seed);
  }

  private int countConstantTuples(int arity, int samples) {
    int patternCount = (int) Math.min(MAX_CONSTANT_PATTERNS, Math.pow(constants.size() + 1, arity));
    return constants.isEmpty() ? 0 : Math.max(patternCount, samples / 4);
  }

  /** Each digit of {@code pattern} selects a constant for one position, or a sample if it is 0. */
  private List<Drawn<A>> drawTuple(int arity, int sample, int pattern, SplittableRandom random) {
    int radix = constants.size() + 1;
    List<Drawn<A>> tuple = new ArrayList<>(arity);
    for (int digits = pattern; tuple.size() < arity; digits /= radix) {
      int digit = digits % radix;
      tuple.add(
          digit == 0
              ? next(tuple, sample, random)
              : new Drawn.Constant<>(constants.get(digit - 1)));
    }
    return tuple;
  }

  /**
   * Ties need repeats, and premises such as a ⊑ b need b made from a. Chance alone gives too few of
   * either.
   */
  private Drawn<A> next(List<Drawn<A>> earlier, int sample, SplittableRandom random) {
    Drawn<A> drawn =
        pool.get(earlier.isEmpty() ? sample % pool.size() : random.nextInt(pool.size()));
    int kind = random.nextInt(8);
    if (kind == 0 && !earlier.isEmpty()) {
      return earlier.get(random.nextInt(earlier.size()));
    }
    if (kind == 1 && !operations.isEmpty()) {
      Drawn<A> other =
          earlier.isEmpty()
              ? pool.get(random.nextInt(pool.size()))
              : earlier.get(earlier.size() - 1);
      return Drawn.Combined.from(operations.get(random.nextInt(operations.size())), other, drawn);
    }
    return drawn;
  }

  private Evidence shrink(Trial<A> trial, List<Drawn<A>> start, Evidence.Refuted found) {
    List<Drawn<A>> tuple = start;
    String finding = found.finding();
    int attempts = 0;
    for (int i = 0, stuck = 0; stuck < tuple.size(); i = (i + 1) % tuple.size()) {
      stuck++;
      Iterator<List<Drawn<A>>> candidates = simplerAt(tuple, i);
      while (stuck > 0 && attempts++ < SHRINK_ATTEMPTS && candidates.hasNext()) {
        List<Drawn<A>> candidate = candidates.next();
        if (trial.attempt(freshValuesOf(candidate)) instanceof Evidence.Refuted refuted) {
          tuple = candidate;
          finding = refuted.finding();
          stuck = 0;
        }
      }
    }
    return new Evidence.Refuted(io.vavr.collection.List.ofAll(freshValuesOf(tuple)), finding);
  }

  /** Simplifies one position, together with its repeats and then alone. */
  private static <A> Iterator<List<Drawn<A>>> simplerAt(List<Drawn<A>> tuple, int position) {
    Drawn<A> old = tuple.get(position);
    return old.simpler()
        .flatMap(simpler -> {
          List<Drawn<A>> alone = new ArrayList<>(tuple);
          alone.set(position, simpler);
          List<Drawn<A>> together =
              tuple.stream()
                  .map(drawn -> Objects.deepEquals(drawn.value(), old.value()) ? simpler : drawn)
                  .toList();
          return together.equals(alone) ? List.of(alone) : List.of(together, alone);
        });
  }

  private static <A> List<A> valuesOf(List<Drawn<A>> tuple) {
    List<A> values = new ArrayList<>(tuple.size());
    for (Drawn<A> drawn : tuple) {
      values.add(drawn.value());
    }
    return values;
  }

  private static <A> List<A> freshValuesOf(List<Drawn<A>> tuple) {
    return valuesOf(tuple.stream().map(Drawn::fresh).toList());
  }
}
