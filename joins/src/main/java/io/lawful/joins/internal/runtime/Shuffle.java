package io.lawful.joins.internal.runtime;

import io.lawful.joins.algorithm.Route;
import io.lawful.joins.engine.Partitions;
import io.lawful.joins.internal.data.BatchSource;
import io.lawful.joins.internal.data.Column;
import io.lawful.joins.internal.data.KeyHashing;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import io.vavr.Function0;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sends rows to partitions. */
final class Shuffle {
  private Shuffle() {}

  /** Sends each row to the partition of its key. */
  static Partitions<BatchSource> byKey(PartitionedRows input, int partitionCount) {
    long expectedRowCount =
        input.exact() ? input.size() / input.parts().count() / partitionCount : 0;
    int capacity =
        (int) Math.min(RowBatch.TARGET_SIZE, expectedRowCount + expectedRowCount / 16 + 16);
    return input
        .parts()
        .map((partition, rows) -> byKey(partition, rows, partitionCount, capacity))
        .exchange(partitionCount, Shuffle::indexByPartition)
        .map((partition, blocks) -> ShuffleBlock.merge(blocks).uniqueRows());
  }

  private static List<ShuffleBlock> byKey(
      int sender, BatchSource rows, int partitionCount, int capacity) {
    if (partitionCount == 1) {
      return List.of(new ShuffleBlock(sender, rows.materialize(), MaterializedRows.NONE));
    }
    List<List<RowBatch>> out =
        Stream.<List<RowBatch>>generate(ArrayList::new).limit(partitionCount).toList();
    int[] targets = new int[RowBatch.TARGET_SIZE];
    int[] sorted = new int[RowBatch.TARGET_SIZE];
    int[] ends = new int[partitionCount + 1];
    rows.forEach(batch -> {
      for (int from = 0; from < batch.size(); from += RowBatch.TARGET_SIZE) {
        sort(
            batch.keys(),
            from,
            Math.min(RowBatch.TARGET_SIZE, batch.size() - from),
            targets,
            ends,
            sorted);
        for (int partition = 0; partition < partitionCount; partition++) {
          append(
              out.get(partition),
              capacity,
              batch,
              sorted,
              partition == 0 ? 0 : ends[partition - 1],
              ends[partition]);
        }
      }
    });
    return out.stream()
        .map(batches ->
            new ShuffleBlock(sender, new MaterializedRows(batches), MaterializedRows.NONE))
        .toList();
  }

  /**
   * A counting sort of some rows by partition, which leaves in {@code ends} where each partition's
   * rows end.
   */
  private static void sort(
      Column keys, int from, int count, int[] targets, int[] ends, int[] sorted) {
    Arrays.fill(ends, 0);
    for (int i = 0; i < count; i++) {
      targets[i] = KeyHashing.selectPartition(keys.getHash(from + i), ends.length - 1);
      ends[targets[i] + 1]++;
    }
    for (int partition = 1; partition < ends.length; partition++) {
      ends[partition] += ends[partition - 1];
    }
    for (int i = 0; i < count; i++) {
      sorted[ends[targets[i]]++] = from + i;
    }
  }

  private static void append(
      List<RowBatch> batches, int capacity, RowBatch from, int[] rows, int start, int end) {
    if (start < end) {
      if (batches.isEmpty()
          || batches.get(batches.size() - 1).size() + end - start > RowBatch.TARGET_SIZE) {
        batches.add(from.emptyLike(batches.isEmpty() ? capacity : RowBatch.TARGET_SIZE));
      }
      batches.get(batches.size() - 1).addAll(from, rows, start, end);
    }
  }

  /** Sends each row where a router says. */
  static Partitions<ShuffleBlock> routed(
      PartitionedRows input, int partitionCount, Function0<Route.Router> router) {
    return input
        .parts()
        .map((partition, rows) -> routed(partition, rows, partitionCount, router.apply()))
        .exchange(partitionCount, Shuffle::indexByPartition)
        .map((partition, blocks) -> ShuffleBlock.merge(blocks));
  }

  private static List<ShuffleBlock> routed(
      int sender, BatchSource rows, int partitionCount, Route.Router router) {
    List<RowBatch> out = new ArrayList<>();
    RowView.Salts salts = new RowView.Salts(sender);
    IntArrayList targets = new IntArrayList();
    IntConsumer to =
        partition -> {
          if (partition < 0 || partition >= partitionCount) {
            throw new IllegalArgumentException(
                "The join algorithm sent a row to cell "
                    + partition
                    + ", but the cells are 0 to "
                    + (partitionCount - 1));
          }
          targets.add(partition);
        };
    rows.forEach(batch -> {
      while (out.size() < 2 * partitionCount) {
        out.add(batch.emptyLike(0));
      }
      for (int row = 0; row < batch.size(); row++) {
        targets.clear();
        router.route(new RowView(batch, row, salts), to);
        for (int i = 0; i < targets.size(); i++) {
          out.get(targets.getInt(i) + (targets.size() == 1 ? 0 : partitionCount)).add(batch, row);
        }
      }
    });
    return IntStream.range(0, partitionCount)
        .mapToObj(partition ->
            new ShuffleBlock(
                sender, chunks(out, partition), chunks(out, partitionCount + partition)))
        .toList();
  }

  /** The rows that a router sends nowhere. */
  static Partitions<BatchSource> selectUnrouted(
      PartitionedRows input, Function0<Route.Router> router) {
    return input
        .parts()
        .map((partition, rows) ->
            sink -> {
              RowView.Salts salts = new RowView.Salts(partition);
              Route.Router route = router.apply();
              rows.forEach(batch ->
                  sink.accept(
                      batch.filter(row -> {
                        boolean[] sent = {false};
                        route.route(new RowView(batch, row, salts), _ -> sent[0] = true);
                        return !sent[0];
                      })));
            });
  }

  private static MaterializedRows chunks(List<RowBatch> out, int partition) {
    return out.isEmpty() ? MaterializedRows.NONE : MaterializedRows.of(out.get(partition));
  }

  private static Map<Integer, ShuffleBlock> indexByPartition(List<ShuffleBlock> blocks) {
    Map<Integer, ShuffleBlock> byCell = new HashMap<>();
    for (int partition = 0; partition < blocks.size(); partition++) {
      ShuffleBlock block = blocks.get(partition);
      if (!block.uniqueRows().isEmpty() || !block.replicatedRows().isEmpty()) {
        byCell.put(partition, block);
      }
    }
    return byCell;
  }
}
