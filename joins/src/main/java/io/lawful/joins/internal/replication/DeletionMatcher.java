package io.lawful.joins.internal.replication;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A maximum bipartite matching of deletions to the copies that they may cancel, by augmenting
 * paths.
 */
final class DeletionMatcher {
  private final Set<String> sources = new HashSet<>();
  private final NavigableSet<ChangeId> freeCopies = new TreeSet<>();
  // The matched copies through which an augmenting path may still lead.
  private final NavigableSet<ChangeId> unvisitedCopies = new TreeSet<>();
  private final Map<ChangeId, Deletion> deletionByCopy = new HashMap<>();

  /** A deletion on an alternating path, which gives up a copy to its parent. */
  private record PathNode(Deletion deletion, @Nullable ChangeId copy, @Nullable PathNode parent) {}

  private DeletionMatcher() {}

  /** The deletions that cancel a copy. Earlier ones take precedence. */
  static List<Deletion> match(Iterable<ChangeId> copies, Iterable<Deletion> deletions) {
    DeletionMatcher matcher = new DeletionMatcher();
    for (ChangeId copy : copies) {
      matcher.sources.add(copy.getSource());
      matcher.freeCopies.add(copy);
    }
    return io.vavr.collection.List.ofAll(deletions).filter(matcher::augment).asJava();
  }

  private boolean augment(Deletion deletion) {
    Queue<PathNode> queue = new ArrayDeque<>(List.of(new PathNode(deletion, null, null)));
    List<ChangeId> visited = new ArrayList<>();
    for (PathNode node = queue.poll(); node != null; node = queue.poll()) {
      ChangeId free = takeCopy(freeCopies, node.deletion);
      if (free != null) {
        unvisitedCopies.addAll(visited);
        unvisitedCopies.add(free);
        for (PathNode step = node; step != null && free != null; step = step.parent) {
          deletionByCopy.put(free, step.deletion);
          free = step.copy;
        }
        return true;
      }
      for (ChangeId copy; (copy = takeCopy(unvisitedCopies, node.deletion)) != null; ) {
        visited.add(copy);
        queue.add(new PathNode(deletionByCopy.getOrDefault(copy, deletion), copy, node));
      }
    }
    return false;
  }

  /** Takes a source's latest eligible copy, since fewer deletions can cancel that one. */
  private @Nullable ChangeId takeCopy(NavigableSet<ChangeId> copies, Deletion deletion) {
    for (String source : sources) {
      ChangeId limit = deletion.findLimit(source);
      ChangeId copy = limit == null ? null : copies.floor(limit);
      if (copy != null && copy.getSource().equals(source)) {
        copies.remove(copy);
        return copy;
      }
    }
    return null;
  }
}
