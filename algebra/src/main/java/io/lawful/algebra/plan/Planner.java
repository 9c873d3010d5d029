package io.lawful.algebra.plan;

import io.lawful.algebra.PreSemiring;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Structure;
import io.lawful.algebra.internal.Parts;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.law.Findings;
import io.lawful.algebra.law.LawId;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Function;

/**
 * Picks the best strategy that an operation's laws allow. By default it believes what a structure's
 * type claims. Immutable.
 *
 * <pre>{@code
 * Planner careful = Planner.trusting().given(Laws.check(myMonoid, values)).onlyChecked();
 * }</pre>
 */
public final class Planner {
  private static final Planner TRUSTING = new Planner(List.empty(), Trust.CLAIMS, List.empty());
  // An operation that fails one of these has no law that can be relied on.
  private static final List<LawId> BEHAVIOR_CHECKS =
      List.of(LawId.ARGUMENTS_UNCHANGED, LawId.DETERMINISM);

  // These are no laws, so they have no proofs.
  private static final List<LawId> ALWAYS_SAMPLED = List.of(LawId.LONG_FOLD, LawId.FAST_FORMS);

  private enum Trust {
    CLAIMS,
    CHECKED,
    PROVED
  }

  private final List<Findings> reports;
  private final Trust trust;
  private final List<Strategy> forced;

  private Planner(List<Findings> reports, Trust trust, List<Strategy> forced) {
    this.reports = reports;
    this.trust = trust;
    this.forced = forced;
  }

  /** The planner that believes every claim. */
  public static Planner trusting() {
    return TRUSTING;
  }

  /**
   * This planner, using no capability that a report refutes. A report speaks of the very object
   * that was checked and, if that is a semiring, of its two operations; not of compositions made
   * from it.
   */
  public Planner given(Findings report) {
    return new Planner(reports.append(report), trust, forced);
  }

  /** This planner, using only capabilities that held in a report. */
  public Planner onlyChecked() {
    return new Planner(reports, Trust.CHECKED, forced);
  }

  /**
   * This planner, using only capabilities whose laws were each proved, or tried on all values, in a
   * report.
   */
  public Planner onlyProved() {
    return new Planner(reports, Trust.PROVED, forced);
  }

  /**
   * This planner, taking a strategy at every step where it is a candidate. Planning fails if that
   * is unsafe.
   */
  public Planner forcing(Strategy strategy) {
    return new Planner(reports, trust, forced.append(strategy));
  }

  /** This planner for one of Lawful's own operations, which needs no report. */
  public Planner believing() {
    return new Planner(reports, Trust.CLAIMS, forced);
  }

  /** The strategies given to {@link #forcing}. */
  public List<Strategy> forced() {
    return forced;
  }

  /**
   * The first candidate that is safe, or the forced one.
   *
   * @param step names the step in errors
   * @param obstacle what, beside the operation's laws, rules a candidate out
   * @throws IllegalArgumentException if the forced candidate is unsafe, or all are
   */
  public <S extends Strategy> Decision<S> choose(
      String step,
      Structure<?> operation,
      List<S> bestFirst,
      Function<S, Option<String>> obstacle) {
    Option<S> asked = bestFirst.find(forced::contains);
    List<Tuple2<S, String>> ruledOut = List.empty();
    for (S candidate : asked.isDefined() ? List.of(asked.get()) : bestFirst) {
      Option<String> reason =
          objection(operation, candidate).orElse(() -> obstacle.apply(candidate));
      if (reason.isEmpty()) {
        return new Decision<>(candidate, asked.isDefined(), ruledOut);
      }
      ruledOut = ruledOut.append(Tuple.of(candidate, reason.get()));
    }
    throw new IllegalArgumentException(
        "Cannot run "
            + step
            + " "
            + ruledOut
                .map(other -> "by " + other._1().label() + ": " + other._2())
                .mkString("; nor "));
  }

  /**
   * The built-in capabilities that a structure claims, and that this planner's reports and level of
   * trust allow.
   */
  public CapabilitySet verify(Structure<?> operation) {
    return new CapabilitySet(
        Capability.BUILT_IN.filter(capability ->
            capability.claimedBy().test(operation) && objection(operation, capability).isEmpty()));
  }

  /** Why an operation's laws do not allow a strategy, if they do not. */
  public Option<String> objection(Structure<?> operation, Strategy strategy) {
    for (Capability capability : strategy.needs()) {
      Option<String> reason = objection(operation, capability);
      if (reason.isDefined()) {
        return reason;
      }
    }
    return Option.none();
  }

  /** Why an operation cannot be taken to have a capability, if it cannot. */
  public Option<String> objection(Structure<?> operation, Capability capability) {
    if (operation instanceof Semigroup<?> semigroup && !Parts.claimsLaws(semigroup)) {
      return Option.some(
          "it lacks "
              + capability
              + ", as a bare lambda claims no law (Semigroup.of, CommutativeSemigroup.of and Semilattice.of do)");
    }
    if (!capability.claimedBy().test(operation)) {
      return Option.some("it lacks " + capability);
    }
    List<Tuple2<String, Evidence>> all = reports.flatMap(report -> about(operation, report));
    List<Tuple2<String, Evidence>> own =
        all.filter(check -> includes(capability.laws(), check._1()));
    for (Tuple2<String, Evidence> check :
        own.appendAll(all.filter(check -> includes(BEHAVIOR_CHECKS, check._1())))) {
      if (check._2() instanceof Evidence.Refuted) {
        return Option.some(
            "it lacks " + capability + ", as \"" + check._1() + "\" failed " + check._2());
      }
    }
    boolean checked =
        own.exists(check -> check._2().holds()) && !own.exists(check -> check._2().fails());
    if (trust != Trust.CLAIMS && !checked) {
      return Option.some("no report confirms " + capability);
    }
    List<Tuple2<String, Evidence>> laws =
        own.filter(check -> !includes(ALWAYS_SAMPLED, check._1()));
    return laws.map(Tuple2::_1)
        .find(law ->
            trust == Trust.PROVED
                && !laws.exists(check -> check._1().equals(law) && check._2().isCertain()))
        .map(law -> "no report proves " + capability + ", as \"" + law + "\" was only sampled");
  }

  private static boolean includes(List<LawId> laws, String checkName) {
    return laws.exists(law -> law.includes(LawId.parse(checkName)));
  }

  @SuppressWarnings("ReferenceEquality") // Operations are functions, which have no other equality.
  private static List<Tuple2<String, Evidence>> about(Structure<?> operation, Findings report) {
    Structure<?> subject = report.subject().getOrNull();
    if (subject instanceof PreSemiring<?> semiring
        && (semiring.addition() == operation || semiring.multiplication() == operation)) {
      LawId part = LawId.ofPart(semiring.addition() == operation ? "addition" : "multiplication");
      return report
          .evidence()
          .filter(check ->
              part.includes(LawId.parse(check._1())) || includes(BEHAVIOR_CHECKS, check._1()));
    }
    return subject == operation ? report.evidence() : List.empty();
  }
}
