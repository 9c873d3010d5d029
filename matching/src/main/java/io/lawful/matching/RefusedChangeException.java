package io.lawful.matching;

/** A transaction removes something that is not there. None of its changes were made. */
public final class RefusedChangeException extends IllegalArgumentException {
  private final int index;

  RefusedChangeException(int index, String message) {
    super(message);
    this.index = index;
  }

  /** The change's position in its transaction, from 0. */
  public int index() {
    return index;
  }
}
