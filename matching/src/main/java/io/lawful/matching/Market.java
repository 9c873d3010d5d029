package io.lawful.matching;

import io.lawful.joins.engine.Engine;
import io.lawful.matching.internal.Column;
import io.lawful.matching.internal.ColumnBuilder;
import io.lawful.matching.internal.DeferredAcceptance;
import io.lawful.matching.internal.Grouping;
import io.lawful.matching.internal.Roster;
import io.lawful.matching.internal.Rotations;
import io.lawful.matching.internal.RowList;
import io.lawful.matching.internal.RowTable;
import io.lawful.matching.internal.Scale;
import io.lawful.matching.internal.Standings;
import io.lawful.matching.internal.Workers;
import io.lawful.matching.internal.live.LiveMarket;
import io.lawful.matching.internal.rules.Planning;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Who would accept whom, how much each wants it, and how many partners each may have. Immutable.
 *
 * <pre>{@code
 * Market<String, String> market = Market.of(List.of(
 *                 new Row<>("p1", 1, "north", 2),
 *                 new Row<>("p2", 1, "north", 1)))
 *         .withReceiverCapacities(Map.of("north", 2));
 * Matching<String, String> matching = market.solve();
 * }</pre>
 *
 * <p>A pair with no row is unacceptable, and a capacity is 1 unless stated. Participants are told
 * apart by {@code equals}. A market holds at most 700 million rows.
 *
 * @param <P> the proposers' type
 * @param <R> the receivers' type
 */
public final class Market<P, R> {
  private final Roster<P> proposers;
  private final Roster<R> receivers;
  private final RowList<P, R> rows;

  private Market(Roster<P> proposers, Roster<R> receivers, RowList<P, R> rows) {
    this.proposers = proposers;
    this.receivers = receivers;
    this.rows = rows;
  }

  /**
   * As {@link #of(Iterable, Comparator, Comparator)}, with ties going by the participants' natural
   * order.
   */
  public static <P extends Comparable<? super P>, R extends Comparable<? super R>> Market<P, R> of(
      Iterable<Row<P, R>> rows) {
    return of(rows, Comparator.<P>naturalOrder(), Comparator.<R>naturalOrder());
  }

  /**
   * A market of these rows, which are read once and may come in any order. A repeated row counts
   * once.
   *
   * @param proposerOrder decides which proposer a receiver prefers when its preferences for them
   *     are equal
   * @param receiverOrder the same for receivers
   * @throws ConflictingRowsException if one pair has two different rows
   * @throws IllegalArgumentException if an order ties two different participants
   */
  public static <P, R> Market<P, R> of(
      Iterable<Row<P, R>> rows,
      Comparator<? super P> proposerOrder,
      Comparator<? super R> receiverOrder) {
    ColumnBuilder<P> proposers = new ColumnBuilder<>();
    ColumnBuilder<R> receivers = new ColumnBuilder<>();
    for (Row<P, R> row : rows) {
      proposers.add(row.proposer(), row.proposerPref());
      receivers.add(row.receiver(), row.receiverPref());
    }
    return of(proposers.build(proposerOrder), receivers.build(receiverOrder));
  }

  /**
   * A market whose participants are numbered from 0, given as columns; the fastest way in. Row i is
   * {@code (proposers[i], proposerPrefs[i], receivers[i], receiverPrefs[i])}, and ties go to the
   * smaller number. The arrays are not kept.
   *
   * @param proposerCapacities one capacity for each proposer number
   * @param receiverCapacities one capacity for each receiver number
   * @throws ConflictingRowsException if one pair has two different rows
   * @throws IllegalArgumentException if the columns differ in length, or a number has no capacity
   */
  public static Market<Integer, Integer> ofIds(
      int[] proposers,
      int[] proposerPrefs,
      int[] receivers,
      int[] receiverPrefs,
      int[] proposerCapacities,
      int[] receiverCapacities) {
    int size = proposers.length;
    if (proposerPrefs.length != size || receivers.length != size || receiverPrefs.length != size) {
      throw new IllegalArgumentException(
          "The four columns must be equally long, but have "
              + size
              + ", "
              + proposerPrefs.length
              + ", "
              + receivers.length
              + " and "
              + receiverPrefs.length
              + " entries");
    }
    return of(
        new Column<>(
            Roster.numbered(proposerCapacities), size, proposers, Scale.WHOLE, proposerPrefs),
        new Column<>(
            Roster.numbered(receiverCapacities), size, receivers, Scale.WHOLE, receiverPrefs));
  }

