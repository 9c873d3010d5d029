package io.lawful.matching.cli;

import io.lawful.algebra.instances.ZSet;
import io.lawful.matching.ChoiceRule;
import io.lawful.matching.LiveContracts;
import io.lawful.matching.Market;
import io.lawful.matching.Row;
import io.lawful.matching.Side;
import io.lawful.matching.cli.input.QuotaConfiguration;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import io.vavr.control.Option;

/**
 * Watches a market under choice rules or a forced strategy; or finds its least rank sum from
 * scratch at each commit.
 */
final class RuleWatchSession implements WatchSession {
  private final MarketSolver solver;
  private final Option<LiveContracts<String, QuotaConfiguration.Chooser, Row<String, String>>> live;
  private State state;
  private Iterable<Row<String, String>> matching;

  private record State(
      Map<Tuple2<String, String>, Row<String, String>> rows,
      Map<String, Integer> proposers,
      Map<String, Integer> receivers) {}

  RuleWatchSession(MarketSolver solver) {
    Market<String, String> market = solver.market();
    this.solver = solver;
    state =
        new State(
            List.ofAll(market.rows()).toMap(Row::pair, row -> row),
            List.ofAll(market.proposers()).toMap(name -> name, market::proposerCapacity),
            List.ofAll(market.receivers()).toMap(name -> name, market::receiverCapacity));
    live =
        Option.when(
            solver.options().goal != CommandOptions.Goal.BOTH,
            () -> solver.quotas().applyTo(market).live(solver.options().createSolver()));
    live.forEach(ruled -> solver.printPlan(ruled::plan));
    matching = live.isDefined() ? live.get().matching() : solver.solve().matching();
  }

  @Override
  public ChangeSet beginCommit() {
    return new Pending(state);
  }

  @Override
  public Iterable<Row<String, String>> matching() {
    return live.isDefined() ? live.get().matching() : matching;
  }

  @Override
  public Market<String, String> market() {
    return market(state);
  }

  private Market<String, String> market(State of) {
    return Market.of(of.rows.values(), solver.tieOrder(), solver.tieOrder())
        .withProposerCapacities(of.proposers.toJavaMap())
        .withReceiverCapacities(of.receivers.toJavaMap());
  }

  private final class Pending implements ChangeSet {
    private State next;
    private Set<Tuple2<String, String>> pairs = HashSet.empty();
    private Set<Tuple2<Side, String>> resized = HashSet.empty();

    Pending(State start) {
      next = start;
    }

    @Override
    public void put(Row<String, String> row) {
      pairs = pairs.add(row.pair());
      next = new State(next.rows.put(row.pair(), row), next.proposers, next.receivers);
    }

    @Override
    public void remove(String proposer, String receiver) {
      if (!next.rows.containsKey(Tuple.of(proposer, receiver))) {
        throw new IllegalArgumentException("there is no row for " + proposer + " and " + receiver);
      }
      pairs = pairs.add(Tuple.of(proposer, receiver));
      next =
          new State(next.rows.remove(Tuple.of(proposer, receiver)), next.proposers, next.receivers);
    }

    @Override
    public void setCapacity(Side side, String name, int capacity) {
      resized = resized.add(Tuple.of(side, name));
      next =
          side == Side.PROPOSERS
              ? new State(next.rows, next.proposers.put(name, capacity), next.receivers)
              : new State(next.rows, next.proposers, next.receivers.put(name, capacity));
    }

    @Override
    public ZSet<Row<String, String>> commit() {
      pairs
          .flatMap(next.rows::get)
          .forEach(row ->
              solver
                  .quotas()
                  .validateRow(row, receiver -> next.rows.get(Tuple.of(row.proposer(), receiver))));
      ZSet<Row<String, String>> change =
          live.isDefined() ? repair(live.get().transaction()) : solveFromScratch();
      state = next;
      return change;
    }

    private ZSet<Row<String, String>> repair(
        LiveContracts<String, QuotaConfiguration.Chooser, Row<String, String>>.Changes changes) {
      pairs.flatMap(state.rows::get).forEach(changes::remove);
      pairs.flatMap(next.rows::get).forEach(changes::add);
      for (Tuple2<Side, String> participant : resized) {
        if (participant._1() == Side.PROPOSERS) {
          changes.proposerRule(
              participant._2(),
              ChoiceRule.best(
                  next.proposers.getOrElse(participant._2(), 1),
                  solver.market().proposersRanking()));
        } else {
          QuotaConfiguration.Chooser chooser = solver.quotas().findChooser(participant._2());
          changes.receiverRule(
              chooser,
              solver
                  .quotas()
                  .createRule(
                      chooser,
                      QuotaConfiguration.getChooserRanking(solver.market()),
                      receiver -> next.receivers.getOrElse(receiver, 1)));
        }
      }
      return changes.commit();
    }

    private ZSet<Row<String, String>> solveFromScratch() {
      ZSet<Row<String, String>> before = ZSet.ofAll(matching);
      matching = market(next).stableMatchings().leastRankSum();
      return ZSet.ofAll(matching).plus(before.negate());
    }
  }
}
