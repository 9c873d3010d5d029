package io.lawful.joins.algorithm;

import java.io.Serializable;
import java.util.function.IntConsumer;

/** Where the rows of one side go. */
public sealed interface Route extends Serializable {
  /** Each row to the one cell of its key. Rows that are there already do not move. */
  static Route byKey() {
    return Fixed.BY_KEY;
  }

  /**
   * Every row to every cell. If its unmatched rows are output, the cells' results are kept until
   * those are known.
   */
  static Route everywhere() {
    return Fixed.EVERYWHERE;
  }

  /** No row moves, and each partition is a cell. The other side must go {@link #everywhere}. */
  static Route stay() {
    return Fixed.STAY;
  }

  /**
   * Each row to the cells that a function names. The function is broadcast, with the summaries that
   * it captures.
   */
  static Route each(Router router) {
    return new Each(router);
  }

  /** Routes one row. */
  @FunctionalInterface
  interface Router extends Serializable {
    /** Names each of a row's cells once. */
    void route(JoinRow row, IntConsumer cells);
  }

  /** The routes that do not depend on the row. */
  enum Fixed implements Route {
    BY_KEY,
    EVERYWHERE,
    STAY
  }

  /** See {@link #each}. */
  record Each(Router router) implements Route {}
}
