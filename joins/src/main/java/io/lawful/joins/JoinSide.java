package io.lawful.joins;

/** One of a join's two inputs. */
public enum JoinSide {
  /** The table whose method was called. */
  LEFT,
  /** Its argument. */
  RIGHT;

  /** The other side. */
  public JoinSide other() {
    return this == LEFT ? RIGHT : LEFT;
  }
}
