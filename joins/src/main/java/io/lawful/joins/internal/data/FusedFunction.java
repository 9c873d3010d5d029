package io.lawful.joins.internal.data;

import io.lawful.algebra.support.Casts;
import io.vavr.Function2;
import io.vavr.control.Option;
import java.util.List;

/**
 * Row functions that run in one loop, with no column between them.
 *
 * @param pairFunction if present, combines the values of a join's two sides first
 */
public record FusedFunction(
    Option<Function2<Object, Object, Object>> pairFunction, List<RowFunction> stages)
    implements Function2<RowBatch, RowBatch, RowBatch> {
  /** A join's function, with nothing fused to it yet. */
  public static <A, B, R> FusedFunction ofPair(Function2<A, B, R> function) {
    return new FusedFunction(Option.some(Casts.uncheckedCast(function)), List.of());
  }

  /** The second batch is read only by {@link #pairFunction}. */
  @Override
  public RowBatch apply(RowBatch left, RowBatch right) {
    if (stages.isEmpty()) {
      return RowBatch.of(
          left.keys(),
          BatchKernels.apply(left.values(), right.values(), pairFunction.get(), false));
    }
    FusedStage.Output output = new FusedStage.Output(left, this);
    FusedStage.createChain(this, left.size())
        .run(left.keys(), left.values(), right.values(), output);
    return output.build();
  }

  boolean hasStage(RowFunction.Kind kind) {
    for (RowFunction stage : stages) {
      if (stage.kind() == kind) {
        return true;
      }
    }
    return false;
  }
}
