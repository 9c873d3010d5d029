package io.lawful.matching;

import io.vavr.control.Option;
import java.math.BigDecimal;

/**
 * Why someone did not get a partner whom it would have taken.
 *
 * @param pref how it ranked that partner
 * @param rankThere how the partner ranked it, if at all
 * @param cutoff how the partner ranked the last one admitted under the constraint that bound, if
 *     there is one
 * @param group the category or group whose maximum bound, if one did
 */
public record Refusal<T>(
    T partner,
    double pref,
    Cause cause,
    Option<Double> rankThere,
    Option<Double> cutoff,
    Option<Object> group) {
  /** The constraint that bound. */
  public enum Cause {
    /** The partner's seats went to those whom it ranks higher, or it has none. */
    CAPACITY,
    /** A maximum for its category or group was reached. */
    QUOTA,
    /** Someone whom the partner ranks lower has a reserved seat. */
    RESERVE,
    /** The last one admitted has the same rank, and won the tie. */
    TIE,
    /** The partner does not accept it. */
    NOT_LISTED,
    /** The partner's rule is not a stock one, and gives no reason. */
    RULE,
    /** None did: the partner would take it, so the matching is not stable. */
    NONE
  }

  /** How far its rank there is behind the cutoff. */
  public Option<Double> distance() {
    return rankThere.flatMap(rank ->
        cutoff.map(
            last -> BigDecimal.valueOf(rank).subtract(BigDecimal.valueOf(last)).doubleValue()));
  }
}
