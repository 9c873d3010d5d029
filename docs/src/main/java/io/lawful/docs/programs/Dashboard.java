package io.lawful.docs.programs;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.plan.Workload;
import io.lawful.joins.Input;
import io.lawful.joins.Live;
import io.lawful.joins.Table;
import java.io.Serializable;
import java.util.Map;
import java.util.TreeMap;

/** Sales by region, kept current as orders and customers change. */
public final class Dashboard {
  private Dashboard() {}

  // quote dashboard
  record Order(int customer, long cents) {}

  record Sale(String region, long cents) {}

  record Sales(long orders, long cents) implements Serializable {}

  // A group, so a cancelled order is subtracted.
  static final AbelianGroup<Sales> SUM =
      AbelianGroup.of(
          new Sales(0, 0),
          (a, b) -> new Sales(a.orders() + b.orders(), a.cents() + b.cents()),
          a -> new Sales(-a.orders(), -a.cents()));

  public static void main(String[] args) {
    Input<Integer, Order> orders = Input.keyed("orders");
    Input<Integer, String> regions =
        Input.keyed("regions", Table.of(Map.of(1, "north", 2, "south")));

    Table<String, Long> cents =
        orders
            .rekey((id, order) -> order.customer())
            .join(regions, (order, region) -> new Sale(region, order.cents()))
            .rekey((customer, sale) -> sale.region())
            .map(Sale::cents);
    Live<String, String> dashboard =
        cents
            .map(amount -> new Sales(1, amount))
            .aggregate(SUM)
            .join(
                cents.aggregate(Integers.longMax()),
                (sales, largest) -> sales + ", largest " + largest)
            .live(Workload.insertsAndDeletes());

    dashboard
        .transaction()
        .put(orders, 100, new Order(1, 1_200))
        .put(orders, 101, new Order(1, 4_500))
        .put(orders, 102, new Order(2, 800))
        .commit();
    System.out.println(new TreeMap<>(dashboard.snapshot().toJavaMap()));

    dashboard.transaction().remove(orders, 101).commit();
    System.out.println(dashboard.get("north").single());

    dashboard.transaction().put(regions, 2, "north").commit();
    System.out.println(dashboard.snapshot().toJavaMap());
  }
  // end quote
}
