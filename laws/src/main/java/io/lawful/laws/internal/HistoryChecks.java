package io.lawful.laws.internal;

import io.lawful.algebra.Replicated;
import io.lawful.algebra.law.Domain;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.LawId;
import io.lawful.algebra.law.Trial;
import io.lawful.algebra.support.ValueFormatter;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A replicated type, tried on histories of updates and of messages that are late, reordered and
 * repeated.
 */
public final class HistoryChecks<S, U> {
  private static final List<String> REPLICAS = List.of("A", "B", "C");
  private static final int LONGEST_HISTORY = 12;

  private final Replicated<S, U> type;
  private final Domain<U> domain;
  private final int samples;
  private final Sampler<List<Step<U>>> sampler;

  /**
   * An update at a replica; or its receipt of a sender's state as that was some of the sender's
   * steps ago.
   */
  private record Step<U>(int replica, Option<U> update, int sender, int age) {
    @Override
    public String toString() {
      return REPLICAS.get(replica)
          + (update.isDefined()
              ? " applies " + ValueFormatter.format(update.get())
              : " merges "
                  + REPLICAS.get(sender)
                  + (age == 0 ? "" : " as of " + age + " of its steps ago"));
    }
  }

  /** Draws the histories. */
  public HistoryChecks(Replicated<S, U> type, Settings<U> settings) {
    this.type = type;
    domain = settings.domain().declaring(type.merge().declaredExceptions());
    samples = settings.samples();
    Arbitrary<Integer> replicas = Arbitraries.integers().between(0, REPLICAS.size() - 1);
    Arbitrary<Step<U>> updates =
        Combinators.combine(replicas, settings.values())
            .as((replica, update) -> new Step<>(replica, Option.some(update), 0, 0));
    Arbitrary<Step<U>> receipts =
        Combinators.combine(replicas, replicas, replicas)
            .as((replica, sender, age) -> new Step<>(replica, Option.<U>none(), sender, age));
    sampler =
        Sampler.draw(
            Arbitraries.oneOf(List.of(updates, receipts))
                .list()
                .ofMaxSize(LONGEST_HISTORY)
                .withSizeDistribution(net.jqwik.api.RandomDistribution.uniform()),
            settings.seed(),
            samples);
  }

  /** A counterexample is a shrunk history. */
  public List<Check> all() {
    List<Check> checks = new ArrayList<>();
    Check unchanged =
        onHistories(
            LawId.ARGUMENTS_UNCHANGED.name(),
            "updates and merges leave earlier states alone",
            replay -> replay.changed);
    checks.add(unchanged);
    checks.add(
        onHistories(
                "updates move up",
                "merging the states before and after an update gives the one after",
                replay -> replay.movedDown)
            .after(unchanged));
    Domain<S> states =
        new Domain<>(this::same, domain.resultEquality(), state -> state, domain.declared());
    io.vavr.collection.List<S> constants = Signature.getConstants(type.merge());
    for (Law<S> law : type.merge().laws()) {
      Trial<S> trial = law.trial(states);
      checks.add(
          onHistories(
                  "merge: " + law.name(),
                  law.formula(),
                  replay ->
                      trial.exhaust(
                                  Signature.appendConstants(replay.latest(), constants, this::same))
                              instanceof Evidence.Refuted refuted
                          ? Option.some("on the states reached, " + refuted)
                          : Option.none())
              .after(unchanged));
    }
    checks.add(
        onHistories(
                "convergence", "replicas that have heard from each other agree", Replay::divergence)
            .after(unchanged));
    return checks;
  }

  private Check onHistories(
      String name, String formula, Function<Replay, Option<String>> violation) {
    return Check.of(
        name,
        formula,
        () ->
            sampler.evidence(
                Trial.of(1, domain, histories -> violation.apply(replay(histories.get(0)))),
                samples));
  }

  private Replay replay(List<Step<U>> history) {
    Replay replay = new Replay();
    REPLICAS.forEach(
        name -> replay.states.add(new ArrayList<>(Collections.singletonList(type.initial()))));
    history.forEach(replay::take);
    return replay;
  }

  private boolean same(S left, S right) {
    return domain.resultEquality().test(left, right);
  }

  private final class Replay {
    // Each replica's states, oldest first.
    final List<List<S>> states = new ArrayList<>();
    Option<String> changed = Option.none();
    Option<String> movedDown = Option.none();

    void take(Step<U> step) {
      S before = ago(step.replica(), 0);
      S other = ago(step.sender(), step.age());
      List<S> arguments = Arrays.asList(before, other);
      Snapshot snapshot = Snapshot.of(arguments);
      S after =
          step.update().isDefined()
              ? type.update().apply(before, REPLICAS.get(step.replica()), step.update().get())
              : type.merge().combine(before, other);
      states.get(step.replica()).add(after);
      if (changed.isEmpty() && !snapshot.matches(Snapshot.of(arguments))) {
        changed =
            Option.some(
                "when " + step + ", the states " + snapshot.text() + " changed to " + arguments);
      }
      if (changed.isEmpty() && movedDown.isEmpty() && step.update().isDefined()) {
        S merged = type.merge().combine(before, after);
        movedDown =
            same(merged, after)
                ? Option.none()
                : ValueFormatter.difference(
                    "after " + step + ", its state",
                    after,
                    "merged with the one before it",
                    merged);
      }
    }

    S ago(int replica, int steps) {
      List<S> own = states.get(replica);
      return own.get(Math.max(0, own.size() - 1 - steps));
    }

    List<S> latest() {
      return IntStream.range(0, states.size()).mapToObj(replica -> ago(replica, 0)).toList();
    }

    /**
     * Each replica hears from the others in another order, and one of them hears every old state
     * again.
     */
    Option<String> divergence() {
      S first = heardFromAll(0);
      for (int replica = 1; replica < states.size(); replica++) {
        S heard = heardFromAll(replica);
        for (S old : replica == 1 ? states.stream().flatMap(List::stream).toList() : List.<S>of()) {
          heard = type.merge().combine(heard, old);
        }
        if (!same(first, heard)) {
          return ValueFormatter.difference(
              "in the end " + REPLICAS.get(0), first, REPLICAS.get(replica), heard);
        }
      }
      return Option.none();
    }

    private S heardFromAll(int replica) {
      S state = ago(replica, 0);
      for (int offset = 1; offset < states.size(); offset++) {
        state = type.merge().combine(state, ago((replica + offset) % states.size(), 0));
      }
      return state;
    }
  }
}
