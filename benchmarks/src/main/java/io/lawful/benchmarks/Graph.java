package io.lawful.benchmarks;

import java.io.Serializable;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Weighted edges between the nodes from 0 up. */
record Graph(int nodes, List<Road> roads) {
  record Edge(int from, int to) implements Serializable {}

  record Road(Edge edge, long length) {}

  /**
   * A graph of about this many nodes: "uniform" or "power-law" with five edges a node, or a two-way
   * "grid".
   */
  static Graph of(String shape, int nodes, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    int side = (int) Math.sqrt(nodes);
    IntSupplier node =
        shape.equals("uniform")
            ? () -> random.nextInt(nodes)
            : () -> (int) (nodes * Math.pow(random.nextDouble(), 3));
    Stream<Edge> edges =
        shape.equals("grid")
            ? IntStream.range(0, side * side)
                .boxed()
                .flatMap(from ->
                    IntStream.of(
                            from % side == 0 ? -1 : from - 1,
                            from % side == side - 1 ? -1 : from + 1,
                            from - side,
                            from + side)
                        .filter(to -> to >= 0 && to < side * side)
                        .mapToObj(to -> new Edge(from, to)))
            : Stream.concat(
                    Stream.of(new Edge(0, 1), new Edge(0, 2), new Edge(0, 3)),
                    Stream.generate(() -> new Edge(node.getAsInt(), node.getAsInt())))
                .limit(5L * nodes);
    return new Graph(nodes, edges.map(edge -> new Road(edge, random.nextLong(1, 1000))).toList());
  }

  Duck inDuck() {
    return new Duck()
        .load(
            "e",
            "a int, b int, w bigint",
            column(road -> road.edge.from),
            column(road -> road.edge.to),
            column(Road::length));
  }

  private long[] column(ToLongFunction<Road> field) {
    return roads.stream().mapToLong(field).toArray();
  }
}
