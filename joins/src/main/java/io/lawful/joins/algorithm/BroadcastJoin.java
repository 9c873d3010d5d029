package io.lawful.joins.algorithm;

import io.lawful.joins.JoinKind;
import io.lawful.joins.JoinSide;
import java.util.Locale;

/** See {@link JoinAlgorithms#broadcast}. */
record BroadcastJoin() implements JoinAlgorithm {

  @Override
  public Routes route(JoinInputs inputs) {
    return createRoutes(selectSide(inputs));
  }

  static JoinSide selectSide(JoinInputs inputs) {
    if (inputs.kind() == JoinKind.INNER || inputs.kind() == JoinKind.OUTER) {
      return findSmallerSide(inputs);
    }
    return inputs.kind().canReplicateSide(JoinSide.RIGHT) ? JoinSide.RIGHT : JoinSide.LEFT;
  }

  static JoinSide findSmallerSide(JoinInputs inputs) {
    return inputs.size(JoinSide.LEFT) < inputs.size(JoinSide.RIGHT)
        ? JoinSide.LEFT
        : JoinSide.RIGHT;
  }

  static Routes createRoutes(JoinSide side) {
    return Routes.of(
        "broadcast join of the " + side.name().toLowerCase(Locale.ROOT) + " side",
        side,
        Route.everywhere(),
        Route.stay());
  }
}
