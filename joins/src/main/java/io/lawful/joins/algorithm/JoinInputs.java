package io.lawful.joins.algorithm;

import io.lawful.algebra.CommutativeMonoid;
import io.lawful.joins.JoinKind;
import io.lawful.joins.JoinSide;
import io.vavr.Function1;
import java.util.List;

/**
 * What an algorithm can learn about a join. Asking about a side may compute that side and keep it.
 */
public interface JoinInputs {
  /** The kind of join. */
  JoinKind kind();

  /** The number of cells. */
  int cells();

  /** Whether moving rows is only a copy in memory. */
  boolean sharesMemory();

  /** A side's number of rows. */
  long size(JoinSide side);

  /**
   * Summarises each partition of a side where it lies, and combines the summaries, which must be
   * serializable.
   */
  <S> S summarise(
      JoinSide side, CommutativeMonoid<S> summaries, Function1<List<JoinRow>, S> ofPartition);
}
