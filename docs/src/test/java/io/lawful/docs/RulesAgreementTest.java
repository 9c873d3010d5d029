package io.lawful.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.support.Serialization;
import io.lawful.joins.Replica;
import io.lawful.joins.engine.Engine;
import io.lawful.matching.ContractMarket;
import io.lawful.matching.LiveContracts;
import io.lawful.matching.LiveMatching;
import io.lawful.matching.Market;
import io.lawful.matching.MarketReplica;
import io.lawful.matching.Row;
import io.lawful.matching.Side;
import io.lawful.matching.Solver;
import io.lawful.matching.Strategy;
import io.lawful.matching.Transaction;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Every strategy under every kind of rule, against the reference. */
class RulesAgreementTest {
  private static final int MARKETS = Integer.getInteger("programs", 60);

  private static Solver solver(int seed) {
    return Solver.bestFor(seed / 4 % 2 == 0 ? Side.PROPOSERS : Side.RECEIVERS);
  }

  private static Set<Deal> reference(ContractMarket<Integer, Integer, Deal> market, int seed) {
    return new ReferenceMatching<>(market, solver(seed).optimalFor()).solve();
  }

  @Test
  void everyStrategyOnEveryEngine() {
    for (int seed = 0; seed < MARKETS; seed++) {
      ContractMarket<Integer, Integer, Deal> market =
          Deal.market(
              new Random(seed * 7919L),
              2 + seed % 11,
              seed % 60 * 3,
              1 + seed % 4,
              1 + seed / 8 % 2);
      Set<Deal> expected = reference(market, seed);
      for (Strategy strategy : Strategy.values()) {
        // The incremental strategy keeps its state in this JVM.
        for (Engine engine :
            List.of(Engine.embedded(3), Engine.adversarial(3, seed))
                .take(strategy == Strategy.INCREMENTAL ? 1 : 2)) {
          assertThat(market.solve(solver(seed).on(engine).forcing(strategy)))
              .as("seed %d, %s on %s", seed, strategy, engine)
              .isEqualTo(expected);
        }
      }
    }
  }

  @Test
  void exhaustiveSearchConfirmsThatTheResultIsStableAndBest() {
    int withSeveral = 0;
    for (int seed = 0; seed < 4 * MARKETS; seed++) {
      ContractMarket<Integer, Integer, Deal> market =
          Deal.market(new Random(seed * 7919L), 2, 12, 1 + seed % 4, 2);
      Set<Deal> best = market.solve(solver(seed));
      List<Set<Deal>> stable =
          market
              .rows()
              .combinations()
              .<Set<Deal>>map(List::toSet)
              .filter(rows -> market.check(rows).isStable());
      assertThat(stable).contains(best);
      withSeveral += stable.size() > 1 ? 1 : 0;
      boolean buyers = solver(seed).optimalFor() == Side.PROPOSERS;
      for (Set<Deal> other : stable) {
        // Offered both matchings, everyone on the favoured side picks ours.
        assertThat(
                best.union(other)
                    .groupBy(buyers ? Deal::buyer : Deal::seller)
                    .flatMap(own ->
                        (buyers ? market.proposerRule(own._1()) : market.receiverRule(own._1()))
                            .choose(own._2())))
            .containsExactlyInAnyOrderElementsOf(best);
      }
    }
    assertThat(withSeveral).isGreaterThan(10);
  }

  @Test
  void aLiveMatchingEqualsTheReferenceAfterEveryCommit() {
    for (int seed = 0; seed < MARKETS; seed++) {
      Random random = new Random(seed * 7919L);
      int participants = 3 + seed % 7;
      ContractMarket<Integer, Integer, Deal> market =
          Deal.market(random, participants, 4 * participants, 1 + seed % 4, 1);
      LiveContracts<Integer, Integer, Deal> live =
          market.live(
              seed % 5 == 4
                  ? solver(seed).forcing(List.of(Strategy.values()).get(seed / 5 % 4))
                  : solver(seed));
      for (int commit = 0; commit < 30; commit++) {
        Set<Deal> before = live.matching();
        // Late on, a market of capacities gets other rules and second rows, so that its plan must
        // change.
        ZSet<Deal> change =
            edit(live, random, participants, commit > 24 ? 4 : 1 + seed % 4, commit > 20).commit();
        assertThat(live.matching())
            .as("seed %d, commit %d", seed, commit)
            .isEqualTo(reference(live.market(), seed));
        assertThat(change).isEqualTo(ZSet.ofAll(live.matching()).plus(ZSet.ofAll(before).negate()));
      }
    }
  }

