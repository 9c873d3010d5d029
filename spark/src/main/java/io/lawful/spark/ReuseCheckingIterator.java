package io.lawful.spark;

import io.vavr.Tuple2;
import java.util.Arrays;
import java.util.Iterator;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Fails if reading later rows modifies the first one, which shows that the source reuses an object
 * that {@link RecordCopier} cannot copy.
 */
final class ReuseCheckingIterator<K, V> implements Iterator<Tuple2<K, V>> {
  private final Iterator<Tuple2<K, V>> rows;
  private Object @Nullable [] firstRow;
  private int firstRowHash;
  private long rowCount;

  ReuseCheckingIterator(Iterator<Tuple2<K, V>> rows) {
    this.rows = rows;
  }

  @Override
  public boolean hasNext() {
    boolean hasNext = rows.hasNext();
    if (!hasNext) {
      requireFirstRowUnchanged();
    }
    return hasNext;
  }

  @Override
  public Tuple2<K, V> next() {
    Tuple2<K, V> row = rows.next();
    rowCount++;
    if (rowCount == 1) {
      firstRow = new Object[] {row._1(), row._2()};
      firstRowHash = Arrays.deepHashCode(firstRow);
    } else if (Long.bitCount(rowCount) == 1) {
      // Checking at powers of two keeps the cost logarithmic in the number of rows.
      requireFirstRowUnchanged();
    }
    return row;
  }

  private void requireFirstRowUnchanged() {
    if (rowCount > 1 && Arrays.deepHashCode(firstRow) != firstRowHash) {
      throw new IllegalStateException(
          "The RDD reuses a mutable object: reading later records changed the first row to "
              + Arrays.deepToString(firstRow)
              + "; return copies or immutable values from the key and value functions");
    }
  }
}
