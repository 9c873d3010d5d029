package io.lawful.joins.internal.replication;

import io.lawful.joins.Key;
import io.lawful.joins.internal.operator.EventId;
import io.vavr.Tuple2;
import io.vavr.collection.Map;
import java.io.Serializable;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A replicated delete of one copy of a row. It names no copy, so that concurrent deletes cancel
 * different copies where they can.
 *
 * @param limits for each source, the last copy that it may cancel
 * @param early whether it found no copy under out-of-order delivery, and so may cancel any copy but
 *     a later event of its source
 * @param replica the replica that committed it
 */
record Deletion(
    ChangeId id,
    Key<Tuple2<Object, Object>> row,
    Map<String, ChangeId> limits,
    boolean early,
    String replica)
    implements Serializable {
  /** The last copy of a source that it may cancel, if any. */
  @Nullable ChangeId findLimit(String source) {
    return early && (!source.equals(id.getSource()) || source.equals(replica))
        ? new ChangeId(new EventId(source, Long.MAX_VALUE), 0)
        : limits.get(source).getOrNull();
  }

  boolean canCancel(ChangeId copy) {
    ChangeId limit = findLimit(copy.getSource());
    return limit != null && copy.compareTo(limit) <= 0;
  }
}
