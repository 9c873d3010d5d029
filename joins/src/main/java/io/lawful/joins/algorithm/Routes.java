package io.lawful.joins.algorithm;

import io.lawful.joins.JoinSide;

/**
 * Where the rows of both sides go.
 *
 * @param description what was chosen and why, for a run's report
 */
public record Routes(String description, Route left, Route right) {
  /** Checks that a side stays only where the other goes everywhere. */
  public Routes {
    if ((left == Route.Fixed.STAY && right != Route.Fixed.EVERYWHERE)
        || (right == Route.Fixed.STAY && left != Route.Fixed.EVERYWHERE)) {
      throw new IllegalArgumentException("One side can stay only if the other goes everywhere");
    }
  }

  /** The routes of one side and of the other. */
  public static Routes of(String description, JoinSide side, Route route, Route otherRoute) {
    return side == JoinSide.LEFT
        ? new Routes(description, route, otherRoute)
        : new Routes(description, otherRoute, route);
  }

  /** One side's route. */
  public Route of(JoinSide side) {
    return side == JoinSide.LEFT ? left : right;
  }

  /** These routes, with a reason added to their description. */
  public Routes because(String reason) {
    return new Routes(description + ", because " + reason, left, right);
  }
}
