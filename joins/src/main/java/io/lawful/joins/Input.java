package io.lawful.joins;

import io.lawful.joins.internal.plan.LogicalOperator;
import io.lawful.joins.internal.plan.PlanNode;
import java.util.Objects;

/**
 * A table that {@link Transaction}s change once a result built on it is {@linkplain #live live}.
 * Run once, it has only its initial rows.
 */
public final class Input<K, V> extends Table<K, V> {
  private Input(String name, boolean keyed, Table<K, V> initialRows) {
    super(
        PlanNode.of(
            CallSites.findOrigin(),
            new LogicalOperator.Input(Objects.requireNonNull(name, "name"), keyed, new Object()),
            initialRows.node),
        initialRows.options);
    if (initialRows.node.listNodes().stream()
            .anyMatch(node -> node.operator instanceof LogicalOperator.Input)
        || !initialRows.node.freeVariables.isEmpty()) {
      throw new IllegalArgumentException(
          "The initial rows of input "
              + name
              + " cannot depend on another input, or on a recursion's result so far");
    }
  }

  /** An empty multiset of rows, which takes inserts and deletes. */
  public static <K, V> Input<K, V> of(String name) {
    return of(name, Table.empty());
  }

  /** A multiset that starts with these rows, which is much quicker than inserting them. */
  public static <K, V> Input<K, V> of(String name, Table<K, V> initialRows) {
    return new Input<>(name, false, initialRows);
  }

  /** An empty map, which takes puts and removals by key. */
  public static <K, V> Input<K, V> keyed(String name) {
    return keyed(name, Table.empty());
  }

  /** A map that starts with these rows, no two of which may have one key. */
  public static <K, V> Input<K, V> keyed(String name, Table<K, V> initialRows) {
    return new Input<>(name, true, initialRows.withUniqueKeys("input " + name));
  }
}
