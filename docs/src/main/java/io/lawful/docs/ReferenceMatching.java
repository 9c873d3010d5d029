package io.lawful.docs;

import io.lawful.algebra.Fixpoint;
import io.lawful.algebra.instances.Sets;
import io.lawful.matching.ChoiceRule;
import io.lawful.matching.ContractMarket;
import io.lawful.matching.Side;
import io.vavr.collection.HashSet;
import io.vavr.collection.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Stable matching as the least fixpoint of four steps. Slow and plain: the solvers are tested
 * against it.
 */
public final class ReferenceMatching<P, R, T> {
  private final Set<T> rows;
  private final UnaryOperator<Set<T>> propose;
  private final UnaryOperator<Set<T>> accept;

  /** Prepares to find the matching that is best for one side. */
  public ReferenceMatching(ContractMarket<P, R, T> market, Side optimalFor) {
    UnaryOperator<Set<T>> proposers =
        offers -> eachChooses(offers, market::proposerOf, market::proposerRule);
    UnaryOperator<Set<T>> receivers =
        offers -> eachChooses(offers, market::receiverOf, market::receiverRule);
    rows = HashSet.ofAll(market.rows());
    propose = optimalFor == Side.PROPOSERS ? proposers : receivers;
    accept = optimalFor == Side.PROPOSERS ? receivers : proposers;
  }

  // quote four-steps
  /**
   * Grows the rejections from none until they stop growing; the proposals left standing are the
   * matching.
   */
  public Set<T> solve() {
    Set<T> rejects = Fixpoint.naive(Sets.subsetsOf(rows), known -> known.union(newRejects(known)));
    return propose.apply(rows.diff(rejects));
  }

  private Set<T> newRejects(Set<T> rejects) {
    Set<T> active = rows.diff(rejects);
    Set<T> proposals = propose.apply(active);
    Set<T> tentative = accept.apply(proposals);
    return proposals.diff(tentative);
  }

  private static <K, T> Set<T> eachChooses(
      Set<T> offers, Function<T, K> owner, Function<K, ChoiceRule<T>> rule) {
    return HashSet.ofAll(
        offers.groupBy(owner).iterator().flatMap(own -> rule.apply(own._1()).choose(own._2())));
  }
  // end quote
}
