package io.lawful.joins.algorithm;

import io.lawful.joins.JoinKind;
import io.lawful.joins.JoinSide;

/** See {@link JoinAlgorithms#block}. */
record BlockJoin(int leftParts, int rightParts) implements JoinAlgorithm {
  BlockJoin {
    if (leftParts < 1 || rightParts < 1) {
      throw new IllegalArgumentException(
          "leftParts and rightParts must be >= 1, but were " + leftParts + " × " + rightParts);
    }
  }

  @Override
  public boolean accepts(JoinKind kind) {
    return (leftParts == 1 || kind.canReplicateSide(JoinSide.RIGHT))
        && (rightParts == 1 || kind.canReplicateSide(JoinSide.LEFT));
  }

  @Override
  public Routes route(JoinInputs inputs) {
    PartitionGrid shape = PartitionGrid.fit(0, leftParts, rightParts, inputs.cells());
    return new Routes(
        "block join of " + shape.leftParts() + " × " + shape.rightParts(),
        createRoute(shape, JoinSide.LEFT),
        createRoute(shape, JoinSide.RIGHT));
  }

  private static Route createRoute(PartitionGrid shape, JoinSide side) {
    return Route.each((row, to) ->
        new PartitionGrid(
                row.cell(shape.cells()), shape.leftParts(), shape.rightParts(), shape.cells())
            .route(side, row, to));
  }
}
