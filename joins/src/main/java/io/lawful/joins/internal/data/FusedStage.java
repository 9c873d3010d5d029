package io.lawful.joins.internal.data;

import io.vavr.control.Option;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One function of a {@link FusedFunction}, which calls the next. Each chain of function classes
 * that gets many rows has its own copies of {@link FusedStageTemplate}, so the JIT inlines the
 * whole chain and allocates no intermediate value.
 */
interface FusedStage {
  /** Another instance of this class. A null {@code kind} stands for a join's function. */
  FusedStage create(RowFunction.@Nullable Kind kind, Object function, @Nullable FusedStage next);

  void run(Column keys, Column values, Column rightValues, Output output);

  void accept(int row, Object key, Object value, Output output);

  static FusedStage createChain(FusedFunction fused, int rowCount) {
    ClassCopies<FusedStage> copies = Output.COPIES;
    FusedStage chain = null;
    for (int index = fused.stages().size() - 1;
        index >= (fused.pairFunction().isDefined() ? -1 : 0);
        index--) {
      Object function =
          index < 0 ? fused.pairFunction().get() : fused.stages().get(index).function();
      copies = copies.specializeFor(function, rowCount);
      chain =
          copies
              .getPrototype()
              .create(index < 0 ? null : fused.stages().get(index).kind(), function, chain);
    }
    return Option.of(chain).get();
  }

  /** The rows that leave the last stage. A column that no stage changes is not written. */
  final class Output {
    private static final ClassCopies<FusedStage> COPIES =
        new ClassCopies<>(new FusedStageTemplate());

    final @Nullable Column keys;
    final @Nullable Column values;
    final int @Nullable [] selectedRows;
    final boolean readsKeys;
    int rowCount;
    private final RowBatch input;

    Output(RowBatch input, FusedFunction fused) {
      this.input = input;
      boolean rekeys = fused.hasStage(RowFunction.Kind.REKEY);
      boolean filters = fused.hasStage(RowFunction.Kind.FILTER);
      boolean mapsWithKey = fused.hasStage(RowFunction.Kind.MAP_WITH_KEY);
      keys = rekeys ? Column.keys(input.size()) : null;
      values =
          fused.pairFunction().isDefined() || mapsWithKey || fused.hasStage(RowFunction.Kind.MAP)
              ? Column.values(input.size())
              : null;
      selectedRows = filters ? new int[input.size()] : null;
      readsKeys = rekeys || filters || mapsWithKey;
    }

    RowBatch build() {
      return RowBatch.of(
          keys != null ? keys : select(input.keys()),
          values != null ? values : select(input.values()));
    }

    private Column select(Column column) {
      return selectedRows == null ? column : column.gather(selectedRows, rowCount);
    }
  }
}
