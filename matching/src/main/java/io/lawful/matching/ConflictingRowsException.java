package io.lawful.matching;

import io.vavr.Tuple2;

/** Two rows give one pair different preferences. */
public final class ConflictingRowsException extends IllegalArgumentException {
  private final int firstIndex;
  private final int secondIndex;
  private final Tuple2<?, ?> pair;

  ConflictingRowsException(int firstIndex, int secondIndex, Tuple2<?, ?> pair) {
    super(
        "The rows at indexes "
            + firstIndex
            + " and "
            + secondIndex
            + " give "
            + pair
            + " different preferences");
    this.firstIndex = firstIndex;
    this.secondIndex = secondIndex;
    this.pair = pair;
  }

  /** The earlier row's position in the input, from 0. */
  public int firstIndex() {
    return firstIndex;
  }

  /** The later row's position in the input, from 0. */
  public int secondIndex() {
    return secondIndex;
  }

  /** The proposer and the receiver. */
  public Tuple2<?, ?> pair() {
    return pair;
  }
}
