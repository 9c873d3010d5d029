package io.lawful.joins.internal.runtime;

import io.lawful.joins.internal.data.MaterializedRows;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;

/**
 * What one partition sends to one partition.
 *
 * @param uniqueRows the rows that go nowhere else
 * @param replicatedRows the rows that go to other partitions too
 */
record ShuffleBlock(int sender, MaterializedRows uniqueRows, MaterializedRows replicatedRows)
    implements Serializable {
  /**
   * Concatenates {@code blocks} in order of sender, not of arrival. That preserves the order of
   * each key's rows, and gives a recomputed task the same input as its first attempt.
   */
  static ShuffleBlock merge(List<ShuffleBlock> blocks) {
    List<ShuffleBlock> all =
        blocks.stream().sorted(Comparator.comparingInt(ShuffleBlock::sender)).toList();
    return new ShuffleBlock(
        0,
        MaterializedRows.concat(all.stream().map(ShuffleBlock::uniqueRows).toList()),
        MaterializedRows.concat(all.stream().map(ShuffleBlock::replicatedRows).toList()));
  }
}
