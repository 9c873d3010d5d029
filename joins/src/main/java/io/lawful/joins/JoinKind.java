package io.lawful.joins;

/** Which rows a join outputs. A cogroup is an outer join of groups. */
public enum JoinKind {
  /** Each pair of rows with equal keys. */
  INNER,
  /** Those, and each left row with no match. */
  LEFT,
  /** Those, and each right row with no match. */
  RIGHT,
  /** Those, and each row of either side with no match. */
  OUTER,
  /** Each left row that has a match, once. */
  SEMI,
  /** Each left row with no match. */
  ANTI;

  /** Whether it outputs pairs of rows. */
  public boolean emitsPairs() {
    return this != SEMI && this != ANTI;
  }

  /** Whether a side's rows are output when they have no match. */
  public boolean keepsUnmatched(JoinSide side) {
    return this == OUTER || (side == JoinSide.LEFT ? this == LEFT || this == ANTI : this == RIGHT);
  }

  /** Whether a side's rows may be sent to several cells without knowing if they have matches. */
  public boolean canReplicateSide(JoinSide side) {
    return !keepsUnmatched(side) && (side == JoinSide.RIGHT || emitsPairs());
  }
}
