package io.lawful.matching;

import io.lawful.algebra.support.Casts;
import io.lawful.matching.internal.Workers;
import io.lawful.matching.internal.rules.Book;
import io.lawful.matching.internal.rules.Planning;
import io.lawful.matching.internal.rules.Solving;
import io.lawful.matching.internal.rules.Terms;
import io.lawful.matching.internal.rules.Verdicts;
import io.vavr.Lazy;
import io.vavr.Tuple2;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import java.util.function.Function;

/**
 * A market of your own rows, in which each participant has a {@link ChoiceRule}. One pair may have
 * several rows, with different terms. Immutable.
 *
 * <pre>{@code
 * ContractMarket<String, String, Offer> market = ContractMarket.of(offers, Offer::doctor, Offer::hospital,
 *         doctor -> ChoiceRule.best(1, byDoctorsRank),
 *         hospital -> ChoiceRule.best(seats.get(hospital), byScore));
 * Set<Offer> matching = market.solve();
 * }</pre>
 *
 * <p>A rule of your own is tried on small subsets of its real rows, and the result is checked. So
 * solving gives a stable matching or throws an {@link UnlawfulRuleException}.
 *
 * @param <T> the rows' type, which must have {@code equals}
 */
public final class ContractMarket<P, R, T> {
  final Iterable<T> rows;
  final Terms<T> terms;
  private final Lazy<Book<T>> book;

  ContractMarket(Iterable<T> rows, Terms<T> terms) {
    this.rows = rows;
    this.terms = terms;
    book = Lazy.of(() -> Book.of(rows, terms));
  }

  /** A market of these rows. A repeated row counts once. */
  public static <P, R, T> ContractMarket<P, R, T> of(
      Iterable<T> rows,
      Function<T, P> proposer,
      Function<T, R> receiver,
      Function<P, ChoiceRule<T>> proposerRule,
      Function<R, ChoiceRule<T>> receiverRule) {
    return new ContractMarket<>(
        io.vavr.collection.Iterator.ofAll(rows).toJavaList(),
        new Terms<>(
            proposer::apply,
            receiver::apply,
            Casts.uncheckedCast(proposerRule),
            Casts.uncheckedCast(receiverRule)));
  }

  /** This market with other rules for the proposers. */
  public ContractMarket<P, R, T> withProposerRules(Function<P, ChoiceRule<T>> rules) {
    return new ContractMarket<>(rows, terms.with(Side.PROPOSERS, Casts.uncheckedCast(rules)));
  }

  /** This market with other rules for the receivers. */
  public ContractMarket<P, R, T> withReceiverRules(Function<R, ChoiceRule<T>> rules) {
    return new ContractMarket<>(rows, terms.with(Side.RECEIVERS, Casts.uncheckedCast(rules)));
  }

  /** The stable matching that is best for the proposers. */
  public Set<T> solve() {
    return solve(Solver.bestFor(Side.PROPOSERS));
  }

  /** The stable matching that is best for the solver's side. */
  public Set<T> solve(Solver solver) {
    return Workers.callOn(
        solver.engine(), () -> Solving.solve(book.get(), terms, solver, plan(solver)));
  }

  /** The plan that {@link #solve(Solver)} follows. */
  public Plan plan(Solver solver) {
    return Planning.of(solver, Planning.Use.ONCE, book.get());
  }

  /** A matching that starts from this market, takes changes, and stays the proposers' best. */
  public LiveContracts<P, R, T> live() {
    return live(Solver.bestFor(Side.PROPOSERS));
  }

  /** As {@link #live()}, for the solver's side. */
  public LiveContracts<P, R, T> live(Solver solver) {
    return new LiveContracts<>(this, solver, Planning.Use.LIVE);
  }

  /** A live matching whose rows can be edited at several replicas. Its rules are fixed. */
  public MarketReplica<LiveContracts<P, R, T>> replica(Solver solver) {
    LiveContracts<P, R, T> live = new LiveContracts<>(this, solver, Planning.Use.REPLICA);
    return new MarketReplica<>(live, live.lock, live.rows(), live::journalTo, live::replay);
  }

  /**
   * What keeps some rows from being a stable matching.
   *
   * @param blocking unmatched rows that both participants would take
   * @param unwanted matched rows that one of the two would drop
   * @param unknown matched rows that are not in the market, and are otherwise ignored
   */
  public record Objections<T>(List<T> blocking, List<T> unwanted, List<T> unknown) {
    /** Whether nothing was found. */
    public boolean isStable() {
      return blocking.isEmpty() && unwanted.isEmpty() && unknown.isEmpty();
    }
  }

  /** Checks a matching by asking the rules. */
  public Objections<T> check(Iterable<T> matching) {
    List<T> all = rows();
    java.util.Set<T> known = all.toJavaSet();
    Tuple2<List<T>, List<T>> given = List.ofAll(matching).distinct().partition(known::contains);
    Map<Side, Map<Object, Set<T>>> held =
        HashSet.of(Side.values())
            .toMap(
                side -> side,
                side -> given._1().groupBy(row -> terms.party(side, row)).mapValues(List::toSet));
    Verdicts<T> verdicts =
        new Verdicts<>(
            terms,
            (side, name) -> terms.rules(side).apply(name),
            (side, name) -> held.get(side).get().getOrElse(name, HashSet.empty()));
    return new Objections<>(
        all.filter(verdicts::blocks), given._1().filter(verdicts::isUnwanted), given._2());
  }

  /** The distinct rows. */
  public List<T> rows() {
    return List.ofAll(rows).distinct();
  }

  /** A row's proposer. */
  public P proposerOf(T row) {
    return Casts.uncheckedCast(terms.party(Side.PROPOSERS, row));
  }

  /** A row's receiver. */
  public R receiverOf(T row) {
    return Casts.uncheckedCast(terms.party(Side.RECEIVERS, row));
  }

  /** How a proposer chooses. */
  public ChoiceRule<T> proposerRule(P proposer) {
    return terms.proposerRule().apply(proposer);
  }

  /** How a receiver chooses. */
  public ChoiceRule<T> receiverRule(R receiver) {
    return terms.receiverRule().apply(receiver);
  }
}
