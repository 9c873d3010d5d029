package io.lawful.joins;

import io.vavr.collection.List;

/**
 * A table's rows, and what it took to compute them.
 *
 * @param steps the joins, aggregates and sorts, in the order in which they ran
 * @param explanation the plan, with each operator's row count
 */
public record Run<K, V>(Table<K, V> result, List<Step> steps, Explanation explanation) {
  /**
   * One operator that shuffles rows.
   *
   * @param description the operator and, for a join, the algorithm that was chosen and why
   * @param rowsShuffled rows sent from one task to another, counting each copy
   * @param largestCell the most rows that were in one partition
   */
  public record Step(String description, long rowsShuffled, long largestCell) {
    @Override
    public String toString() {
      return description
          + "; "
          + rowsShuffled
          + " rows shuffled, "
          + largestCell
          + " in the largest cell";
    }
  }

  /** The rows shuffled by all operators. */
  public long rowsShuffled() {
    return steps.map(Step::rowsShuffled).sum().longValue();
  }

  /** The largest cell of any operator. */
  public long largestCell() {
    return steps.map(Step::largestCell).max().getOrElse(0L);
  }

  @Override
  public String toString() {
    return steps.mkString("\n");
  }
}
