package io.lawful.matching;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Seeded markets for tests. */
final class Markets {
  private Markets() {}

  static Market<Integer, Integer> random(
      long seed,
      int proposers,
      int receivers,
      int choices,
      int levels,
      int proposerSeats,
      int receiverSeats) {
    Random random = new Random(seed);
    List<Row<Integer, Integer>> rows = new ArrayList<>();
    for (int p = 0; p < proposers; p++) {
      for (int r : random.ints(0, receivers).distinct().limit(choices).toArray()) {
        rows.add(
            new Row<>(p, r % 7 * levels / 7.0 + random.nextInt(levels), r, random.nextInt(levels)));
      }
    }
    Collections.shuffle(rows, random);
    return Market.of(rows)
        .withProposerCapacities(capacities(random, proposers, proposerSeats))
        .withReceiverCapacities(capacities(random, receivers, receiverSeats));
  }

  private static Map<Integer, Integer> capacities(Random random, int count, int most) {
    return IntStream.range(0, count)
        .boxed()
        .collect(
            Collectors.toMap(
                id -> id, id -> random.nextInt(4) > 0 ? most : random.nextInt(most + 1)));
  }
}
