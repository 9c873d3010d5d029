package io.lawful.joins.internal.data;

import io.lawful.algebra.support.Casts;
import io.vavr.Function1;
import io.vavr.Function2;

/**
 * See {@link ColumnMapper}. It reads and writes numbers itself, so that each copy learns which
 * types its own function has.
 */
final class ColumnMapperTemplate implements ColumnMapper {
  @Override
  public <A, R> Column apply(Column column, Function1<A, R> function, boolean keys) {
    Column out = new Column(keys, column.size());
    if (column.size() > 0) {
      initialize(out, column.size(), function.apply(Casts.uncheckedCast(column.get(0))));
    }
    for (int row = 1; row < column.size(); row++) {
      write(out, row, function.apply(Casts.uncheckedCast(readFirst(column, row))));
    }
    return out;
  }

  @Override
  public <A, B, R> Column apply(
      Column first, Column second, Function2<A, B, R> function, boolean keys) {
    Column out = new Column(keys, first.size());
    if (first.size() > 0) {
      initialize(
          out,
          first.size(),
          function.apply(Casts.uncheckedCast(first.get(0)), Casts.uncheckedCast(second.get(0))));
    }
    for (int row = 1; row < first.size(); row++) {
      write(
          out,
          row,
          function.apply(
              Casts.uncheckedCast(readFirst(first, row)),
              Casts.uncheckedCast(readSecond(second, row))));
    }
    return out;
  }

  @Override
  public <T, R> Column apply(Object[] records, Function1<T, R> function, boolean keys) {
    Column out = new Column(keys, records.length);
    if (records.length > 0) {
      initialize(out, records.length, function.apply(Casts.uncheckedCast(records[0])));
    }
    for (int row = 1; row < records.length; row++) {
      write(out, row, function.apply(Casts.uncheckedCast(records[row])));
    }
    return out;
  }

  /** The first value determines how the column is stored. */
  private static void initialize(Column out, int rows, Object value) {
    out.add(value);
    out.resize(rows);
  }

  private static Object readFirst(Column column, int row) {
    if (column.codec == LongCodec.LONG) {
      return column.codes[row];
    }
    return column.codec == LongCodec.INT ? (Object) (int) column.codes[row] : column.get(row);
  }

  /** A copy of {@link #readFirst}, which the JIT profiles apart. */
  private static Object readSecond(Column column, int row) {
    if (column.codec == LongCodec.LONG) {
      return column.codes[row];
    }
    return column.codec == LongCodec.INT ? (Object) (int) column.codes[row] : column.get(row);
  }

  private static void write(Column out, int row, Object value) {
    if (out.codec == LongCodec.LONG && value instanceof Long number) {
      out.codes[row] = number;
    } else if (out.codec == LongCodec.INT && value instanceof Integer number) {
      out.codes[row] = number;
    } else {
      out.set(row, value);
    }
  }
}
