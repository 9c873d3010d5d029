package io.lawful.algebra.law;

import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;

/**
 * A named claim about all values of a type.
 *
 * <pre>{@code
 * Term<Integer, Integer> a = Term.variable(0), b = Term.variable(1);
 * Infix<Integer, Integer, Integer> max = new Infix<>("max", Math::max);
 * Law<Integer> law = Law.equation("commutativity", max.of(a, b), max.of(b, a));
 * }</pre>
 *
 * @param premises conditions outside which nothing is claimed
 * @param notation the symbols to print in place of the terms' own
 */
public record Law<A>(
    String name, List<Term<A, Boolean>> premises, Claim<A> claim, Map<String, String> notation) {
  /** Two terms have equal values, under whatever equality the check uses. */
  public static <A> Law<A> equation(String name, Term<A, A> left, Term<A, A> right) {
    return of(name, new Claim.Equation<>(left, right));
  }

  /** Two terms of another type than the variables have equal values. */
  public static <A, T> Law<A> agreement(String name, Term<A, T> left, Term<A, T> right) {
    return of(name, new Claim.Agreement<>(left, right));
  }

  /** A condition is always true. */
  public static <A> Law<A> fact(String name, Term<A, Boolean> condition) {
    return of(name, new Claim.Fact<>(condition));
  }

  private static <A> Law<A> of(String name, Claim<A> claim) {
    return new Law<>(name, List.empty(), claim, HashMap.empty());
  }

  /** This law, claimed only where the premise is true. */
  public Law<A> given(Term<A, Boolean> premise) {
    return new Law<>(name, premises.append(premise), claim, notation);
  }

  /**
   * This law as one of a named part of a larger structure, which may write its symbols differently.
   */
  public Law<A> within(String part, Map<String, String> symbols) {
    return new Law<>(part + ": " + name, premises, claim, notation.merge(symbols));
  }

  /** How many values one trial needs. */
  public int arity() {
    int arity = 0;
    for (Term<A, ?> term : claim.sides()) {
      arity = Math.max(arity, term.arity());
    }
    return premises.foldLeft(arity, (most, premise) -> Math.max(most, premise.arity()));
  }

  /** This law, ready to be tried. */
  public Trial<A> trial(Domain<A> domain) {
    return new Trial<>(
        arity(),
        values -> appliesTo(values, domain),
        values -> claim.violation(values, domain, this::written),
        domain);
  }

  private boolean appliesTo(java.util.List<A> values, Domain<A> domain) {
    for (Term<A, Boolean> premise : premises) {
      if (!premise.evaluate(values, domain.copy())) {
        return false;
      }
    }
    return true;
  }

  /** The law as a formula, such as {@code a · b = b · a}. */
  public String formula() {
    String conclusion = claim.show(this::written);
    return premises.isEmpty()
        ? conclusion
        : premises
            .map(premise -> premise.show(this::written))
            .mkString("", " and ", " ⇒ " + conclusion);
  }

  private String written(String symbol) {
    return notation.getOrElse(symbol, symbol);
  }

  @Override
  public String toString() {
    return name + ": " + formula();
  }
}
