package io.lawful.joins.algorithm;

/** The built-in join algorithms. */
public final class JoinAlgorithms {
  private JoinAlgorithms() {}

  /**
   * The default, which picks one of the others from the sides' sizes and a sketch of their keys.
   */
  public static JoinAlgorithm automatic() {
    return new AutomaticJoin();
  }

  /** Sends each row to the cell of its key. It handles every kind. */
  public static JoinAlgorithm hash() {
    return inputs -> new Routes("hash join", Route.byKey(), Route.byKey());
  }

  /**
   * Copies one side to each partition of the other: that whose unmatched rows are not output, or
   * else the smaller.
   */
  public static JoinAlgorithm broadcast() {
    return new BroadcastJoin();
  }

  /**
   * Spreads every key over a grid of cells: its left rows over {@code leftParts}, each of which
   * needs a copy of its right rows, and likewise the other way. It rejects a kind under which a
   * side to copy may not be copied.
   */
  public static JoinAlgorithm block(int leftParts, int rightParts) {
    return new BlockJoin(leftParts, rightParts);
  }

  /**
   * Drops the rows of the larger side that a Bloom filter of the smaller rules out. The filter is
   * sized for the rows that there are, and passes under 1% falsely. It handles every kind.
   */
  public static JoinAlgorithm bloom() {
    return new BloomJoin();
  }

  /**
   * Gives a grid only to the keys that a sample shows to be frequent, on either side or both. It
   * handles every kind.
   */
  public static JoinAlgorithm sketch() {
    return new SketchJoin();
  }
}
