package io.lawful.matching;

/** One side of a market. */
public enum Side {
  /** The side named first in each row. */
  PROPOSERS,
  /** The side named second in each row. */
  RECEIVERS;

  /** The other side. */
  public Side other() {
    return this == PROPOSERS ? RECEIVERS : PROPOSERS;
  }
}
