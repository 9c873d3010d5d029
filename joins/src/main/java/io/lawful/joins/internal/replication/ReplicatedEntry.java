package io.lawful.joins.internal.replication;

import io.lawful.joins.internal.operator.EventIds;
import io.vavr.Tuple2;
import io.vavr.control.Option;
import java.io.Serializable;
import java.util.List;

/**
 * The immutable, mergeable state of one key of a keyed input, or of one distinct row of another
 * input.
 */
sealed interface ReplicatedEntry extends Serializable permits KeyRegister, RowCopies {
  /** Keeps each change that both entries have, or that the replica without it has not seen. */
  ReplicatedEntry merge(EventIds ownIds, ReplicatedEntry other, EventIds otherIds);

  /** This entry without the changes that can no longer affect a result. */
  ReplicatedEntry compact(EventIds ids, String replica);

  /** Whether {@link #compact} may yet remove something, without a further change to this entry. */
  boolean awaitsCompaction();

  /** Whether it records no change. */
  boolean isEmpty();

  int getRowCount();

  /** The row that all of its rows are identical to, if there is one. */
  Option<Tuple2<Object, Object>> findUniformRow();

  List<Tuple2<Object, Object>> listRows();
}
