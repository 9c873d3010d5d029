package io.lawful.joins.internal.data;

import io.lawful.algebra.support.Casts;
import io.vavr.Function1;
import io.vavr.Function2;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * See {@link FusedStage}. It reads and writes numbers itself, so that each copy profiles the types
 * of its own function.
 */
final class FusedStageTemplate implements FusedStage {
  private final RowFunction.@Nullable Kind kind;
  private final Object function;
  private final @Nullable FusedStage next;

  FusedStageTemplate() {
    this(null, true, null);
  }

  private FusedStageTemplate(
      RowFunction.@Nullable Kind kind, Object function, @Nullable FusedStage next) {
    this.kind = kind;
    this.function = function;
    this.next = next;
  }

  @Override
  public FusedStage create(
      RowFunction.@Nullable Kind nextKind, Object nextFunction, @Nullable FusedStage nextStage) {
    return new FusedStageTemplate(nextKind, nextFunction, nextStage);
  }

  @Override
  public void run(Column keys, Column values, Column rightValues, Output output) {
    for (int row = 0; row < values.size(); row++) {
      Object key =
          !output.readsKeys ? true : keys.holdsLongs() ? (Object) keys.codes[row] : keys.get(row);
      Object value = values.holdsLongs() ? (Object) values.codes[row] : values.get(row);
      if (kind == null) {
        emit(
            row,
            key,
            applyToBoth(
                value,
                rightValues.holdsLongs() ? (Object) rightValues.codes[row] : rightValues.get(row)),
            output);
      } else {
        accept(row, key, value, output);
      }
    }
  }

  @Override
  public void accept(int row, Object key, Object value, Output output) {
    if (kind == RowFunction.Kind.MAP) {
      emit(
          row,
          key,
          Column.requireNonNull(
              Casts.<Function1<Object, Object>>uncheckedCast(function).apply(value), false),
          output);
    } else if (kind == RowFunction.Kind.MAP_WITH_KEY) {
      emit(row, key, applyToBoth(key, value), output);
    } else if (kind == RowFunction.Kind.REKEY) {
      emit(row, applyToBoth(key, value), value, output);
    } else if ((Boolean) applyToBoth(key, value)) {
      emit(row, key, value, output);
    }
  }

  private Object applyToBoth(Object first, Object second) {
    return Column.requireNonNull(
        Casts.<Function2<Object, Object, Object>>uncheckedCast(function).apply(first, second),
        kind == RowFunction.Kind.REKEY);
  }

  private void emit(int row, Object key, Object value, Output output) {
    if (next != null) {
      next.accept(row, key, value, output);
      return;
    }
    Column keys = output.keys;
    Column values = output.values;
    int[] selectedRows = output.selectedRows;
    if (keys != null && !(key instanceof Long number && keys.tryAddLong(number))) {
      keys.add(key);
    }
    if (values != null && !(value instanceof Long number && values.tryAddLong(number))) {
      values.add(value);
    }
    if (selectedRows != null) {
      selectedRows[output.rowCount++] = row;
    }
  }
}