  static <P, R> Market<P, R> of(Column<P> proposers, Column<R> receivers) {
    RowTable table =
        Grouping.byOwner(
            proposers,
            receivers,
            (first, second) ->
                new ConflictingRowsException(
                    first, second, Tuple.of(proposers.nameAt(first), receivers.nameAt(first))));
    return new Market<>(
        proposers.roster(),
        receivers.roster(),
        new RowList<>(
            table,
            proposers.roster().names(),
            proposers.scale(),
            receivers.roster().names(),
            receivers.scale()));
  }

  /** This market with these proposers' capacities, each 0 or more. They need not have rows yet. */
  public Market<P, R> withProposerCapacities(Map<P, Integer> capacities) {
    return new Market<>(proposers.withCapacities(capacities), receivers, rows);
  }

  /** This market with these receivers' capacities, each 0 or more. They need not have rows yet. */
  public Market<P, R> withReceiverCapacities(Map<R, Integer> capacities) {
    return new Market<>(proposers, receivers.withCapacities(capacities), rows);
  }

  /** The stable matching that is best for the proposers. */
  public Matching<P, R> solve() {
    return solve(Side.PROPOSERS);
  }

  /** The stable matching that is best for one side, in O(n log n) time for n rows. */
  public Matching<P, R> solve(Side optimalFor) {
    return solve(Solver.bestFor(optimalFor));
  }

  /** The stable matching that is best for the solver's side, reached as its {@link #plan} says. */
  public Matching<P, R> solve(Solver solver) {
    return Workers.callOn(solver.engine(), () -> solveAsPlanned(solver));
  }

  private Matching<P, R> solveAsPlanned(Solver solver) {
    Plan plan = plan(solver);
    if (!plan.usesCutoffs()) {
      return matchingOf(contracts().solve(solver).iterator().map(Row::pair));
    }
    return switch (plan.strategy()) {
      case INCREMENTAL -> live(solver).matching();
      case PARTITIONED ->
          deferredAcceptance(
              plan.optimalFor(),
              solver.engine(),
              Math.max(2, Math.min(solver.engine().workers(), Workers.worthUsingFor(rows.size()))));
      default -> deferredAcceptance(plan.optimalFor(), solver.engine(), 1);
    };
  }

  private Matching<P, R> deferredAcceptance(Side optimalFor, Engine engine, int workers) {
    RowTable matched =
        optimalFor == Side.PROPOSERS
            ? DeferredAcceptance.solve(rows.table(), proposers, receivers, engine, workers)
            : Grouping.transposed(
                DeferredAcceptance.solve(
                    Grouping.transposed(rows.table(), workers),
                    receivers,
                    proposers,
                    engine,
                    workers),
                workers);
    return new Matching<>(rows.over(matched));
  }

  /** All of the stable matchings. Finding how they are related takes about as long as solving. */
  public StableMatchings<P, R> stableMatchings() {
    RowTable best =
        DeferredAcceptance.solve(
            rows.table(),
            proposers,
            receivers,
            Engine.embedded(),
            Workers.worthUsingFor(rows.size()));
    return new StableMatchings<>(
        this, rows, new Rotations(rows.table(), best, proposers, receivers).find());
  }

  /** The rows of some pairs as a matching, stable or not. Pairs that have no row are left out. */
  public Matching<P, R> matchingOf(Iterable<Tuple2<P, R>> pairs) {
    return new Matching<>(select(pairs));
  }

  private RowList<P, R> select(Iterable<Tuple2<P, R>> pairs) {
    return rows.select(
        io.vavr.collection.Iterator.ofAll(pairs)
            .map(pair -> pair.map(proposers::idOf, receivers::idOf)));
  }

  Standings standings(Matching<P, R> matching) {
    return rows.standings(matching.rows(), () -> select(matching.pairs()), proposers, receivers);
  }

