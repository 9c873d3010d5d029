package io.lawful.joins.internal.data;

/** Assigns keys to the fixed partitions of a circuit's state. */
public final class KeyPartitioner {
  static final int PARTITION_BITS = 4;
  public static final int PARTITION_COUNT = 1 << PARTITION_BITS;

  private KeyPartitioner() {}

  /** Receives the rows of one partition, in their order. */
  @FunctionalInterface
  public interface RowsConsumer {
    void accept(int partition, int[] rows, int from, int to);
  }

  /**
   * Within a partition, a hash's high bits determine its low ones. So consecutive keys still fit a
   * {@link DirectAddressTable}.
   */
  public static int getPartition(Column keys, int row) {
    long hash = keys.codes[row];
    return (int) (hash + KeyHashing.selectPartition(hash >>> PARTITION_BITS, PARTITION_COUNT))
        & (PARTITION_COUNT - 1);
  }

  /** The partition of all keys of a column that is not empty, or -1 if they have several. */
  public static int findCommonPartition(Column keys) {
    int partition = getPartition(keys, 0);
    for (int row = 1; row < keys.size(); row++) {
      if (getPartition(keys, row) != partition) {
        return -1;
      }
    }
    return partition;
  }

  /** A stable counting sort by partition. Skips the empty partitions. */
  public static void groupByPartition(Column keys, RowsConsumer consumer) {
    byte[] partitions = new byte[keys.size()];
    int[] ends = new int[PARTITION_COUNT + 1];
    for (int row = 0; row < partitions.length; row++) {
      partitions[row] = (byte) getPartition(keys, row);
      ends[partitions[row] + 1]++;
    }
    for (int partition = 1; partition < PARTITION_COUNT; partition++) {
      ends[partition] += ends[partition - 1];
    }
    int[] rows = new int[partitions.length];
    for (int row = 0; row < rows.length; row++) {
      rows[ends[partitions[row]]++] = row;
    }
    for (int partition = 0, from = 0; partition < PARTITION_COUNT; from = ends[partition++]) {
      if (from < ends[partition]) {
        consumer.accept(partition, rows, from, ends[partition]);
      }
    }
  }
}
