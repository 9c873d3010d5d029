package io.lawful.benchmarks;

import io.lawful.matching.Market;
import io.lawful.matching.Row;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A seeded market as columns of ids. Its rows are grouped by proposer, in no order of preference,
 * until shuffled.
 */
final class RandomMarket {
  final int[] proposers;
  final int[] proposerPrefs;
  final int[] receivers;
  final int[] receiverPrefs;
  final int[] proposerCapacities;
  final int[] receiverCapacities;
  final String[] proposerNames;
  final String[] receiverNames;
  private final SplittableRandom random;

  RandomMarket(Shape shape, long seed) {
    random = new SplittableRandom(seed);
    int size = shape.proposers * shape.choices;
    proposers = new int[size];
    proposerPrefs = new int[size];
    receivers = new int[size];
    receiverPrefs = new int[size];
    proposerCapacities = IntStream.range(0, shape.proposers).map(id -> 1).toArray();
    receiverCapacities = IntStream.range(0, shape.receivers).map(id -> shape.seats).toArray();
    proposerNames = names("p", shape.proposers);
    receiverNames = names("r", shape.receivers);
    double[] proposerMerit = random.doubles(shape.proposers).toArray();
    double[] receiverMerit = random.doubles(shape.receivers).toArray();
    int[] deck = IntStream.range(0, shape.receivers).toArray();
    for (int row = 0; row < size; row++) {
      int choice = row % shape.choices;
      IntArrays.swap(deck, choice, random.nextInt(choice, deck.length));
      proposers[row] = row / shape.choices;
      receivers[row] = deck[choice];
      proposerPrefs[row] = pref(shape, receiverMerit[receivers[row]], random);
      receiverPrefs[row] = pref(shape, proposerMerit[proposers[row]], random);
    }
  }

  private static int pref(Shape shape, double merit, SplittableRandom random) {
    return 1
        + (int)
            (Shape.LEVELS
                * (shape.agreement * merit + (1 - shape.agreement) * random.nextDouble()));
  }

  private static String[] names(String prefix, int count) {
    return IntStream.range(0, count).mapToObj(id -> prefix + id).toArray(String[]::new);
  }

  RandomMarket shuffled() {
    int[][] columns = {proposers, proposerPrefs, receivers, receiverPrefs};
    for (int row = size() - 1; row > 0; row--) {
      int other = random.nextInt(row + 1);
      for (int[] column : columns) {
        IntArrays.swap(column, row, other);
      }
    }
    return this;
  }

  int size() {
    return proposers.length;
  }

  Market<Integer, Integer> byIds() {
    return Market.ofIds(
        proposers, proposerPrefs, receivers, receiverPrefs, proposerCapacities, receiverCapacities);
  }

  Market<String, String> byNames() {
    Map<String, Integer> seats = new HashMap<>();
    for (int id = 0; id < receiverNames.length; id++) {
      seats.put(receiverNames[id], receiverCapacities[id]);
    }
    return Market.of(io.vavr.collection.Iterator.range(0, size()).map(this::row))
        .withReceiverCapacities(seats);
  }

  Row<String, String> row(int row) {
    return new Row<>(
        proposerNames[proposers[row]],
        proposerPrefs[row],
        receiverNames[receivers[row]],
        receiverPrefs[row]);
  }
}
