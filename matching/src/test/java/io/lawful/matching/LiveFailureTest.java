package io.lawful.matching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.joins.engine.Engine;
import io.vavr.control.Try;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LiveFailureTest {
  private static final Row<String, String> FIRST = new Row<>("a", 1, "x", 2);
  private static final Row<String, String> BETTER = new Row<>("b", 1, "x", 1);
  private static final Solver SOLVER = Solver.bestFor(Side.PROPOSERS);

  record Bid(String bidder, int price) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Bid bid && bidder.equals(bid.bidder);
    }

    @Override
    public int hashCode() {
      return bidder.hashCode();
    }
  }

  @Test
  void subscriberErrorDoesNotFailTheCommit() {
    LiveMatching<String, String> live = Market.of(List.of(FIRST)).live();
    LiveContracts<String, String, Row<String, String>> contracts = live.market().contracts().live();
    List<Throwable> handled = new ArrayList<>();
    live.subscribe((_, version) -> assertThat(version).isZero(), handled::add);
    contracts.subscribe((_, version) -> assertThat(version).isZero(), handled::add);
    assertThat(live.transaction().put(BETTER).commit().added()).containsExactly(BETTER);
    assertThat(contracts.transaction().add(BETTER).commit().added()).containsExactly(BETTER);
    assertThat(handled).hasSize(2).hasOnlyElementsOfType(AssertionError.class);
  }

  @Test
  void subscriberRunsOutsideTheLockDuringAMerge() {
    MarketReplica<LiveMatching<String, String>> east = Market.of(List.of(FIRST)).replica(SOLVER);
    MarketReplica<LiveMatching<String, String>> west = Market.of(List.of(FIRST)).replica(SOLVER);
    List<Row<String, String>> readByOtherThread = new ArrayList<>();
    west.live()
        .subscribe(_ ->
            readByOtherThread.addAll(
                CompletableFuture.supplyAsync(() -> west.live().ofReceiver("x")).join()));
    east.live().transaction().put(BETTER).commit();
    west.merge(east.state());
    assertThat(readByOtherThread).containsExactly(FIRST, BETTER);
  }

  @Test
  void undeclaredCheckedExceptionChangesNothing() {
    Comparator<String> failing =
        (left, right) ->
            left.equals("b") || right.equals("b")
                ? Try.<Integer>failure(new IOException()).get()
                : left.compareTo(right);
    LiveMatching<String, String> live =
        Market.of(List.of(FIRST), failing, String::compareTo).live();
    assertThatThrownBy(live.transaction().put("b", 1, "x", 2)::commit)
        .isInstanceOf(IOException.class);
    assertThat(live.market().rows()).containsExactly(FIRST);
  }

  @Test
  void rejectsAllUseAfterAFailureDuringTheRepair() {
    record Name(int id, AtomicBoolean hashFails) {
      @Override
      public boolean equals(Object other) {
        return other instanceof Name name && id == name.id;
      }

      @Override
      public int hashCode() {
        if (hashFails.get()) {
          throw new OutOfMemoryError("in hashCode");
        }
        return id;
      }
    }
    AtomicBoolean hashFails = new AtomicBoolean();
    LiveMatching<Name, String> live =
        Market.of(
                List.of(new Row<>(new Name(1, hashFails), 1, "x", 1)),
                Comparator.comparingInt(Name::id),
                String::compareTo)
            .live();
    hashFails.set(true);
    assertThatThrownBy(live.transaction().receiverCapacity("x", 0)::commit)
        .isInstanceOf(OutOfMemoryError.class);
    hashFails.set(false);
    assertThatThrownBy(live::matching)
        .isInstanceOf(IllegalStateException.class)
        .hasRootCauseMessage("in hashCode");
  }

  @Test
  void replacesAContractWhoseEqualsComparesOnlyAnId() {
    ChoiceRule<Bid> highest = ChoiceRule.best(1, Comparator.comparingInt(Bid::price).reversed());
    ContractMarket<String, String, Bid> market =
        ContractMarket.of(
            List.of(new Bid("a", 1), new Bid("b", 2)),
            Bid::bidder,
            _ -> "lot",
            _ -> highest,
            _ -> highest);
    MarketReplica<LiveContracts<String, String, Bid>> east = market.replica(SOLVER);
    MarketReplica<LiveContracts<String, String, Bid>> west = market.replica(SOLVER);
    for (int price : List.of(3, 0, 4)) {
      east.live().transaction().remove(new Bid("a", 1)).add(new Bid("a", price)).commit();
      west.merge(east.state());
      assertThat(List.of(east, west))
          .allMatch(replica -> replica.live().matching().single().price() == Math.max(2, price));
    }
  }

  @Test
  void singleThreadEngineUsesOnlyTheCallingThread() {
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    Comparator<Integer> ranking =
        (left, right) -> {
          threads.add(Thread.currentThread());
          return Integer.compare(left, right);
        };
    ContractMarket<Integer, Integer, Integer> market =
        ContractMarket.of(
            IntStream.range(0, 120_000).boxed().toList(),
            row -> row / 10,
            row -> row % 1000,
            _ -> ChoiceRule.best(1, ranking),
            _ -> ChoiceRule.best(5, ranking));
    market.solve(SOLVER.on(Engine.embedded(1)));
    market.solve(SOLVER.on(Engine.embedded(1)).forcing(Strategy.PARTITIONED));
    assertThat(threads).containsExactly(Thread.currentThread());
  }
}
