package io.lawful.joins.internal.data;

import io.vavr.Tuple2;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Iterator;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Rows as columns.
 *
 * @param facts between a relation and its join, the facts that the values belong to
 */
public record RowBatch(Column keys, Column values, @Nullable Column facts) implements Serializable {

  /**
   * The number of rows at which a batch is passed on: its columns then stay in the cache from step
   * to step.
   */
  public static final int TARGET_SIZE = 2048;

  public static RowBatch of(Column keys, Column values) {
    return new RowBatch(keys, values, null);
  }

  /** An empty batch of keys and values. */
  public static RowBatch createWithCapacity(int rows) {
    return of(Column.keys(rows), Column.values(rows));
  }

  /** The next rows, up to this many. */
  public static RowBatch read(Iterator<Tuple2<Object, Object>> rows, int maxRowCount) {
    RowBatch batch = createWithCapacity(maxRowCount);
    while (batch.size() < maxRowCount && rows.hasNext()) {
      Tuple2<Object, Object> row = rows.next();
      batch.add(row._1(), row._2());
    }
    return batch;
  }

  /** One row. */
  public static RowBatch row(Object key, Object value) {
    RowBatch batch = createWithCapacity(1);
    batch.add(key, value);
    return batch;
  }

  public RowBatch emptyLike(int capacity) {
    return new RowBatch(
        Column.keys(capacity),
        Column.values(capacity),
        facts == null ? null : Column.values(capacity));
  }

  /** The number of columns besides the keys. */
  public int getFieldCount() {
    return facts == null ? 1 : 2;
  }

  /** Field 0 is the values, and field 1 the facts. */
  public Column getField(int field) {
    return field == 0 || facts == null ? values : facts;
  }

  public int size() {
    return keys.size();
  }

  /** Adds nothing if the key or the value is invalid. */
  public void add(Object key, Object value) {
    Column.requireNonNull(value, false);
    keys.add(key);
    values().add(value);
  }

  public void add(RowBatch from, int row) {
    keys.add(from.keys, row);
    for (int field = 0; field < getFieldCount(); field++) {
      getField(field).add(from.getField(field), row);
    }
  }

  /** Appends the rows at {@code rows[start]} up to, not including, {@code rows[end]}. */
  public void addAll(RowBatch from, int[] rows, int start, int end) {
    keys.addAll(from.keys, rows, start, end);
    for (int field = 0; field < getFieldCount(); field++) {
      getField(field).addAll(from.getField(field), rows, start, end);
    }
  }

  /** The first {@code count} of these rows. */
  public RowBatch gather(int[] rows, int count) {
    return mapFields(keys.gather(rows, count), field -> field.gather(rows, count));
  }

  /** The rows from one position up to another. */
  public RowBatch slice(int from, int to) {
    return mapFields(keys.slice(from, to), field -> field.slice(from, to));
  }

  /** The rows whose position passes a test. */
  public RowBatch filter(IntPredicate test) {
    int count = 0;
    while (count < size() && test.test(count)) {
      count++;
    }
    if (count == size()) {
      return this;
    }
    int[] rows = new int[size()];
    Arrays.setAll(rows, row -> row);
    for (int row = count + 1; row < rows.length; row++) {
      rows[count] = row;
      count += test.test(row) ? 1 : 0;
    }
    return gather(rows, count);
  }

  /** The rows that have another value than this. */
  public RowBatch withoutValue(Object value) {
    Column excluded = Column.repeating(value, 1);

    boolean mayContain = !values.sharesCodes(excluded);
    for (int row = 0; !mayContain && row < values.size(); row++) {
      mayContain = values.codes[row] == excluded.codes[0];
    }
    return mayContain ? filter(row -> !values.equalAt(row, excluded, 0)) : this;
  }

  /** The rows at {@code rows[from]} up to, not including, {@code rows[to]}. */
  public RowBatch gather(int[] rows, int from, int to) {
    RowBatch gathered = emptyLike(to - from);
    gathered.addAll(this, rows, from, to);
    return gathered;
  }

  /** A batch with these keys, and a function of each field. */
  RowBatch mapFields(Column otherKeys, UnaryOperator<Column> function) {
    return new RowBatch(
        otherKeys, function.apply(values), facts == null ? null : function.apply(facts));
  }
}
