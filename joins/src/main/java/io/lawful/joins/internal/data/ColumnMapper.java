package io.lawful.joins.internal.data;

import io.vavr.Function1;
import io.vavr.Function2;

/**
 * The loops that call a user's function on each row, and return a column of keys or of values. See
 * {@link ClassCopies}.
 */
interface ColumnMapper {
  <A, R> Column apply(Column column, Function1<A, R> function, boolean keys);

  <A, B, R> Column apply(Column first, Column second, Function2<A, B, R> function, boolean keys);

  <T, R> Column apply(Object[] records, Function1<T, R> function, boolean keys);

  ClassCopies<ColumnMapper> COPIES = new ClassCopies<>(new ColumnMapperTemplate());

  /** The loops for a function that is about to get this many rows. */
  static ColumnMapper of(Object function, int rowCount) {
    return COPIES.specializeFor(function, rowCount).getPrototype();
  }
}
