package io.lawful.laws;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.lawful.algebra.Operation;
import io.lawful.algebra.Replicated;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Structure;
import io.lawful.algebra.law.Domain;
import io.lawful.laws.internal.Check;
import io.lawful.laws.internal.CollectorChecks;
import io.lawful.laws.internal.Explorer;
import io.lawful.laws.internal.HistoryChecks;
import io.lawful.laws.internal.Proofs;
import io.lawful.laws.internal.Settings;
import io.lawful.laws.internal.StructureChecks;
import io.vavr.Function1;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collector;
import java.util.stream.Stream;
import org.checkerframework.checker.nullness.qual.NonNull;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.junit.jupiter.api.DynamicTest;

/**
 * The values and settings of a check. Start from {@link Laws#over} or {@link Laws#overAll}. By
 * default it draws 1,000 samples a law, with the seed in the system property {@code lawful.seed},
 * or 1. Immutable.
 */
public final class Checker<A> {
  private final Settings<A> settings;

  Checker(Settings<A> settings) {
    this.settings = settings;
  }

  /** Draws from this seed. A report's seed replays it. */
  public Checker<A> seed(long seed) {
    return new Checker<>(settings.drawing(seed, settings.samples()));
  }

  /** Draws this many samples for each law. */
  public Checker<A> samples(int samples) {
    if (samples < 1) {
      throw new IllegalArgumentException("A check needs at least one sample, not " + samples);
    }
    return new Checker<>(settings.drawing(settings.seed(), samples));
  }

  /** Gives the proof of each law this long, and not ten seconds. */
  public Checker<A> timeLimit(Duration limit) {
    if (limit.isNegative() || limit.isZero()) {
      throw new IllegalArgumentException("limit must be positive, but was " + limit);
    }
    return new Checker<>(settings.within(limit));
  }

  /** Compares the values in this way, and not by {@code equals}. */
  public Checker<A> equality(BiPredicate<A, A> equality) {
    Domain<A> old = settings.domain();
    return with(
        new Domain<>(equality, old.resultEquality(), old.copy(), old.declared()),
        settings.mutable());
  }

  /**
   * Compares results of another type in this way: a function's, a collector's, or a replicated
   * type's states.
   */
  public <T extends @NonNull Object> Checker<A> resultEquality(
      Class<T> type, BiPredicate<T, T> equality) {
    Domain<A> old = settings.domain();
    BiPredicate<@Nullable Object, @Nullable Object> byType =
        (x, y) ->
            (type.isInstance(x) && type.isInstance(y))
                ? equality.test(type.cast(x), type.cast(y))
                : old.resultEquality().test(x, y);
    return with(
        new Domain<>(old.equality(), byType, old.copy(), old.declared()), settings.mutable());
  }

  /**
   * For a mutable type, whose operations may change their arguments: they are only ever given
   * copies.
   */
  public Checker<A> copying(UnaryOperator<A> copy) {
    Domain<A> old = settings.domain();
    return with(new Domain<>(old.equality(), old.resultEquality(), copy, old.declared()), true);
  }

  /** Discards the cases that end in this exception, as if the structure declared it. */
  public Checker<A> allowing(Class<? extends RuntimeException> exception) {
    return with(
        settings.domain().declaring(io.vavr.collection.HashSet.of(exception)), settings.mutable());
  }

  private Checker<A> with(Domain<A> domain, boolean mutable) {
    return new Checker<>(settings.treating(domain, mutable));
  }

  /**
   * Tries every law, and then what equations miss: that operations leave their arguments alone, are
   * deterministic, survive long folds and serialization, and agree with their fast forms.
   */
  public LawReport check(Structure<A> structure) {
    return report(structure, StructureChecks.of(structure, settings));
  }

  /**
   * Proves each law from the bytecode of the structure's operations, for every value of the class
   * that this checker's values have, and not only for those. A law that cannot be proved or refuted
   * is tried on them, and says so. The checks that are no equations are left to {@link #check}.
   *
   * @throws IllegalStateException if Z3 or ASM is not on the class path
   * @throws java.util.concurrent.CancellationException if the thread is interrupted
   */
  public LawReport prove(Structure<A> structure) {
    return runProofs(structure, new Proofs<>(structure, Option.none())::createChecks);
  }

  /**
   * As {@link #prove(Structure)}, for the structure's constants and the values that meet a
   * precondition. Each operation must then return only such values.
   */
  public LawReport prove(Structure<A> structure, Function1<A, Boolean> precondition) {
    return runProofs(structure, new Proofs<>(structure, Option.some(precondition))::createChecks);
  }

  LawReport runProofs(
      Structure<A> structure, Function1<Settings<A>, java.util.List<Check>> createChecks) {
    return report(structure, createChecks.apply(settings));
  }

  /**
   * As {@link #check}, with one JUnit test for each law. A check that cannot be made is an aborted
   * test.
   */
  public Stream<DynamicTest> tests(Structure<A> structure) {
    return StructureChecks.of(structure, settings).stream()
        .map(check ->
            dynamicTest(
                check.name(),
                () -> {
                  LawReport report = report(List.of(check));
                  report.assertHolds();
                  org.junit.jupiter.api.Assumptions.assumeTrue(
                      report.results().head().evidence().holds(), report::toString);
                }));
  }

  /**
   * Finds which laws a bare operation obeys. An identity and inverses are looked for among the
   * values tried, so the report can miss those that the values lack.
   */
  public Discovery<A> discover(Operation<A> operation) {
    Explorer<A> explorer = new Explorer<>(operation, settings);
    Option<Semigroup<A>> strongest = explorer.strongest();
    return new Discovery<>(report(explorer.checks()), strongest);
  }

  /**
   * Tries a collector on lists of up to four of the values: that its containers are fresh, that
   * every split gives the same result, and that it has each characteristic that it declares.
   */
  public <C, R> LawReport checkCollector(Collector<? super A, C, R> collector) {
    return report(new CollectorChecks<A, C, R>(collector, settings).all());
  }

  /**
   * Tries a replicated type on generated histories of three replicas, with the values as its
   * updates: that updates only move up, that merging is a semilattice on the states reached, and
   * that the replicas converge.
   */
  public <S> LawReport checkReplicated(Replicated<S, A> type) {
    return report(new HistoryChecks<>(type, settings).all());
  }

  private LawReport report(Structure<A> structure, List<Check> checks) {
    return new LawReport(Option.some(structure), report(checks).results(), settings.seed());
  }

  private LawReport report(List<Check> checks) {
    return new LawReport(
        Option.none(),
        io.vavr.collection.List.ofAll(checks)
            .map(check -> new LawReport.Result(check.name(), check.formula(), check.evidence())),
        settings.seed());
  }
}
