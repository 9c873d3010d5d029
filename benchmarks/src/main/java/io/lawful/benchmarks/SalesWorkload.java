package io.lawful.benchmarks;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.checkerframework.checker.nullness.qual.NonNull;

/**
 * 1M sales of 200,000 customers in 100 regions, and an endless history that replaces each sale in
 * turn.
 */
final class SalesWorkload<K extends @NonNull Object> {
  static final int SALE_COUNT = 1_000_000;
  static final int CUSTOMER_COUNT = 200_000;
  private static final int REGION_COUNT = 100;

  final List<K> customers;
  final long[] regions;
  final int[] buyers;
  final long[] amounts;
  private final SplittableRandom random;
  private long changeCount;

  /**
   * Receives one change. {@code sale} is the position of the sale, and {@code buyer} that of its
   * customer.
   */
  interface ChangeConsumer {
    void accept(boolean isInsert, int sale, int buyer, long amount);
  }

  SalesWorkload(IntFunction<K> createCustomerKey, long seed) {
    random = new SplittableRandom(seed);
    customers = IntStream.range(0, CUSTOMER_COUNT).mapToObj(createCustomerKey).toList();
    regions = random.longs(CUSTOMER_COUNT, 0, REGION_COUNT).toArray();
    buyers = random.ints(SALE_COUNT, 0, CUSTOMER_COUNT).toArray();
    amounts = random.longs(SALE_COUNT, 1, 100_000).toArray();
  }

  /** The next changes: alternately a delete, and the insert of a random customer's sale. */
  void generateChanges(int count, ChangeConsumer consumer) {
    for (int index = 0; index < count; index++, changeCount++) {
      int sale = (int) (changeCount / 2 % SALE_COUNT);
      boolean isInsert = changeCount % 2 == 1;
      if (isInsert) {
        buyers[sale] = random.nextInt(CUSTOMER_COUNT);
        amounts[sale] = random.nextLong(1, 100_000);
      }
      consumer.accept(isInsert, sale, buyers[sale], amounts[sale]);
    }
  }
}
