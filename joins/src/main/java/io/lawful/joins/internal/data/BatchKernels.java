package io.lawful.joins.internal.data;

import io.lawful.algebra.Accumulator;
import io.lawful.algebra.LongOperation;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.support.Casts;
import io.lawful.algebra.support.StrictComparison;
import io.vavr.Function1;
import io.vavr.Function2;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The kernels that process each row alone, and the loops that call a user's functions. */
public final class BatchKernels {

  private BatchKernels() {}

  public static <K, V, W> Function1<RowBatch, RowBatch> flatMap(
      Function2<K, V, ? extends Iterable<? extends W>> function) {
    return rows -> {
      RowBatch out = RowBatch.createWithCapacity(rows.size());
      for (int row = 0; row < rows.size(); row++) {
        for (W value :
            function.apply(
                Casts.uncheckedCast(rows.keys().get(row)),
                Casts.uncheckedCast(rows.values().get(row)))) {
          out.keys().add(rows.keys(), row);
          out.values().add(value);
        }
      }
      return out;
    };
  }

  /** Rows key by key, with each key's values in an order. */
  public static RowBatch sorted(MaterializedRows rows, Comparator<Object> order) {
    RowIndex index = RowIndex.of(rows);
    Column keys = index.keys().keys();
    RowBatch sorted = RowBatch.createWithCapacity(index.size());
    for (int id = 0; id < keys.size(); id++) {
      List<Object> values = new ArrayList<>(index.findValues(keys, id));
      values.sort((a, b) -> StrictComparison.compare(order, KeyHashing::equal, a, b));
      for (Object value : values) {
        sorted.keys().add(keys, id);
        sorted.values().add(value);
      }
    }
    return sorted;
  }

  /** Makes each key and value one key, whose value is true. */
  public static RowBatch toFacts(RowBatch rows) {
    Column keys = rows.keys();
    Column values = rows.values();
    Column truths = Column.truths(false, rows.size());
    if (!holdsSmallNumbers(keys) || !holdsSmallNumbers(values)) {
      return RowBatch.of(apply(keys, values, Tuple::of, true), truths);
    }
    long[] pairs = new long[rows.size()];
    for (int row = 0; row < pairs.length; row++) {
      pairs[row] = LongCodec.pair((int) keys.codes[row], (int) values.codes[row]);
    }
    return RowBatch.of(
        Column.ofCodes(true, LongCodec.getPairCodec(keys.holdsLongs(), values.holdsLongs()), pairs),
        truths);
  }

  static boolean holdsSmallNumbers(Column column) {
    if (!column.holdsLongs()) {
      return column.codec == LongCodec.INT;
    }
    long highBits = 0;
    for (int row = 0; row < column.size(); row++) {
      highBits |= column.codes[row] - Integer.MIN_VALUE;
    }
    return highBits >>> 32 == 0;
  }

  /** The inverse of {@link #toFacts}. */
  public static RowBatch fromFacts(RowBatch rows) {
    Column facts = rows.keys();
    if (facts.codec.pairIndex < 0) {
      return RowBatch.of(
          BatchKernels.<Tuple2<Object, Object>, Object>apply(facts, Tuple2::_1, true),
          BatchKernels.<Tuple2<Object, Object>, Object>apply(facts, Tuple2::_2, false));
    }
    long[] keys = new long[rows.size()];
    long[] values = new long[rows.size()];
    for (int row = 0; row < keys.length; row++) {
      keys[row] = LongCodec.first(facts.codes[row]);
      values[row] = LongCodec.second(facts.codes[row]);
    }
    return RowBatch.of(
        Column.ofCodes(true, facts.codec.getComponentCodec(0), keys),
        Column.ofCodes(false, facts.codec.getComponentCodec(1), values));
  }

  /** A function of each record, as keys or as values. */
  public static <T, R> Column apply(Object[] records, Function1<T, R> function, boolean keys) {
    return ColumnMapper.of(function, records.length).apply(records, function, keys);
  }

  /** A function of each row of a column, as keys or as values. */
  public static <A, R> Column apply(Column column, Function1<A, R> function, boolean keys) {
    return ColumnMapper.of(function, column.size()).apply(column, function, keys);
  }

  /** A function of each row of two columns, as keys or as values. */
  public static <A, B, R> Column apply(
      Column first, Column second, Function2<A, B, R> function, boolean keys) {
    return ColumnMapper.of(function, first.size()).apply(first, second, function, keys);
  }

  /** Two columns of values combined row by row, without boxing if the semigroup allows. */
  public static Column combine(Column first, Column second, Semigroup<Object> semigroup) {
    LongOperation unboxed = semigroup.unboxed().getOrNull();
    if (unboxed == null || first.codec != LongCodec.LONG || second.codec != LongCodec.LONG) {
      return apply(first, second, semigroup::combine, false);
    }
    long[] out = new long[first.size()];
    for (int row = 0; row < out.length; row++) {
      out[row] = unboxed.applyAsLong(first.codes[row], second.codes[row]);
    }
    return Column.ofLongs(false, out);
  }

  /** The values of a column that is not empty, combined from first to last. */
  public static Object reduce(Column values, Semigroup<Object> semigroup) {
    LongOperation unboxed = semigroup.unboxed().getOrNull();
    if (unboxed != null && values.codec == LongCodec.LONG) {
      try {
        return unboxed.fold(values.codes[0], Arrays.copyOfRange(values.codes, 1, values.size()));
      } catch (ArithmeticException _) {
        // A partial total overflowed. The accumulator decides whether the final one does.
      }
    }

    Accumulator<Object> total = semigroup.accumulator(values.get(0));
    for (int row = 1; row < values.size(); row++) {
      total.add(values.get(row));
    }
    return total.result();
  }
}
