package io.lawful.joins.internal.data;

import io.lawful.algebra.support.Casts;
import io.vavr.Function1;
import io.vavr.Function2;

/**
 * A user's function of one row, applied to a batch. Adjacent ones can be {@linkplain FusedFunction
 * fused}.
 */
public record RowFunction(Kind kind, Object function) implements Function1<RowBatch, RowBatch> {
  /** What the function's arguments and result are. */
  public enum Kind {
    MAP,
    MAP_WITH_KEY,
    FILTER,
    REKEY
  }

  public static <V, W> RowFunction map(Function1<V, W> function) {
    return new RowFunction(Kind.MAP, function);
  }

  @Override
  public RowBatch apply(RowBatch rows) {
    return switch (kind) {
      case MAP ->
          RowBatch.of(
              rows.keys(),
              BatchKernels.apply(
                  rows.values(), Casts.<Function1<Object, Object>>uncheckedCast(function), false));
      case MAP_WITH_KEY -> RowBatch.of(rows.keys(), applyToKeysAndValues(rows, false));
      case REKEY -> RowBatch.of(applyToKeysAndValues(rows, true), rows.values());
      case FILTER -> {
        Column passes = applyToKeysAndValues(rows, false);
        yield rows.filter(row -> passes.codes[row] != 0);
      }
    };
  }

  private Column applyToKeysAndValues(RowBatch rows, boolean returnsKeys) {
    return BatchKernels.apply(
        rows.keys(),
        rows.values(),
        Casts.<Function2<Object, Object, Object>>uncheckedCast(function),
        returnsKeys);
  }
}
