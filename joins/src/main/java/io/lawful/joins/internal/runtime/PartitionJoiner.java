package io.lawful.joins.internal.runtime;

import io.lawful.joins.JoinSide;
import io.lawful.joins.algorithm.Cell;
import io.lawful.joins.algorithm.JoinAlgorithm;
import io.lawful.joins.algorithm.JoinRow;
import io.lawful.joins.internal.data.BatchSource;
import io.lawful.joins.internal.data.JoinKernel;
import io.lawful.joins.internal.data.KeyIndex;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.data.RowIndex;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.io.Serializable;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Joins the rows of one partition, from the matches that an algorithm finds. */
final class PartitionJoiner implements Cell {
  private final JoinKernel kernel;
  private final JoinPartitionInput left;
  private final JoinPartitionInput right;
  private final Consumer<RowBatch> sink;
  private final Map<JoinSide, MaterializedSide> materializedSides = new EnumMap<>(JoinSide.class);
  private boolean usedHashJoin;
  // For each key of the indexed side, whether it has a match here. Shifted by one, so an absent
  // key needs no
  // branch.
  private boolean[] found = new boolean[0];

  /** One side's rows, the unique ones first, and the row on this side of each match. */
  private record MaterializedSide(RowBatch rows, long uniqueRows, IntArrayList matches) {}

  private PartitionJoiner(
      JoinKernel kernel,
      JoinPartitionInput left,
      JoinPartitionInput right,
      Consumer<RowBatch> sink) {
    this.kernel = kernel;
    this.left = left;
    this.right = right;
    this.sink = sink;
  }

  static BatchSource join(
      JoinAlgorithm algorithm,
      JoinKernel kernel,
      JoinPartitionInput left,
      JoinPartitionInput right) {
    return sink -> new PartitionJoiner(kernel, left, right, sink).run(algorithm);
  }

  /** A partition's rows, and which keys of a side that is everywhere have a match in it. */
  record ResultWithMatchedKeys(MaterializedRows rows, BitSet matchedKeys) implements Serializable {}

  static ResultWithMatchedKeys mark(
      JoinAlgorithm algorithm,
      JoinKernel kernel,
      JoinSide side,
      JoinPartitionInput left,
      JoinPartitionInput right) {
    BitSet matchedKeys = new BitSet();
    BatchSource rows =
        sink -> {
          PartitionJoiner partition = new PartitionJoiner(kernel, left, right, sink);
          partition.run(algorithm);
          for (int id = 1; id < partition.found.length; id++) {
            matchedKeys.set(id - 1, partition.found[id]);
          }
          if (!partition.usedHashJoin) {
            KeyIndex keys = (side == JoinSide.LEFT ? left : right).index().get().keys();
            MaterializedSide all = partition.getMaterializedSide(side);
            all.matches().forEach(row -> matchedKeys.set(keys.find(all.rows().keys(), row)));
          }
        };
    return new ResultWithMatchedKeys(rows.materialize(), matchedKeys);
  }

  private void run(JoinAlgorithm algorithm) {
    algorithm.joinCell(this);
    if (!usedHashJoin) {
      emitReportedMatches();
    }
  }

  @Override
  public void matchByKey() {
    usedHashJoin = true;
    if (left.index().isDefined() || right.index().isDefined()) {
      probe(right.index().isDefined() ? JoinSide.LEFT : JoinSide.RIGHT, left, right);
    } else {
      JoinPartitionInput lefts = left.materialize();
      JoinPartitionInput rights = right.materialize();
      probe(lefts.size() < rights.size() ? JoinSide.RIGHT : JoinSide.LEFT, lefts, rights);
    }
  }

  private void probe(JoinSide side, JoinPartitionInput lefts, JoinPartitionInput rights) {
    JoinPartitionInput probing = side == JoinSide.LEFT ? lefts : rights;
    JoinPartitionInput indexed = side == JoinSide.LEFT ? rights : lefts;
    RowIndex index = indexed.index().getOrElse(() -> RowIndex.of(indexed.all()));
    boolean marks = kernel.emitsSingleRows(side.other());
    boolean[] found = new boolean[marks ? index.keys().size() + 1 : 0];
    this.found = found;
    BiConsumer<RowBatch, Boolean> probeBatch =
        (batch, uniqueRows) -> {
          int[] ids = index.keys().findAll(batch.keys());
          kernel.match(side, batch, ids, index, sink);
          if (uniqueRows) {
            kernel.selectSingleRows(side, batch, row -> ids[row] != KeyIndex.ABSENT, sink);
          }
          for (int row = 0; marks && row < ids.length; row++) {
            found[ids[row] + 1] = true;
          }
        };
    probing.uniqueRows().forEach(batch -> probeBatch.accept(batch, true));
    probing.replicatedRows().forEach(batch -> probeBatch.accept(batch, false));
    if (marks) {
      indexed
          .uniqueRows()
          .forEach(batch -> {
            int[] ids = index.keys().findAll(batch.keys());
            kernel.selectSingleRows(side.other(), batch, row -> found[ids[row] + 1], sink);
          });
    }
  }

  @Override
  public List<JoinRow> rows(JoinSide side) {
    return RowView.all(MaterializedRows.of(getMaterializedSide(side).rows()));
  }

  @Override
  public void match(JoinRow leftRow, JoinRow rightRow) {
    getMaterializedSide(JoinSide.LEFT).matches().add(findPosition(JoinSide.LEFT, leftRow));
    getMaterializedSide(JoinSide.RIGHT).matches().add(findPosition(JoinSide.RIGHT, rightRow));
  }

  @SuppressWarnings("ReferenceEquality") // The row must be of this very batch.
  private int findPosition(JoinSide side, JoinRow row) {
    if (row instanceof RowView view && view.batch() == getMaterializedSide(side).rows()) {
      return view.row();
    }
    throw new IllegalArgumentException(
        "The join algorithm matched a row that is not among this cell's " + side + " rows");
  }

  private MaterializedSide getMaterializedSide(JoinSide side) {
    return materializedSides.computeIfAbsent(
        side,
        first -> {
          JoinPartitionInput rows = (side == JoinSide.LEFT ? left : right).materialize();
          return new MaterializedSide(
              rows.all().toBatch(), rows.uniqueRows().size(), new IntArrayList());
        });
  }

  private void emitReportedMatches() {
    MaterializedSide lefts = getMaterializedSide(JoinSide.LEFT);
    MaterializedSide rights = getMaterializedSide(JoinSide.RIGHT);
    int pairs = lefts.matches().size();
    if (kernel.kind().emitsPairs() && pairs > 0) {
      sink.accept(
          kernel
              .onMatch()
              .apply(
                  lefts.rows().gather(lefts.matches().elements(), pairs),
                  rights.rows().gather(rights.matches().elements(), pairs)));
    }
    materializedSides.forEach((side, all) ->
        kernel.selectSingleRows(
            side,
            all.rows().filter(row -> row < all.uniqueRows()),
            new IntOpenHashSet(all.matches())::contains,
            sink));
  }
}