  private static LiveContracts<Integer, Integer, Deal>.Changes edit(
      LiveContracts<Integer, Integer, Deal> live,
      Random random,
      int participants,
      int kinds,
      boolean secondRows) {
    LiveContracts<Integer, Integer, Deal>.Changes changes = live.transaction();
    List<Deal> rows = live.market().rows();
    for (int edit = random.nextInt(3); edit >= 0; edit--) {
      Deal fresh = Deal.random(random, participants, 1);
      Option<Deal> same =
          rows.find(row -> row.buyer() == fresh.buyer() && row.seller() == fresh.seller());
      if (kinds > 0 && random.nextInt(5) == 0) {
        changes
            .proposerRule(
                fresh.buyer(), Deal.rule(random, Deal.Ranking.BUYERS, random.nextInt(kinds)))
            .receiverRule(
                fresh.seller(), Deal.rule(random, Deal.Ranking.SELLERS, random.nextInt(kinds)));
        continue;
      }
      if (same.isDefined() && !(secondRows && random.nextBoolean())) {
        changes.remove(same.get());
        rows = rows.remove(same.get());
      }
      if (same.isEmpty() || random.nextBoolean()) {
        changes.add(fresh);
        rows = rows.prepend(fresh).distinct();
      }
    }
    return changes;
  }

  @Test
  void replicasOfAMarketWithRulesConverge() {
    for (int seed = 0; seed < MARKETS / 3; seed++) {
      Random random = new Random(seed * 7919L);
      ContractMarket<Integer, Integer, Deal> market = Deal.market(random, 4, 12, 1 + seed % 4, 1);
      Solver solver = solver(seed);
      List<LiveContracts<Integer, Integer, Deal>> lives =
          gossip(
              random,
              () -> market.replica(solver),
              live -> edit(live, random, 4, 0, true).commit());
      assertThat(lives.map(live -> live.market().rows().toSet()).distinct()).hasSize(1);
      assertThat(lives.map(LiveContracts::matching))
          .containsOnly(reference(lives.head().market(), seed));
    }
  }

  @Test
  void replicasOfAMarketWithCapacitiesConverge() {
    for (int seed = 0; seed < MARKETS / 3; seed++) {
      Random random = new Random(seed * 7919L);
      Market<Integer, Integer> market =
          Market.of(
              List.tabulate(
                  9, pair -> new Row<>(pair / 3, random.nextInt(5), pair % 3, random.nextInt(5))));
      Solver solver = solver(seed);
      List<LiveMatching<Integer, Integer>> lives =
          gossip(
              random,
              () -> market.replica(solver),
              live -> {
                Row<Integer, Integer> row =
                    new Row<>(
                        random.nextInt(4), random.nextInt(5), random.nextInt(4), random.nextInt(5));
                Transaction<Integer, Integer> changes = live.transaction().put(row);
                switch (random.nextInt(6)) {
                  case 0 -> changes.remove(row.proposer(), row.receiver());
                  case 1 -> changes.removeReceiver(row.receiver());
                  case 2 -> changes.receiverCapacity(row.receiver(), random.nextInt(3));
                  default -> changes.proposerCapacity(row.proposer(), 1 + random.nextInt(2));
                }
                changes.commit();
              });
      assertThat(lives.map(live -> HashSet.ofAll(live.market().rows())).distinct())
          .hasSize(1)
          .doesNotContain(HashSet.ofAll(market.rows()));
      assertThat(lives.map(live -> HashSet.ofAll(live.matching()).toString()).distinct())
          .hasSize(1);
      assertThat(lives.head().matching())
          .containsExactlyInAnyOrderElementsOf(
              new ReferenceMatching<>(lives.head().market().contracts(), solver.optimalFor())
                  .solve());
    }
  }

  /**
   * Three replicas edit on their own, hear stale states, restart, and at last hear every state in
   * any order.
   */
  private static <L> List<L> gossip(
      Random random, Supplier<MarketReplica<L>> start, Consumer<L> edit) {
    java.util.List<MarketReplica<L>> replicas = List.fill(3, start).toJavaList();
    java.util.List<Replica.State> messages = new ArrayList<>();
    for (int step = 0; step < 20; step++) {
      MarketReplica<L> replica = replicas.get(random.nextInt(3));
      edit.accept(replica.live());
      messages.add(Serialization.copy(replica.state()));
      replicas.get(random.nextInt(3)).merge(messages.get(random.nextInt(messages.size())));
      if (step % 8 == 7) {
        replicas.set(random.nextInt(3), start.get());
      }
    }
    for (MarketReplica<L> replica : replicas) {
      Collections.shuffle(messages, random);
      messages.forEach(replica::merge);
    }
    return List.ofAll(replicas).map(MarketReplica::live);
  }
}
