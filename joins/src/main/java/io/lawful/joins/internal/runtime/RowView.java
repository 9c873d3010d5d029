package io.lawful.joins.internal.runtime;

import io.lawful.joins.Key;
import io.lawful.joins.algorithm.JoinRow;
import io.lawful.joins.internal.data.Fingerprints;
import io.lawful.joins.internal.data.KeyHashing;
import io.lawful.joins.internal.data.KeyIndex;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A row of a batch, as a join algorithm sees it. */
record RowView(RowBatch batch, int row, Salts salts) implements JoinRow {
  /**
   * Counts one partition's equal rows. They get the same salts in any order, and it does not matter
   * which gets which.
   */
  static final class Salts {
    private final int partition;
    private final KeyIndex keys = new KeyIndex();
    private final Long2IntOpenHashMap seen = new Long2IntOpenHashMap(0);

    Salts(int partition) {
      this.partition = partition;
    }
  }

  /** Every row, without copying any. */
  static List<JoinRow> all(MaterializedRows rows) {
    Salts salts = new Salts(0);
    List<RowBatch> batches = rows.batches();
    int[] starts = new int[batches.size() + 1];
    for (int i = 0; i < batches.size(); i++) {
      starts[i + 1] = Math.addExact(starts[i], batches.get(i).size());
    }
    return new AbstractList<>() {
      @Override
      public JoinRow get(int row) {
        int found = Arrays.binarySearch(starts, Objects.checkIndex(row, size()));
        int batch = found < 0 ? -found - 2 : found;
        return new RowView(batches.get(batch), row - starts[batch], salts);
      }

      @Override
      public int size() {
        return starts[batches.size()];
      }
    };
  }

  @Override
  public Key<?> key() {
    return new Key<>(batch.keys().get(row));
  }

  @Override
  public long hash() {
    return KeyHashing.mix(batch.keys().getHash(row));
  }

  @Override
  public int cell(int cells) {
    return KeyHashing.selectPartition(batch.keys().getHash(row), cells);
  }

  @Override
  public int salt(int bound) {
    long valueHash = 0;
    for (int field = 0; field < batch.getFieldCount(); field++) {
      Object value = batch.getField(field).get(row);
      if (!KeyHashing.isPlain(value)) {
        return Math.floorMod(salts.partition, bound);
      }
      valueHash = KeyHashing.combine(valueHash, Fingerprints.compute(value));
    }
    // Only equal rows may share a counter, and unequal keys may have equal hashes.
    int keyId = salts.keys.add(batch.keys(), row);
    int duplicateIndex = salts.seen.addTo(KeyHashing.combine(keyId, valueHash), 1);
    int offset =
        KeyHashing.selectPartition(KeyHashing.combine(batch.keys().getHash(row), valueHash), bound);
    return Math.floorMod((long) offset + salts.partition + duplicateIndex, bound);
  }
}
