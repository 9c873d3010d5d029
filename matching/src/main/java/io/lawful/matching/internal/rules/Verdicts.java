package io.lawful.matching.internal.rules;

import io.lawful.matching.ChoiceRule;
import io.lawful.matching.Side;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import java.util.function.BiFunction;

/** Stability by its definition. It only asks the rules, and shares no code with the solvers. */
public final class Verdicts<T> {
  private final Terms<T> terms;
  private final BiFunction<Side, Object, ChoiceRule<T>> rules;
  private final BiFunction<Side, Object, Set<T>> holdings;
  private final java.util.Map<Tuple2<Side, Object>, Holder<T>> holders = new java.util.HashMap<>();

  private record Holder<T>(ChoiceRule<T> rule, Set<T> held, Set<T> kept) {}

  /** Takes each participant's rule and matched rows. */
  public Verdicts(
      Terms<T> terms,
      BiFunction<Side, Object, ChoiceRule<T>> rules,
      BiFunction<Side, Object, Set<T>> holdings) {
    this.terms = terms;
    this.rules = rules;
    this.holdings = holdings;
  }

  /** Whether a row is unmatched, and both would take it. */
  public boolean blocks(T row) {
    return List.of(Side.values())
        .map(side -> holder(side, row))
        .forAll(holder ->
            !holder.held.contains(row) && holder.rule.choose(holder.held.add(row)).contains(row));
  }

  /** Whether a row is matched, and one of the two would drop it. */
  public boolean isUnwanted(T row) {
    return List.of(Side.values())
        .map(side -> holder(side, row))
        .exists(holder -> holder.held.contains(row) && !holder.kept.contains(row));
  }

  private Holder<T> holder(Side side, T row) {
    return holders.computeIfAbsent(
        Tuple.of(side, terms.party(side, row)),
        party -> {
          ChoiceRule<T> rule = party.apply(rules);
          Set<T> held = party.apply(holdings);
          return new Holder<>(rule, held, rule.choose(held));
        });
  }
}
