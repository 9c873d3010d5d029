package io.lawful.joins.internal.data;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A multiset of rows by key. Each key's rows are contiguous in one arena, in no particular order.
 */
public final class RowIndex {
  private static final int MAX_SCAN_LENGTH = 16;
  private static final int MAX_RECYCLED_CAPACITY = 64;
  private static final int SPAN_WIDTH = 3;
  private static final int COUNT_OFFSET = 1;
  private static final int CAPACITY_OFFSET = 2;
  private static final int[] NO_SPANS = {};
  private static final Column[] NO_COLUMNS = {};

  private final Layout layout;
  private final KeyIndex keys;
  // The fields and, if equal keys may differ in a field, each row's own key.
  private Column[] arena = NO_COLUMNS;
  private int fieldCount;
  // For each id: the start, the row count and the capacity of its span of the arena.
  private int[] spans = NO_SPANS;
  private int rowCount;
  // While every key has one row, at its id, there are no spans.
  private boolean hasOneRowPerKey = true;
  private final Map<Integer, ValueHashIndex> valueIndexes = new HashMap<>();
  private final List<IntArrayList> freeSpansByCapacity = new ArrayList<>();

  @SuppressWarnings("UnusedVariable") // Keeps the JIT from removing the loads that prefetch.
  private long prefetchedSum;

  /** What an index is used for. */
  public enum Layout {
    /** Probing. Of several equal keys, it keeps one. */
    PROBE,
    /** Changing. Each row is returned as it was inserted, its key included. */
    EXACT,
    /** As {@link #EXACT}, for the keys of one {@link KeyPartitioner} partition. */
    PARTITION
  }

  /** How a stored row must compare with a probe. */
  public enum Match {
    EQUAL,
    /** As {@link Representations#areIdentical} says. */
    IDENTICAL
  }

  public RowIndex(Layout layout) {
    this.layout = layout;
    keys = new KeyIndex(layout == Layout.PARTITION);
  }

  public static RowIndex of(MaterializedRows rows) {
    return of(rows, Layout.PROBE);
  }

  public static RowIndex of(MaterializedRows rows, Layout layout) {
    RowIndex index = new RowIndex(layout);
    index.add(rows);
    return index;
  }

  public KeyIndex keys() {
    return keys;
  }

  public int size() {
    return rowCount;
  }

  /** Whether most of its memory is unused, so that a new index would be much smaller. */
  public boolean isSparse() {
    return keys.isSparse() || (arena.length > 0 && arena[0].size() > 3L * rowCount + 64);
  }

  boolean hasOneRowPerKey() {
    return hasOneRowPerKey;
  }

  int getStart(int id) {
    return hasOneRowPerKey ? id : spans[SPAN_WIDTH * id];
  }

  int getRowCount(int id) {
    return id == KeyIndex.ABSENT ? 0 : hasOneRowPerKey ? 1 : spans[SPAN_WIDTH * id + COUNT_OFFSET];
  }

  private int getCapacity(int id) {
    return spans[SPAN_WIDTH * id + CAPACITY_OFFSET];
  }

  /** The values of the key in a row of a column. */
  public List<Object> findValues(Column probe, int row) {
    int id = keys.find(probe, row);
    return IntStream.range(0, getRowCount(id))
        .mapToObj(offset -> arena[0].get(getStart(id) + offset))
        .toList();
  }

  /** How many rows have the key and the value that two columns have in a row. */
  public int countEqual(Column probe, int row, Column values) {
    int id = keys.find(probe, row);
    int equalCount = 0;
    for (int offset = 0; offset < getRowCount(id); offset++) {
      equalCount += arena[0].equalAt(getStart(id) + offset, values, row) ? 1 : 0;
    }
    return equalCount;
  }

  public MaterializedRows copyRows() {
    return MaterializedRows.of(copyRows(IntStream.range(0, keys.keys().size()).toArray()));
  }

  /** The rows of these ids, key by key. */
  public RowBatch copyRows(int[] ids) {
    IntArrayList rowIds = new IntArrayList();
    IntArrayList positions = new IntArrayList();
    for (int id : ids) {
      for (int offset = 0; offset < getRowCount(id); offset++) {
        rowIds.add(id);
        positions.add(getStart(id) + offset);
      }
    }
    return positions.isEmpty()
        ? RowBatch.createWithCapacity(0)
        : gather(
            keys.keys().gather(rowIds.elements(), positions.size()),
            positions.elements(),
            positions.size());
  }

  /** The rows at these positions, whose keys equal {@code probe}'s. */
  RowBatch gather(Column probe, int[] positions, int count) {
    Column values = arena[0].gather(positions, count);
    return new RowBatch(
        arena.length > fieldCount ? arena[fieldCount].gather(positions, count) : probe,
        values,
        fieldCount == 1 ? null : arena[1].gather(positions, count));
  }

