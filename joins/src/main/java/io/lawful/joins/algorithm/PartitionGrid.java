package io.lawful.joins.algorithm;

import io.lawful.joins.JoinSide;
import java.io.Serializable;
import java.util.function.IntConsumer;

/**
 * The cells of one key. A left row goes to one line of the grid and a right row to one column, so
 * they meet once.
 *
 * @param first the cell where it starts; it wraps round, and has at most {@code cells} cells
 */
record PartitionGrid(int first, int leftParts, int rightParts, int cells) implements Serializable {
  /** A grid of about this shape that fits. */
  static PartitionGrid fit(int first, long leftParts, long rightParts, int cells) {
    double shrink = Math.min(1, Math.sqrt(cells / ((double) leftParts * (double) rightParts)));
    int left = (int) Math.max(1, Math.min(cells, (double) leftParts * shrink));
    int right = (int) Math.max(1, Math.min(cells / left, (long) ((double) rightParts * shrink)));
    return new PartitionGrid(first % cells, left, right, cells);
  }

  void route(JoinSide side, JoinRow row, IntConsumer to) {
    boolean left = side == JoinSide.LEFT;
    int parts = left ? leftParts : rightParts;
    int own = parts == 1 ? 0 : row.salt(parts);
    for (int other = 0; other < (left ? rightParts : leftParts); other++) {
      to.accept((first + (left ? own * rightParts + other : other * rightParts + own)) % cells);
    }
  }
}
