package io.lawful.matching;

import io.lawful.algebra.support.Casts;
import io.lawful.matching.internal.Standings;
import io.lawful.matching.internal.rules.Bound;
import io.lawful.matching.internal.rules.Quotas;
import io.lawful.matching.internal.rules.Terms;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A matching with what explains it: numbers, cutoffs, and the reason for each refusal.
 *
 * <pre>{@code
 * List<Refusal<String>> reasons = Outcome.of(market, market.solve()).whyProposer("p1");
 * }</pre>
 */
public final class Outcome<P, R> {
  private final Market<P, R> market;
  private final Matching<P, R> matching;
  private final Option<Terms<Row<P, R>>> rules;
  private final Option<Listings<P, R>> listings;
  private final java.util.Map<Side, java.util.Map<Object, java.util.List<Row<P, R>>>> holdings =
      new ConcurrentHashMap<>();

  private Outcome(
      Market<P, R> market,
      Matching<P, R> matching,
      Option<Terms<Row<P, R>>> rules,
      Option<Listings<P, R>> listings) {
    this.market = market;
    this.matching = matching;
    this.rules = rules;
    this.listings = listings;
  }

  /** Explains a matching of a market by its capacities. */
  public static <P, R> Outcome<P, R> of(Market<P, R> market, Matching<P, R> matching) {
    return new Outcome<>(market, matching, Option.none(), Option.none());
  }

  /** This outcome, explained by the rules of a market of the same rows. */
  public Outcome<P, R> under(ContractMarket<?, ?, Row<P, R>> ruled) {
    return new Outcome<>(market, matching, Option.some(ruled.terms), listings);
  }

  /** This outcome, knowing of the choices that only one side listed. */
  public Outcome<P, R> from(Listings<P, R> lists) {
    return new Outcome<>(market, matching, rules, Option.some(lists));
  }

  /** The market. */
  public Market<P, R> market() {
    return market;
  }

  /** The matching. */
  public Matching<P, R> matching() {
    return matching;
  }

  /** For each receiver that a proposer would rather have had, best first, why it did not. */
  public List<Refusal<R>> whyProposer(P proposer) {
    return why(
        Side.PROPOSERS,
        market.rowsOfProposer(proposer),
        matching.ofProposer(proposer),
        market.proposerCapacity(proposer),
        listings.map(lists -> lists.proposers().of(proposer)));
  }

  /** As {@link #whyProposer}, for a receiver. */
  public List<Refusal<P>> whyReceiver(R receiver) {
    return why(
        Side.RECEIVERS,
        market.rowsOfReceiver(receiver),
        matching.ofReceiver(receiver),
        market.receiverCapacity(receiver),
        listings.map(lists -> lists.receivers().of(receiver)));
  }

  private <T> List<Refusal<T>> why(
      Side side,
      java.util.List<Row<P, R>> rows,
      java.util.List<Row<P, R>> held,
      int capacity,
      Option<java.util.Map<T, Integer>> list) {
    double worst =
        held.size() < capacity
            ? Double.POSITIVE_INFINITY
            : held.stream()
                .mapToDouble(row -> row.pref(side))
                .max()
                .orElse(Double.NEGATIVE_INFINITY);
    Set<Object> answered = HashSet.ofAll(rows.stream().map(row -> row.party(side.other())));
    List<Refusal<T>> unlisted =
        list.toList()
            .flatMap(java.util.Map::entrySet)
            .filter(choice -> choice.getValue() < worst && !answered.contains(choice.getKey()))
            .map(choice ->
                new Refusal<>(
                    choice.getKey(),
                    choice.getValue(),
                    Refusal.Cause.NOT_LISTED,
                    Option.none(),
                    Option.none(),
                    Option.none()));
    return List.ofAll(rows)
        .filter(row -> wants(side, row))
        .sorted(side == Side.PROPOSERS ? market.proposersRanking() : market.receiversRanking())
        .map(row -> this.<T>refusal(side.other(), row))
        .appendAll(unlisted)
        .sortBy(Refusal::pref);
  }