  private Column getColumn(RowBatch rows, int column) {
    return column < fieldCount ? rows.getField(column) : rows.keys();
  }

  public void add(MaterializedRows added) {
    if (keys.keys().size() == 0 && !added.isEmpty()) {
      load(added);
      return;
    }
    for (RowBatch batch : added.batches()) {
      int[] ids = keys.addAll(batch.keys());
      ensureSpans();
      prefetch(ids);
      for (int row = 0; row < ids.length; row++) {
        append(ids[row], batch, row);
      }
    }
  }

  /** A counting sort, which leaves no unused capacity. */
  private void load(MaterializedRows added) {
    rowCount = Math.toIntExact(added.size());
    keys.expect(layout == Layout.PARTITION ? 0 : Math.min(rowCount, 1 << 20));
    List<int[]> idsByBatch = new ArrayList<>();
    added.forEach(batch -> idsByBatch.add(keys.addAll(batch.keys())));
    keys.expect(0);
    RowBatch first = added.batches().getFirst();
    fieldCount = first.getFieldCount();
    arena = new Column[fieldCount + (layout == Layout.PROBE || first.keys().isFlat() ? 0 : 1)];
    for (int column = 0; column < arena.length; column++) {
      arena[column] = getColumn(first, column).emptyLike(rowCount);
      arena[column].resize(rowCount);
    }
    hasOneRowPerKey = keys.size() == rowCount;
    if (!hasOneRowPerKey) {
      spans = new int[SPAN_WIDTH * keys.size()];
      for (int[] ids : idsByBatch) {
        for (int id : ids) {
          spans[SPAN_WIDTH * id + CAPACITY_OFFSET]++;
        }
      }
      for (int id = 1; id < keys.size(); id++) {
        spans[SPAN_WIDTH * id] = getStart(id - 1) + getCapacity(id - 1);
      }
    }
    for (int batchIndex = 0; batchIndex < idsByBatch.size(); batchIndex++) {
      int[] positions = idsByBatch.get(batchIndex);
      for (int row = 0; !hasOneRowPerKey && row < positions.length; row++) {
        positions[row] =
            getStart(positions[row]) + spans[SPAN_WIDTH * positions[row] + COUNT_OFFSET]++;
      }
      for (int column = 0; column < arena.length; column++) {
        Column source = getColumn(added.batches().get(batchIndex), column);
        Column target = arena[column];
        for (int row = 0; row < positions.length; row++) {
          target.set(positions[row], source, row);
        }
      }
    }
  }

  private void ensureSpans() {
    int length = SPAN_WIDTH * keys.keys().size();
    if (length > spans.length) {
      spans = Arrays.copyOf(spans, length + length / 8);
    }
    for (int id = 0; hasOneRowPerKey && id < rowCount; id++) {
      spans[SPAN_WIDTH * id] = id;
      spans[SPAN_WIDTH * id + COUNT_OFFSET] = 1;
      spans[SPAN_WIDTH * id + CAPACITY_OFFSET] = 1;
    }
    hasOneRowPerKey = false;
  }

  private void append(int id, RowBatch from, int row) {
    int count = getRowCount(id);
    if (count == getCapacity(id)) {
      reallocate(id, getGrownCapacity(count));
    }
    int position = getStart(id) + spans[SPAN_WIDTH * id + COUNT_OFFSET]++;
    for (int column = 0; column < arena.length; column++) {
      arena[column].set(position, getColumn(from, column), row);
    }
    rowCount++;
    ValueHashIndex valueIndex = count >= MAX_SCAN_LENGTH ? valueIndexes.get(id) : null;
    if (valueIndex != null) {
      valueIndex.add(count, hashFields(from::getField, row));
    }
  }

  private static int getGrownCapacity(int count) {
    return count + 1 + count / 6;
  }

  /** Moves a key's rows to a span of another capacity. */
  private void reallocate(int id, int capacity) {
    int oldStart = getStart(id);
    int count = getRowCount(id);
    int start = capacity == 0 ? 0 : allocateSpan(capacity);
    for (Column column : arena) {
      for (int offset = 0; offset < count; offset++) {
        column.set(start + offset, column, oldStart + offset);
        column.release(oldStart + offset);
      }
    }
    if (getCapacity(id) > 0 && getCapacity(id) <= MAX_RECYCLED_CAPACITY) {
      getFreeSpans(getCapacity(id)).add(oldStart);
    }
    if (getCapacity(id) > MAX_SCAN_LENGTH) {
      valueIndexes.remove(id);
    }
    spans[SPAN_WIDTH * id] = start;
    spans[SPAN_WIDTH * id + CAPACITY_OFFSET] = capacity;
  }

