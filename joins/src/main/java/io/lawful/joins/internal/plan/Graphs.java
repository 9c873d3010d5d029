package io.lawful.joins.internal.plan;

import io.vavr.collection.List;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Function;

/** Traversal of a directed acyclic graph, without recursion, since a plan may be deep. */
public final class Graphs {
  private Graphs() {}

  /** The roots and all nodes that they reach, each after its children. */
  public static <N> java.util.List<N> listPostOrder(
      List<N> roots, Function<N, List<N>> getChildren) {
    Set<N> visited = new LinkedHashSet<>();
    Deque<N> stack = new ArrayDeque<>(roots.asJava());
    while (!stack.isEmpty()) {
      List<N> unvisited =
          getChildren.apply(stack.getFirst()).filter(node -> !visited.contains(node));
      if (unvisited.isEmpty()) {
        visited.add(stack.pop());
      }
      unvisited.reverse().forEach(stack::push);
    }
    return new ArrayList<>(visited);
  }
}
