package io.lawful.joins.internal.state;

/** One partition of an operator's state. */
public interface State {
  /** The number of rows or groups that it stores. */
  long getStateSize();
}
