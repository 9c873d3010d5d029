package io.lawful.matching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.Subscription;
import io.lawful.algebra.instances.ZSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LiveMatchingTest {
  private static final Row<String, String> AX = new Row<>("a", 1, "x", 2);
  private static final Row<String, String> BX = new Row<>("b", 1, "x", 1);

  private final LiveMatching<String, String> live = Market.of(List.of(AX)).live();

  @Test
  void aCommitReturnsItsNetChange() {
    Matching<String, String> before = live.matching();
    assertThat(live.transaction().put(BX).commit()).isEqualTo(ZSet.of(BX, 1).add(AX, -1));
    assertThat(live.transaction().remove("b", "x").put(BX).commit()).isEmpty();
    assertThat(live.ofReceiver("x")).containsExactly(BX);
    assertThat(live.ofProposer("a")).isEmpty();
    assertThat(live.version()).isEqualTo(2);
    assertThat(before).containsExactly(AX);
  }

  @Test
  void aRefusedTransactionChangesNothing() {
    assertThatThrownBy(
            () -> live.transaction().put(BX).receiverCapacity("x", 0).remove("a", "y").commit())
        .isInstanceOfSatisfying(
            RefusedChangeException.class, refused -> assertThat(refused.index()).isEqualTo(2));
    assertThat(live.market().rows()).containsExactly(AX);
    assertThat(live.market().receiverCapacity("x")).isEqualTo(1);
    assertThat(live.version()).isZero();
    assertThatThrownBy(() -> live.transaction().removeProposer("b").commit())
        .hasMessage("there is no proposer b");
  }

  @Test
  void anOrderThatThrowsOrTiesChangesNothing() {
    Comparator<String> byNumber = Comparator.comparingInt(Integer::parseInt);
    Row<String, String> first = new Row<>("1", 1, "x", 1);
    LiveMatching<String, String> numbered =
        Market.of(List.of(first), byNumber, String::compareTo).live();
    for (String bad : List.of("one", "01")) {
      assertThatThrownBy(
              () -> numbered.transaction().put("2", 1, "x", 0).put(bad, 1, "x", 1).commit())
          .isInstanceOf(IllegalArgumentException.class);
      assertThat(numbered.market().rows()).containsExactly(first);
    }
    assertThat(numbered.transaction().put("0", 1, "x", 1).commit().removed())
        .containsExactly(first);
  }

  @Test
  void aCapacityWaitsForRowsAndLeavesWithItsParticipant() {
    LiveMatching<String, String> closed =
        Market.of(List.of(AX)).withProposerCapacities(Map.of("b", 0)).live();
    assertThat(closed.transaction().put(BX).commit()).isEmpty();
    assertThat(closed.transaction().removeProposer("b").put(BX).commit().added())
        .containsExactly(BX);
  }

  @Test
  void aTransactionCommitsOnce() {
    Transaction<String, String> transaction = live.transaction();
    transaction.commit();
    assertThatThrownBy(transaction::commit).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void aReaderNeverSeesHalfOfACommit() {
    CompletableFuture<Void> writer =
        CompletableFuture.runAsync(() -> {
          for (int i = 0; i < 20_000; i++) {
            live.transaction().remove("a", "x").put(BX).commit();
            live.transaction().remove("b", "x").put(AX).commit();
          }
        });
    do {
      assertThat(live.matching().rows()).hasSize(1);
      assertThat(live.ofReceiver("x")).hasSize(1);
    } while (!writer.isDone());
    writer.join();
  }

  @Test
  void oneChangeMovesALongChainWithoutRecursion() {
    int size = 100_000;
    List<Row<Integer, Integer>> ring = new ArrayList<>();
    for (int p = 0; p < size; p++) {
      ring.add(new Row<>(p, 1, p, 2));
      ring.add(new Row<>(p, 2, (p + 1) % size, 1));
    }
    LiveMatching<Integer, Integer> matching = Market.of(ring).live();
    assertThat(matching.transaction().remove(0, 0).commit().size()).isEqualTo(2 * size);
    assertThat(matching.transaction().put(ring.get(0)).commit().size()).isEqualTo(2 * size);
    assertThat(matching.ofProposer(7)).containsExactly(new Row<>(7, 1, 7, 2));
  }

  @ParameterizedTest
  @EnumSource(Side.class)
  void staysExactWhileAMarketDrainsAndRefills(Side side) {
    Market<Integer, Integer> market = Markets.random(2, 60, 40, 30, 50, 2, 3);
    LiveMatching<Integer, Integer> matching = market.live(side);
    List<Row<Integer, Integer>> rows = new ArrayList<>(market.rows());
    Random random = new Random(3);
    for (boolean draining : new boolean[] {true, false}) {
      Collections.shuffle(rows, random);
      for (int next = 0; next < rows.size(); ) {
        Transaction<Integer, Integer> transaction = matching.transaction();
        for (int end = Math.min(rows.size(), next + 1 + random.nextInt(8)); next < end; next++) {
          Row<Integer, Integer> row = rows.get(next);
          if (draining) {
            transaction.remove(row.proposer(), row.receiver());
          } else {
            transaction.put(row);
          }
        }
        transaction.commit();
        assertThat(matching.matching()).isEqualTo(matching.market().solve(side));
      }
    }
    assertThat(matching.matching()).isEqualTo(market.solve(side));
  }

  @Test
  void aSubscriberGetsTheMatchingAndThenEachNetChange() {
    Row<String, String> first = new Row<>("p1", 1, "north", 2);
    Row<String, String> better = new Row<>("p2", 1, "north", 1);
    LiveMatching<String, String> live = Market.of(List.of(first)).live();
    List<ZSet<Row<String, String>>> heard = new ArrayList<>();
    Subscription feed = live.subscribe(heard::add);
    live.transaction().put("p3", 1, "north", 3).commit();
    live.transaction().put(better).commit();
    feed.close();
    live.transaction().removeProposer("p2").commit();
    assertThat(heard).containsExactly(ZSet.of(first, 1), ZSet.of(first, -1).add(better, 1));
  }
}