  private Object chooser(Side side, Row<P, R> row) {
    return rules.isEmpty() ? row.party(side) : rules.get().party(side, row);
  }

  private ChoiceRule<Row<P, R>> rule(Side side, Row<P, R> row) {
    return rules
        .map(terms -> terms.rules(side).apply(chooser(side, row)))
        .getOrElse(() ->
            side == Side.PROPOSERS
                ? market.proposerRule(row.proposer())
                : market.receiverRule(row.receiver()));
  }

  private java.util.List<Row<P, R>> held(Side side, Row<P, R> row) {
    return holdings
        .computeIfAbsent(
            side,
            first ->
                matching.rows().stream()
                    .collect(Collectors.groupingBy(each -> chooser(side, each))))
        .getOrDefault(chooser(side, row), java.util.List.of());
  }

  private boolean wants(Side side, Row<P, R> row) {
    java.util.List<Row<P, R>> held = held(side, row);
    ChoiceRule<Row<P, R>> rule = rule(side, row);
    if (rule instanceof Quotas<Row<P, R>> stock && Quotas.isBest(stock)) {
      return !held.contains(row)
          && held.stream().filter(other -> stock.ranking().compare(other, row) < 0).count()
              < stock.capacity();
    }
    return !held.contains(row) && rule.choose(HashSet.ofAll(held).add(row)).contains(row);
  }

  /** Why one side does not take a row. */
  private <T> Refusal<T> refusal(Side side, Row<P, R> row) {
    Bound<Row<P, R>> bound =
        wants(side, row)
            ? Bound.by(Refusal.Cause.NONE)
            : rule(side, row) instanceof Quotas<Row<P, R>> stock
                ? Bound.of(stock, held(side, row), row)
                : Bound.by(Refusal.Cause.RULE);
    Option<Double> cutoff = bound.last().map(last -> last.pref(side));
    return new Refusal<>(
        Casts.<T>uncheckedCast(row.party(side)),
        row.pref(side.other()),
        cutoff.contains(row.pref(side)) ? Refusal.Cause.TIE : bound.cause(),
        Option.some(row.pref(side)),
        cutoff,
        bound.group());
  }

  /** The worst row that a receiver admitted, if it admitted any. */
  public Option<Row<P, R>> lastAdmitted(R receiver) {
    return Option.ofOptional(matching.ofReceiver(receiver).stream().max(market.receiversRanking()));
  }

  /**
   * The cutoffs on which the refusals by a receiver rest: that of its capacity, and then those of
   * its reserves and maxima. None if it has no rows, or a rule that is not built in.
   */
  public List<Cutoff<Row<P, R>>> listCutoffs(R receiver) {
    return List.ofAll(matching.ofReceiver(receiver))
        .headOption()
        .orElse(() -> List.ofAll(market.rowsOfReceiver(receiver)).headOption())
        .toList()
        .flatMap(row ->
            rule(Side.RECEIVERS, row) instanceof Quotas<Row<P, R>> quotas
                ? Bound.listCutoffs(quotas, held(Side.RECEIVERS, row))
                : List.empty());
  }

  /** The matching in numbers. */
  public Summary summary() {
    Standings standings = market.standings(matching);
    long ties =
        rules.isEmpty()
            ? standings.refusedByTies()
            : market.rows().stream()
                .filter(row -> Stream.of(Side.values()).anyMatch(side -> isTied(side, row)))
                .count();
    long seats = market.receivers().stream().mapToLong(market::receiverCapacity).sum();
    int matched = standings.matchedProposers();
    return new Summary(
        matching.size(),
        matched,
        market.proposers().size() - matched,
        Math.max(0, seats - matching.size()),
        standings.choices(),
        ties);
  }

  private boolean isTied(Side side, Row<P, R> row) {
    return held(side, row).stream()
            .anyMatch(other -> other.pref(side) == row.pref(side) && !other.equals(row))
        && wants(side.other(), row)
        && refusal(side, row).cause() == Refusal.Cause.TIE;
  }
}
