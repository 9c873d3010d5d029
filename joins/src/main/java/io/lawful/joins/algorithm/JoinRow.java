package io.lawful.joins.algorithm;

import io.lawful.joins.Key;

/** A row, as an algorithm sees it. */
public interface JoinRow {
  /** Its key. */
  Key<?> key();

  /** {@link Key#hash} of its key, at no cost. */
  long hash();

  /** The cell, out of this many, where {@link Route#byKey} sends it. */
  int cell(int cells);

  /**
   * A number below the bound that spreads one key's rows, even equal ones, and spreads them alike
   * when a task is run again on reordered input. It is for routing only, and each call may give
   * another number. Values that are not made of numbers, strings, enums, records and lists are
   * spread by their partition alone.
   */
  int salt(int bound);
}
