package io.lawful.benchmarks;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.HashMap;
import java.util.Map;
import org.checkerframework.checker.nullness.qual.NonNull;

/** Plain single-threaded Java for this one query, with no rollback and no change feed. */
final class HashMapSalesView<K extends @NonNull Object> implements SalesView {
  private final SalesWorkload<K> workload;
  private final Map<K, Customer> customers = new HashMap<>();
  private final Map<Long, long[]> totalsByRegion = new HashMap<>();

  private record Customer(long region, LongArrayList amounts) {}

  HashMapSalesView(SalesWorkload<K> workload) {
    this.workload = workload;
    for (int customer = 0; customer < SalesWorkload.CUSTOMER_COUNT; customer++) {
      customers.put(
          workload.customers.get(customer),
          new Customer(workload.regions[customer], new LongArrayList(4)));
    }
  }

  HashMapSalesView<K> load() {
    for (int sale = 0; sale < SalesWorkload.SALE_COUNT; sale++) {
      apply(true, sale, workload.buyers[sale], workload.amounts[sale]);
    }
    return this;
  }

  private void apply(boolean isInsert, int sale, int buyer, long amount) {
    Customer customer = customers.get(workload.customers.get(buyer));
    if (customer == null
        || !(isInsert ? customer.amounts.add(amount) : customer.amounts.rem(amount))) {
      throw new IllegalStateException("Sale " + sale + " is absent");
    }
    totalsByRegion.computeIfAbsent(customer.region, _ -> new long[1])[0] +=
        isInsert ? amount : -amount;
  }

  @Override
  public Object commit(int changeCount) {
    workload.generateChanges(changeCount, this::apply);
    return totalsByRegion;
  }

  @Override
  public long computeChecksum() {
    return totalsByRegion.entrySet().stream()
        .mapToLong(total -> total.getKey() * total.getValue()[0])
        .sum();
  }
}
