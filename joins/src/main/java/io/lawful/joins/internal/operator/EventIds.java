package io.lawful.joins.internal.operator;

import io.vavr.collection.HashMap;
import io.vavr.collection.Map;
import io.vavr.collection.TreeMap;
import java.io.Serializable;

/** An immutable set of event ids, as runs of consecutive sequences. Every source has sequence 0. */
public record EventIds(Map<String, TreeMap<Run, Run>> runsBySource) implements Serializable {
  public static final EventIds EMPTY = new EventIds(HashMap.empty());

  private static final Run ZERO = new Run(0, 0);
  private static final TreeMap<Run, Run> INITIAL_RUNS = TreeMap.of(ZERO, ZERO);

  /** Overlapping runs compare as equal, so a lookup finds the run that contains a sequence. */
  record Run(long first, long last) implements Comparable<Run>, Serializable {
    @Override
    public int compareTo(Run other) {
      return last < other.first ? -1 : first > other.last ? 1 : 0;
    }
  }

  public boolean contains(EventId id) {
    return getRuns(id.source()).containsKey(new Run(id.sequence(), id.sequence()));
  }

  /** Whether an earlier event of the same source is missing. */
  public boolean hasGapBelow(EventId id) {
    return getRuns(id.source()).head()._2().last < id.sequence() - 1;
  }

  /** The highest id of an event's source. */
  EventId findLatest(EventId id) {
    return new EventId(id.source(), getRuns(id.source()).last()._2().last);
  }

  /** Whether an event, which this set contains, overtook another of its source or was overtaken. */
  public boolean isOutOfOrder(EventId id) {
    return hasGapBelow(id) || !findLatest(id).equals(id);
  }

  public EventIds add(EventId id) {
    return add(id.source(), new Run(id.sequence(), id.sequence()));
  }

  public EventIds addAll(EventIds other) {
    return other.runsBySource.foldLeft(
        this,
        (all, source) ->
            source._2().valuesIterator().foldLeft(all, (ids, run) -> ids.add(source._1(), run)));
  }

  private EventIds add(String source, Run added) {
    TreeMap<Run, Run> runs = getRuns(source);
    Run widened = new Run(added.first - 1, added.last + 1);
    Run merged = added;
    for (Run adjacent;
        (adjacent = runs.get(widened).getOrNull()) != null;
        runs = runs.remove(adjacent)) {
      merged =
          new Run(Math.min(merged.first, adjacent.first), Math.max(merged.last, adjacent.last));
    }
    return new EventIds(runsBySource.put(source, runs.put(merged, merged)));
  }

  private TreeMap<Run, Run> getRuns(String source) {
    return runsBySource.getOrElse(source, INITIAL_RUNS);
  }
}