  /** The plan that {@link #solve(Solver)} follows. */
  public Plan plan(Solver solver) {
    return Planning.of(solver, Planning.Use.ONCE, rows.size());
  }

  /** This market with its capacities as choice rules, which can then be replaced. */
  public ContractMarket<P, R, Row<P, R>> contracts() {
    return ContractMarket.of(
        rows, Row::proposer, Row::receiver, this::proposerRule, this::receiverRule);
  }

  /** A matching that starts from this market, takes changes, and stays the proposers' best. */
  public LiveMatching<P, R> live() {
    return live(Side.PROPOSERS);
  }

  /** A matching that starts from this market, takes changes, and stays one side's best. */
  public LiveMatching<P, R> live(Side optimalFor) {
    return live(Solver.bestFor(optimalFor));
  }

  /**
   * As {@link #live(Side)}, for the solver's side.
   *
   * @throws IllegalArgumentException if the solver forces anything but the incremental repair,
   *     which {@link #contracts} allows
   */
  public LiveMatching<P, R> live(Solver solver) {
    return live(solver, Planning.Use.LIVE);
  }

  private LiveMatching<P, R> live(Solver solver, Planning.Use use) {
    Plan plan = Planning.of(solver, use, rows.size());
    if (!plan.usesCutoffs()) {
      throw new IllegalArgumentException(
          "A live matching repairs cutoffs; to keep it in another way, use contracts().live(solver)");
    }
    return new LiveMatching<>(
        Workers.callOn(
            solver.engine(),
            () -> new LiveMarket<>(rows, proposers, receivers, byNames(), solver.optimalFor())),
        plan);
  }

  /** A live matching that can be edited at several replicas. */
  public MarketReplica<LiveMatching<P, R>> replica(Solver solver) {
    LiveMatching<P, R> live = live(solver, Planning.Use.REPLICA);
    return new MarketReplica<>(
        live,
        live.lock,
        io.vavr.collection.Iterator.<Object>concat(
            rows,
            proposers.statedCapacities(Side.PROPOSERS),
            receivers.statedCapacities(Side.RECEIVERS)),
        live::journalTo,
        live::replay);
  }

  /** The distinct rows, by proposer. */
  public List<Row<P, R>> rows() {
    return rows;
  }

  /** A proposer's rows. */
  public List<Row<P, R>> rowsOfProposer(P proposer) {
    return rows.ofProposer(proposers.idOf(proposer));
  }

  /** A receiver's rows. The first call takes time in the size of the market. */
  public List<Row<P, R>> rowsOfReceiver(R receiver) {
    return rows.ofReceiver(receivers.idOf(receiver));
  }

  /** The proposers that have rows or a stated capacity, in order. */
  public List<P> proposers() {
    return proposers.everyone();
  }

  /** The receivers that have rows or a stated capacity, in order. */
  public List<R> receivers() {
    return receivers.everyone();
  }

  /** How many partners this proposer may have. */
  public int proposerCapacity(P proposer) {
    return proposers.capacityOf(proposer);
  }

  /** How many partners this receiver may have. */
  public int receiverCapacity(R receiver) {
    return receivers.capacityOf(receiver);
  }

  /** How this proposer picks among its rows: the best, up to its capacity. */
  public ChoiceRule<Row<P, R>> proposerRule(P proposer) {
    return ChoiceRule.best(proposerCapacity(proposer), proposersRanking());
  }

  /** How this receiver picks among its rows: the best, up to its capacity. */
  public ChoiceRule<Row<P, R>> receiverRule(R receiver) {
    return ChoiceRule.best(receiverCapacity(receiver), receiversRanking());
  }

  /** How a proposer ranks its rows, best first, ties included. */
  public Comparator<Row<P, R>> proposersRanking() {
    return Rankings.of(Side.PROPOSERS, receivers.order());
  }

  /** How a receiver ranks its rows, best first, ties included. */
  public Comparator<Row<P, R>> receiversRanking() {
    return Rankings.of(Side.RECEIVERS, proposers.order());
  }

  Comparator<Row<P, R>> byNames() {
    return Rankings.byNames(proposers.order(), receivers.order());
  }
}
