package io.lawful.laws.internal.proof;

import com.microsoft.z3.BoolSort;
import com.microsoft.z3.Expr;
import com.microsoft.z3.Model;
import com.microsoft.z3.Solver;
import com.microsoft.z3.Status;
import io.lawful.algebra.law.Domain;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.law.Law;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Proves the laws of one structure. */
public final class Prover<A> {
  private static final int SMALL = 4;

  private final List<Law<A>> laws;
  private final List<Law<A>> operations;
  private final List<A> constants;
  private final Function<Solver, Status> solverCall;
  private final Map<String, Class<?>> found = new HashMap<>();

  /**
   * Creates a prover.
   *
   * @param operations for each operation, a law whose first side applies it to variables, and whose
   *     premises restrict those
   */
  public Prover(List<Law<A>> laws, List<Law<A>> operations, List<A> constants) {
    this(laws, operations, constants, Solver::check);
  }

  Prover(
      List<Law<A>> laws,
      List<Law<A>> operations,
      List<A> constants,
      Function<Solver, Status> solverCall) {
    this.laws = laws;
    this.operations = operations;
    this.constants = constants;
    this.solverCall = solverCall;
  }

  /** Values of the first class to which the code casts a variable. */
  @SuppressWarnings("unchecked") // The structure's own code casts its variables to this type.
  public Arbitrary<A> createGenerator(Duration timeout) {
    inferTypes(timeout);
    Sort sort = Sort.of(found);
    return (Arbitrary<A>)
        sort.samples()
            .getOrElseThrow(() ->
                new IllegalArgumentException(
                    (sort.type() == Object.class
                            ? "The code does not tell the class of its values"
                            : "There is no generator of " + sort.type().getName())
                        + "; call Laws.over(values).prove"));
  }

  /**
   * Fixes the settings of the proofs.
   *
   * @param samples give the variables' class, unless {@link #createGenerator} has inferred it
   * @param validSamples those that meet the precondition, which a proof must cover
   * @param timeout for each law
   */
  public Session startSession(
      List<A> samples, List<A> validSamples, Domain<A> domain, Duration timeout) {
    if (found.isEmpty()) {
      samples
          .flatMap(value -> Option.<Object>of(value))
          .<Class<?>>map(value ->
              value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass())
          .distinct()
          .singleOption()
          .forEach(type -> found.put("", type));
      inferTypes(timeout);
    }
    return new Session(validSamples, domain, timeout);
  }

  /** One law may cast a component that the others only pass on, so all are translated. */
  private void inferTypes(Duration timeout) {
    try (Search search = new Search(timeout, solverCall)) {
      for (Law<A> law : laws) {
        translate(inputs -> Obligation.of(law, Domain.plain(), inputs, search));
      }
    } catch (Stop.Timeout _) {
      // Each proof continues the inference within its own timeout.
    }
  }

  private Obligation translate(Function<Inputs, Obligation> translation) {
    while (true) {
      try {
        return translation.apply(getInputs());
      } catch (Stop.Typed cast) {
        found.put(cast.place, cast.type);
      }
    }
  }

  private Inputs getInputs() {
    return new Inputs(Sort.of(found), constants);
  }

  /** Proofs that share their settings. */
  public final class Session {
    private final List<A> samples;
    private final Domain<A> domain;
    private final Duration timeout;
    private boolean isCoverageChecked;

    private Session(List<A> samples, Domain<A> domain, Duration timeout) {
      this.samples = samples;
      this.domain = domain;
      this.timeout = timeout;
    }

    /**
     * What can be shown of a law within the timeout, when sampling has not refuted it.
     *
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public Evidence prove(Law<A> law, Evidence sampled) {
      try (Search search = new Search(timeout, solverCall)) {
        Obligation trial = translate(inputs -> Obligation.of(law, domain, inputs, search));
        Option<Model> counterexample = search.find(trial.broken);
        if (counterexample.isDefined()) {
          return refute(law, trial, counterexample.get(), search);
        }
        requireNoGaps(trial, search);
        requireCoverage(search);
        return sampled.holds() || search.find(trial.applies).isDefined()
            ? new Evidence.Proved(Sort.of(found).describe())
            : new Evidence.Vacuous(0);
      } catch (Stop.Unsupported gap) {
        return new Evidence.Unsupported(gap.construct, sampled);
      } catch (Stop.Timeout _) {
        return new Evidence.Unknown(timeout, sampled);
      }
    }

    /** A proof counts only if its inputs include every value that the structure can meet. */
    private void requireCoverage(Search search) {
      if (isCoverageChecked) {
        return;
      }
      Sort.of(found).requireTypedComponents();
      requireNoGaps(translate(inputs -> Obligation.ofSamples(samples, inputs, search)), search);
      for (Law<A> operation : operations) {
        requireNoGaps(translate(inputs -> Obligation.ofResult(operation, inputs, search)), search);
      }
      isCoverageChecked = true;
    }

    /** Replays a model on the real code, and prefers a smaller one if that is found in time. */
    private Evidence refute(Law<A> law, Obligation trial, Model model, Search search) {
      Logic logic = search.logic;
      // After a timeout the model may not be read, so it is replayed first.
      List<Evidence> replays = List.of(replay(law, model, logic));
      try {
        replays =
            replays.prependAll(
                search
                    .find(logic.and(trial.broken, small(law, logic)))
                    .map(smaller -> replay(law, smaller, logic)));
      } catch (Stop.Timeout _) {
        // The first counterexample stands.
      }
      return replays
          .find(Evidence.Refuted.class::isInstance)
          .getOrElseThrow(
              () -> new Stop.Unsupported("== on objects, which may be equal and yet distinct"));
    }

    private Evidence replay(Law<A> law, Model model, Logic logic) {
      java.util.List<@Nullable Object> values = new java.util.ArrayList<>();
      for (int i = 0; i < law.arity(); i++) {
        values.add(getInputs().evaluate(model, logic, Obligation.variable(i)));
      }
      @SuppressWarnings("unchecked") // The values are of the variables' type.
      java.util.List<A> arguments = (java.util.List<A>) values;
      return law.trial(domain).attempt(arguments);
    }
  }

  private static void requireNoGaps(Obligation trial, Search search) {
    trial.gaps.forEach((construct, reached) -> {
      if (search.find(reached).isDefined()) {
        throw new Stop.Unsupported(construct);
      }
    });
  }

  /** Small counterexamples are easier to read. */
  private Expr<BoolSort> small(Law<A> law, Logic logic) {
    return IntStream.range(0, law.arity())
        .boxed()
        .flatMap(i -> Sort.of(found).numbers(logic, Obligation.variable(i)))
        .map(number ->
            IntStream.rangeClosed(-SMALL, SMALL)
                .mapToObj(value -> logic.is(number, value))
                .reduce(logic.constant(false), logic::or))
        .reduce(logic.constant(true), logic::and);
  }
}
