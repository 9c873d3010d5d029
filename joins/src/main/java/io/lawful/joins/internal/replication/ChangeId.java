package io.lawful.joins.internal.replication;

import io.lawful.joins.internal.operator.EventId;
import java.io.Serializable;
import java.util.Comparator;

/**
 * The position of one row's change within an event. Ordered by source, and then as the source
 * produced them.
 */
record ChangeId(EventId event, int index) implements Comparable<ChangeId>, Serializable {
  private static final Comparator<ChangeId> ORDER =
      Comparator.comparing(ChangeId::getSource)
          .thenComparingLong(id -> id.event.sequence())
          .thenComparingInt(ChangeId::index);

  String getSource() {
    return event.source();
  }

  @Override
  public int compareTo(ChangeId other) {
    return ORDER.compare(this, other);
  }
}
