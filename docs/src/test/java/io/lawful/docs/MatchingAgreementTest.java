package io.lawful.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.instances.ZSet;
import io.lawful.matching.LiveMatching;
import io.lawful.matching.Market;
import io.lawful.matching.Matching;
import io.lawful.matching.Row;
import io.lawful.matching.Side;
import io.lawful.matching.Solver;
import io.lawful.matching.Stability;
import io.lawful.matching.Strategy;
import io.lawful.matching.Transaction;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Every solver against the reference, on small dense markets, where rotations are common. */
class MatchingAgreementTest {
  /** The market as plain maps, edited beside the live matching. */
  private static final class Model {
    final Map<Tuple2<Integer, String>, Row<Integer, String>> rows = new LinkedHashMap<>();
    final Map<Integer, Integer> proposerCapacities = new HashMap<>();
    final Map<String, Integer> receiverCapacities = new HashMap<>();
    final Random random;
    final int size;
    final int levels;
    final int mostSeats;
    final boolean opposed;

    Model(long seed) {
      random = new Random(seed);
      mostSeats = 1 + random.nextInt(3);
      size = mostSeats + 1 + random.nextInt(5);
      levels = random.nextBoolean() ? 4 : 100;
      opposed = random.nextInt(4) > 0;
      for (int p = 0; p < size; p++) {
        for (int r = 0; r < size; r++) {
          if (random.nextInt(20) > 0) {
            put(p, "r" + r);
          }
        }
        proposerCapacities.put(p, capacity());
        receiverCapacities.put("r" + p, capacity());
      }
    }

    int capacity() {
      return random.nextInt(2 * size) > 0 ? mostSeats : random.nextInt(mostSeats + 2);
    }

    Row<Integer, String> put(int p, String r) {
      // Sides that want opposite things have many stable matchings.
      double pref = random.nextInt(levels) / 2.0;
      Row<Integer, String> row =
          new Row<>(p, pref, r, random.nextInt(opposed ? 2 : levels) - (opposed ? 2 * pref : 0));
      rows.put(row.pair(), row);
      return row;
    }

    void edit(Transaction<Integer, String> transaction) {
      int p = random.nextInt(size);
      String r = "r" + random.nextInt(size);
      int kind = random.nextInt(50);
      if (kind < 4) {
        proposerCapacities.put(p, random.nextBoolean() ? mostSeats : random.nextInt(mostSeats + 2));
        transaction.proposerCapacity(p, proposerCapacities.get(p));
      } else if (kind < 8) {
        receiverCapacities.put(r, random.nextBoolean() ? mostSeats : random.nextInt(mostSeats + 2));
        transaction.receiverCapacity(r, receiverCapacities.get(r));
      } else if (kind == 8) {
        boolean hadRows = rows.keySet().removeIf(pair -> pair._1() == p);
        if (proposerCapacities.remove(p) != null || hadRows) {
          transaction.removeProposer(p);
        }
      } else if (kind == 9) {
        boolean hadRows = rows.keySet().removeIf(pair -> pair._2().equals(r));
        if (receiverCapacities.remove(r) != null || hadRows) {
          transaction.removeReceiver(r);
        }
      } else if (kind < 18 && rows.remove(Tuple.of(p, r)) != null) {
        transaction.remove(p, r);
      } else {
        transaction.put(put(p, r));
      }
    }

    Market<Integer, String> market() {
      return Market.of(rows.values())
          .withProposerCapacities(proposerCapacities)
          .withReceiverCapacities(receiverCapacities);
    }
  }

  @Property(tries = 300, seed = "1")
  void theLiveMatchingEqualsTheReferenceAfterEveryCommit(@ForAll long seed, @ForAll Side side) {
    Model model = new Model(seed);
    LiveMatching<Integer, String> live = model.market().live(side);
    ZSet<Row<Integer, String>> total = ZSet.ofAll(live.matching());
    for (int commit = 0; commit < 40; commit++) {
      Transaction<Integer, String> transaction = live.transaction();
      for (int edits = commit % 4 == 0 ? model.random.nextInt(12) : 1; edits > 0; edits--) {
        model.edit(transaction);
      }
      total = total.plus(transaction.commit());
      ZSet<Row<Integer, String>> expected =
          ZSet.ofAll(new ReferenceMatching<>(model.market().contracts(), side).solve());
      assertThat(total).isEqualTo(expected);
      assertThat(ZSet.ofAll(live.matching())).isEqualTo(expected);
    }
    assertThat(live.market().rows()).containsExactlyInAnyOrderElementsOf(model.rows.values());
    assertThat(live.market().solve(side)).isEqualTo(live.matching());
  }

  @Property(tries = 500, seed = "1")
  void everyStrategyEqualsTheReference(@ForAll long seed, @ForAll Side side) {
    Market<Integer, String> market = new Model(seed).market();
    List<Row<Integer, String>> expected =
        new ReferenceMatching<>(market.contracts(), side)
            .solve()
            .toList()
            .sortBy(Row::pair)
            .asJava();
    for (Strategy strategy : Strategy.values()) {
      Matching<Integer, String> matching = market.solve(Solver.bestFor(side).forcing(strategy));
      assertThat(matching.rows()).isEqualTo(expected);
      assertThat(Stability.check(market, matching).isStable()).isTrue();
    }
  }

  @Test
  void manyOfTheseMarketsHaveSeveralStableMatchings() {
    assertThat(
            LongStream.range(0, 200)
                .mapToObj(seed -> new Model(seed).market())
                .filter(
                    market -> !market.solve(Side.PROPOSERS).equals(market.solve(Side.RECEIVERS)))
                .count())
        .isGreaterThan(60);
  }
}
