package io.lawful.joins.algorithm;

import io.lawful.joins.JoinSide;
import java.util.List;

/** One partition of a join: the rows of both sides that were routed to it. */
public interface Cell {
  /** One side's rows. */
  List<JoinRow> rows(JoinSide side);

  /** Reports that two of the {@link #rows} have equal keys. */
  void match(JoinRow left, JoinRow right);

  /** Reports all matches at once, by a hash join. */
  void matchByKey();
}
