package io.lawful.algebra.sketch;

import com.dynatrace.hash4j.hashing.Hashing;
import io.lawful.algebra.internal.Parts;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import org.checkerframework.checker.nullness.qual.NonNull;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A summary of items, which are strings or longs. A sketch of one item holds only that item's hash,
 * so an aggregation pays for one table and not one for each item.
 *
 * @param <S> the sketch's own type
 * @param <T> the library's mutable table
 */
public abstract sealed class Sketch<S extends Sketch<S, T>, T extends @NonNull Object>
    implements Serializable permits BloomFilter, CountMin, DistinctCount {
  private final Tables<T> tables;
  private final @Nullable T table;
  private final long hash;

  /** Makes and fills tables of one size. Equal ones make tables that can merge. */
  interface Tables<T> extends Serializable {
    T empty();

    void add(T table, long hash);

    void merge(T into, T from);
  }

  Sketch(Tables<T> tables, @Nullable T table, long hash) {
    this.tables = tables;
    this.table = table;
    this.hash = hash;
  }

  abstract S create(Tables<T> tables, @Nullable T table, long hash);

  /** Also rejects NaN, which the libraries accept. */
  static void requireProbability(String parameter, double value) {
    if (!(value > 0 && value < 1)) {
      throw new IllegalArgumentException(
          parameter + " must be greater than 0 and less than 1, but was " + value);
    }
  }

  static long hash(CharSequence item) {
    return Hashing.komihash5_0().hashCharsToLong(item);
  }

  static long hash(long item) {
    return Hashing.komihash5_0().hashLongToLong(item);
  }

  /** A sketch of this size that holds this item alone. */
  public S only(CharSequence item) {
    return create(tables, null, hash(item));
  }

  /** A sketch of this size that holds this item alone. */
  public S only(long item) {
    return create(tables, null, hash(item));
  }

  /** Must not be changed. */
  T table() {
    if (table != null) {
      return table;
    }
    T filled = tables.empty();
    tables.add(filled, hash);
    return filled;
  }

  Parts<S> parts() {
    return new Parts<S>(
            (left, right) -> {
              T merged = tables.empty();
              absorb(merged, left);
              absorb(merged, right);
              return create(tables, merged, 0);
            })
        .commutative(true)
        .identity(create(tables, tables.empty(), 0))
        .<T>buffered(
            tables::empty,
            this::absorb,
            buffer -> {
              T copy = tables.empty();
              tables.merge(copy, buffer);
              return create(tables, copy, 0);
            });
  }

  private void absorb(T into, Sketch<S, T> sketch) {
    if (!sketch.tables.equals(tables)) {
      throw new IllegalArgumentException(
          "Cannot merge sketches of different sizes: " + tables + " and " + sketch.tables);
    }
    if (sketch.table == null) {
      tables.add(into, sketch.hash);
    } else {
      tables.merge(into, sketch.table);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sketch<?, ?> that
        && tables.equals(that.tables)
        && Objects.deepEquals(table(), that.table());
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(new Object[] {tables, table()});
  }

  @Override
  public String toString() {
    return getClass().getSimpleName() + "#" + Integer.toHexString(hashCode());
  }
}
