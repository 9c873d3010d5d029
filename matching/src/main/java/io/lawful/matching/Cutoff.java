package io.lawful.matching;

import io.vavr.control.Option;

/**
 * The state of one constraint of a receiver.
 *
 * @param group the category or group of a reserve or a maximum
 * @param lastAdmitted the row that an applicant must beat; none while seats are free
 */
public record Cutoff<T>(
    Kind kind, Option<Object> group, int seatCount, int admittedCount, Option<T> lastAdmitted) {
  /** The kind of constraint. */
  public enum Kind {
    /** All seats. The last admitted is the worst row that has no reserved seat. */
    CAPACITY,
    /** The seats reserved for a category. */
    RESERVE,
    /** The maximum for a category or group. */
    MAXIMUM
  }
}
