package io.lawful.benchmarks;

import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.plan.Workload;
import io.lawful.joins.ChangeSet;
import io.lawful.joins.Circuit;
import io.lawful.joins.CircuitTransaction;
import io.lawful.joins.Input;
import io.lawful.joins.Live;
import io.lawful.joins.Table;
import io.lawful.joins.Transaction;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.checkerframework.checker.nullness.qual.NonNull;

/**
 * Lawful's: some circuits, each with some views of one join, which group the regions differently.
 */
final class CircuitSalesView<K extends @NonNull Object> implements SalesView {
  private final SalesWorkload<K> workload;
  private final Input<K, Long> sales;
  private final List<Table<Long, Long>> views;
  private List<Circuit> circuits;
  private List<Live<Long, Long>> liveViews;

  CircuitSalesView(SalesWorkload<K> workload, int circuitCount, int viewsPerCircuit) {
    this.workload = workload;
    sales =
        Input.of(
            "sales",
            Table.of(
                listIndexes(SalesWorkload.SALE_COUNT),
                sale -> workload.customers.get(workload.buyers[sale]),
                sale -> workload.amounts[sale]));
    Input<K, Long> regions =
        Input.keyed(
            "customers",
            Table.of(
                listIndexes(SalesWorkload.CUSTOMER_COUNT),
                workload.customers::get,
                customer -> workload.regions[customer]));
    Table<K, Tuple2<Long, Long>> joined = sales.join(regions, Tuple::of);
    List<Table<Long, Long>> tables =
        IntStream.range(0, circuitCount * viewsPerCircuit)
            .mapToObj(view ->
                joined
                    .rekey((_, sale) -> sale._2() / (view + 1))
                    .map(Tuple2::_1)
                    .aggregate(Integers.longSum()))
            .toList();
    views = tables;
    List<Circuit> created =
        IntStream.range(0, circuitCount)
            .mapToObj(circuit ->
                Circuit.of(
                    Workload.insertsAndDeletes(),
                    tables
                        .subList(circuit * viewsPerCircuit, (circuit + 1) * viewsPerCircuit)
                        .toArray(Table<?, ?>[]::new)))
            .toList();
    circuits = created;
    liveViews =
        IntStream.range(0, tables.size())
            .mapToObj(view -> created.get(view / viewsPerCircuit).getView(tables.get(view)))
            .toList();
  }

  /** Leaves the tables and their initial rows reachable. */
  void releaseCircuits() {
    circuits = List.of();
    liveViews = List.of();
  }

  private static List<Integer> listIndexes(int count) {
    return IntStream.range(0, count).boxed().toList();
  }

  /** With one view, the commit also returns its change. */
  @Override
  public Object commit(int changeCount) {
    if (views.size() == 1) {
      Transaction<Long, Long> transaction = liveViews.getFirst().transaction();
      workload.generateChanges(
          changeCount,
          (isInsert, _, buyer, amount) -> addChange(transaction, isInsert, buyer, amount));
      return transaction.commit();
    }
    CircuitTransaction[] transactions = new CircuitTransaction[circuits.size()];
    Arrays.setAll(transactions, circuit -> circuits.get(circuit).transaction());
    workload.generateChanges(
        changeCount,
        (isInsert, _, buyer, amount) -> {
          for (CircuitTransaction transaction : transactions) {
            addChange(transaction, isInsert, buyer, amount);
          }
        });
    for (CircuitTransaction transaction : transactions) {
      transaction.commit();
    }
    return transactions;
  }

  private void addChange(ChangeSet<?> transaction, boolean isInsert, int buyer, long amount) {
    if (isInsert) {
      transaction.insert(sales, workload.customers.get(buyer), amount);
    } else {
      transaction.delete(sales, workload.customers.get(buyer), amount);
    }
  }

  @Override
  public long computeChecksum() {
    return liveViews.stream()
        .mapToLong(view ->
            view.snapshot()
                .mapWithKey((region, total) -> region * total)
                .total(Integers.longSum())
                .get())
        .sum();
  }
}
