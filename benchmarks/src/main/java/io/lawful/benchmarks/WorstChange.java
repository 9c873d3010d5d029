package io.lawful.benchmarks;

import io.lawful.matching.LiveMatching;
import io.lawful.matching.Market;
import io.lawful.matching.Row;
import io.lawful.matching.Transaction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;

/** Looks for the slowest single change among those most likely to move every pair. */
final class WorstChange {
  private static final int PAIRS = 60;
  private static final int WARM_UP_ROUNDS = 2;
  private static final int ROUNDS = 3;

  private WorstChange() {}

  /** The largest, over the changes, of a change's median time. */
  static double seconds(RandomMarket random, long seed) throws Exception {
    Market<String, String> market = random.byNames();
    LiveMatching<String, String> live = market.live();
    List<UnaryOperator<Transaction<String, String>>> changes = changes(market, seed);
    double[][] times = new double[changes.size()][ROUNDS];
    for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
      for (int i = 0; i < times.length; i++) {
        UnaryOperator<Transaction<String, String>> change = changes.get(i);
        times[i][round % ROUNDS] = Bench.once(() -> change.apply(live.transaction()).commit());
      }
    }
    Bench.requireEqual("worst change", live.matching(), market.solve());
    return Arrays.stream(times).mapToDouble(Bench::median).max().orElseThrow();
  }

  /** Each change is followed by the one that undoes it. */
  private static List<UnaryOperator<Transaction<String, String>>> changes(
      Market<String, String> market, long seed) {
    List<Row<String, String>> matched = new ArrayList<>(market.solve().rows());
    matched.sort(Comparator.comparingDouble(Row::receiverPref));
    // The most and the least wanted, and a random few between them.
    Collections.shuffle(matched.subList(5, matched.size() - 5), new Random(seed));
    Collections.rotate(matched, 5);
    List<UnaryOperator<Transaction<String, String>>> changes = new ArrayList<>();
    for (Row<String, String> row : matched.subList(0, PAIRS)) {
      changes.add(next -> next.remove(row.proposer(), row.receiver()));
      changes.add(next -> next.put(row));
      changes.add(next -> next.put(row.proposer(), Shape.LEVELS + 1, row.receiver(), 0));
      changes.add(next -> next.put(row));
      for (int capacity : new int[] {0, 1, 2, 1}) {
        changes.add(next -> next.proposerCapacity(row.proposer(), capacity));
      }
      for (int capacity : new int[] {0, 1, 2, 1}) {
        changes.add(next -> next.receiverCapacity(row.receiver(), capacity));
      }
    }
    return changes;
  }
}
