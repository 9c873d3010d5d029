package io.lawful.matching.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * The closed set of least weight, as a minimum cut by Dinic's algorithm. Sums are exact, so
 * decimals cannot mislead it.
 */
public final class LightestClosure {
  private final int source;
  private final int sink;
  private final List<IntArrayList> leaving;
  // Edges 2i and 2i + 1 are each other's reverse.
  private final IntArrayList heads = new IntArrayList();
  private final List<BigDecimal> room = new ArrayList<>();

  private LightestClosure(int items) {
    source = items;
    sink = items + 1;
    leaving = Stream.generate(IntArrayList::new).limit(items + 2L).toList();
  }

  /** Of the lightest sets, the smallest. Each item needs those listed for it. */
  public static BitSet of(List<int[]> needs, BigDecimal[] weights) {
    LightestClosure flow = new LightestClosure(weights.length);
    BigDecimal endless =
        Stream.of(weights).map(BigDecimal::abs).reduce(BigDecimal.ONE, BigDecimal::add);
    for (int item = 0; item < weights.length; item++) {
      boolean wanted = weights[item].signum() < 0;
      flow.connect(wanted ? flow.source : item, wanted ? item : flow.sink, weights[item].abs());
      for (int needed : needs.get(item)) {
        flow.connect(item, needed, endless);
      }
    }
    int[] levels = flow.levels();
    for (; levels[flow.sink] > 0; levels = flow.levels()) {
      flow.saturate(levels);
    }
    BitSet reached = new BitSet();
    for (int item = 0; item < weights.length; item++) {
      reached.set(item, levels[item] > 0);
    }
    return reached;
  }

  private void connect(int from, int to, BigDecimal capacity) {
    leaving.get(from).add(heads.size());
    heads.add(to);
    room.add(capacity);
    leaving.get(to).add(heads.size());
    heads.add(from);
    room.add(BigDecimal.ZERO);
  }

  /** Each node's distance from the source plus one, or 0 if it cannot be reached. */
  private int[] levels() {
    int[] levels = new int[leaving.size()];
    IntArrayList queue = IntArrayList.of(source);
    levels[source] = 1;
    for (int at = 0; at < queue.size(); at++) {
      int node = queue.getInt(at);
      leaving
          .get(node)
          .forEach(edge -> {
            if (room.get(edge).signum() > 0 && levels[heads.getInt(edge)] == 0) {
              levels[heads.getInt(edge)] = levels[node] + 1;
              queue.add(heads.getInt(edge));
            }
          });
    }
    return levels;
  }

  /** Fills every shortest path. */
  private void saturate(int[] levels) {
    int[] tried = new int[leaving.size()];
    IntArrayList path = new IntArrayList();
    while (tried[source] < leaving.get(source).size()) {
      int node = path.isEmpty() ? source : heads.getInt(path.topInt());
      if (node == sink) {
        BigDecimal amount =
            path.intStream().mapToObj(room::get).reduce(BigDecimal::min).orElseThrow();
        path.forEach(edge -> {
          room.set(edge, room.get(edge).subtract(amount));
          room.set(edge ^ 1, room.get(edge ^ 1).add(amount));
        });
        path.clear();
      } else if (tried[node] == leaving.get(node).size()) {
        tried[heads.getInt(path.popInt() ^ 1)]++;
      } else {
        int edge = leaving.get(node).getInt(tried[node]);
        if (room.get(edge).signum() > 0 && levels[heads.getInt(edge)] == levels[node] + 1) {
          path.add(edge);
        } else {
          tried[node]++;
        }
      }
    }
  }
}
