package io.lawful.joins;

/** What the planner knows about the rows that an operator outputs. */
public enum StreamProperty {
  /** All rows come in one order: that of their source. */
  ORDERED,
  /** Each key's rows come in a set order, which an operation that is not commutative needs. */
  ORDERED_BY_KEY,
  /** Each key's rows come together, so an aggregate need keep nothing between batches. */
  BATCHED,
  /** Each key's rows are in the partition of that key, so they need no shuffle. */
  PARTITIONED,
  /** The key determines the value, so the rows are totals already. */
  UNIQUE_KEY,
  /** All rows have one key, so an aggregate needs no index. */
  ONE_KEY,
  /** The rows come as changes over time. Otherwise they are a total, which is computed once. */
  CHANGES,
  /** No row is ever retracted. */
  MONOTONE,
  /** The rows are known to end. */
  BOUNDED,
  /** A row may be delivered more than once. */
  DUPLICATES
}
