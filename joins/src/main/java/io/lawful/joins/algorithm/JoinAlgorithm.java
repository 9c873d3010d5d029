package io.lawful.joins.algorithm;

import io.lawful.joins.JoinKind;
import java.io.Serializable;

/**
 * A join in three phases: {@linkplain JoinInputs#summarise summarise} the sides, {@linkplain #route
 * route} each row to cells, and {@linkplain #joinCell join} within each cell. {@link
 * JoinAlgorithms} has the built-in ones.
 *
 * <p>Its law, which {@link JoinLaws} states, is that it returns the nested-loop join's rows under
 * any partitioning, row order and retry. That holds if:
 *
 * <ul>
 *   <li>each left and right row with equal keys meet in exactly one cell;
 *   <li>a row sent to no cell has no match;
 *   <li>a row sent to several cells has a match, unless {@link JoinKind#canReplicateSide} allows
 *       it; and the left rows of a semi join are never sent to several. A side that goes {@link
 *       Route#everywhere} is exempt.
 * </ul>
 */
@FunctionalInterface
public interface JoinAlgorithm extends Serializable {
  /** Whether it handles a kind of join. A join of another kind is rejected when it is built. */
  default boolean accepts(JoinKind kind) {
    return true;
  }

  /** Decides, once for each run and before any row moves, where the rows go. */
  Routes route(JoinInputs inputs);

  /**
   * Finds the matches among the rows of a cell. Rows without one are then dealt with as the kind
   * says.
   */
  default void joinCell(Cell cell) {
    cell.matchByKey();
  }
}