  private int allocateSpan(int capacity) {
    if (capacity <= MAX_RECYCLED_CAPACITY && !getFreeSpans(capacity).isEmpty()) {
      return getFreeSpans(capacity).popInt();
    }
    int start = arena[0].size();
    for (Column column : arena) {
      column.reserveTightly(Math.addExact(start, capacity));
      column.resize(start + capacity);
    }
    return start;
  }

  private IntArrayList getFreeSpans(int capacity) {
    while (freeSpansByCapacity.size() <= capacity) {
      freeSpansByCapacity.add(new IntArrayList());
    }
    return freeSpansByCapacity.get(capacity);
  }

  /**
   * The ids of keys that are about to change. It loads their spans and rows in loops whose cache
   * misses overlap.
   */
  public int[] findAndPrefetch(Column probe) {
    int[] ids = keys.findAll(probe);
    prefetch(ids);
    return ids;
  }

  private void prefetch(int[] ids) {
    if (ids.length > 1 && rowCount > 0) {
      long sum = 0;
      for (int id : ids) {
        sum += getRowCount(id);
      }
      for (int id : ids) {
        int count = getRowCount(id);
        sum +=
            count == 0
                ? 0
                : arena[0].prefetch(getStart(id)) + arena[0].prefetch(getStart(id) + count - 1);
      }
      prefetchedSum += sum;
    }
  }

  /** As {@link #remove(int, RowBatch, int, Match, RowBatch)}, looking the key up. */
  public boolean remove(RowBatch from, int row, Match match) {
    return remove(keys.find(from.keys(), row), from, row, match, null);
  }

  /**
   * Removes one row that matches a row of a batch, and returns whether there was any.
   *
   * @param id the id of its key, which was looked up since the last insert
   * @param removedRows receives the row as it was stored
   */
  public boolean remove(
      int id, RowBatch from, int row, Match match, @Nullable RowBatch removedRows) {
    int last = getRowCount(id) - 1;
    if (last < 0) {
      return false;
    }
    int start = getStart(id);
    int offset = last;
    if (last >= MAX_SCAN_LENGTH) {
      offset =
          valueIndexes
              .computeIfAbsent(
                  id,
                  _ ->
                      new ValueHashIndex(
                          getCapacity(id),
                          last + 1,
                          stored -> hashFields(field -> arena[field], start + stored)))
              .remove(
                  hashFields(from::getField, row),
                  stored -> matchesAt(start + stored, from, row, match),
                  last);
      if (last == MAX_SCAN_LENGTH && offset >= 0) {
        valueIndexes.remove(id);
      }
    } else {
      while (offset >= 0 && !matchesAt(start + offset, from, row, match)) {
        offset--;
      }
    }
    if (offset >= 0) {
      removeAt(id, offset, removedRows);
    }
    return offset >= 0;
  }

  /** Removes the one row of an id, and returns whether there was any. */
  public boolean removeOnlyRow(int id, RowBatch removedRows) {
    boolean isPresent = getRowCount(id) > 0;
    if (isPresent) {
      removeAt(id, 0, removedRows);
    }
    return isPresent;
  }

  private void removeAt(int id, int offset, @Nullable RowBatch removedRows) {
    if (hasOneRowPerKey) {
      ensureSpans();
    }
    int position = getStart(id) + offset;
    if (removedRows != null) {
      for (int column = 0; column < arena.length; column++) {
        getColumn(removedRows, column).add(arena[column], position);
      }
      if (arena.length == fieldCount) {
        removedRows.keys().add(keys.keys(), id);
      }
    }
    int count = --spans[SPAN_WIDTH * id + COUNT_OFFSET];
    for (Column column : arena) {
      column.set(position, column, getStart(id) + count);
      column.release(getStart(id) + count);
    }
    rowCount--;
    if (2 * count < getCapacity(id) - 1 || count == 0) {
      reallocate(id, count == 0 ? 0 : getGrownCapacity(count));
    }
    if (count == 0) {
      keys.remove(id);
    }
  }

  private boolean matchesAt(int position, RowBatch from, int row, Match match) {
    for (int column = 0; column < (match == Match.EQUAL ? fieldCount : arena.length); column++) {
      Column probe = getColumn(from, column);
      if (!(match == Match.EQUAL
          ? arena[column].equalAt(position, probe, row)
          : arena[column].isIdenticalAt(position, probe, row))) {
        return false;
      }
    }
    return true;
  }

  private long hashFields(IntFunction<Column> fields, int row) {
    long hash = 0;
    for (int field = 0; field < fieldCount; field++) {
      hash = KeyHashing.combine(hash, fields.apply(field).getHash(row));
    }
    return hash;
  }
}
