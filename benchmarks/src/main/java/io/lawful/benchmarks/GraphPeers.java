package io.lawful.benchmarks;

import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.alg.interfaces.ShortestPathAlgorithm;
import org.jgrapht.alg.shortestpath.IntVertexDijkstraShortestPath;
import org.jgrapht.alg.util.Pair;
import org.jgrapht.alg.util.Triple;
import org.jgrapht.opt.graph.sparse.IncomingEdgesSupport;
import org.jgrapht.opt.graph.sparse.SparseIntDirectedWeightedGraph;
import org.jgrapht.opt.graph.sparse.SparseIntUndirectedGraph;

/**
 * The graph programs in DuckDB, and on JGraphT's compact graphs, which are built before anything is
 * timed.
 */
final class GraphPeers {
  private GraphPeers() {}

  static Supplier<Object> duck(String program, Graph graph) {
    return graph
        .inDuck()
        .number(
            switch (program) {
              case "closure" ->
                  """
                  with recursive p(a, b) as (select a, b from e union select p.a, e.b from p join e on p.b = e.a)
                  select sum(7 * a + b) from p\
                  """;
              case "paths" ->
                  """
                  with recursive d(n, c) using key (n) as (
                    select 0, 0::bigint union
                    (select e.b, min(d.c + e.w) from d join e on d.n = e.a left join recurring.d r on r.n = e.b
                     where r.c is null or d.c + e.w < r.c group by e.b))
                  select sum(c) from d\
                  """;
              default ->
                  """
                  with recursive u as materialized (select a, b from e union all select b, a from e),
                  d(n, c) using key (n) as (
                    select range::int, range::int from range(NODES) union
                    (select u.b, min(d.c) from d join u on d.n = u.a join recurring.d r on r.n = u.b
                     where d.c < r.c group by u.b))
                  select sum(c) from d\
                  """
                      .replace("NODES", "" + graph.nodes());
            });
  }

  static Supplier<Object> jgrapht(String program, Graph graph) {
    if (program.equals("paths")) {
      List<Triple<Integer, Integer, Double>> edges =
          graph.roads().stream()
              .map(road -> Triple.of(road.edge().from(), road.edge().to(), (double) road.length()))
              .toList();
      SparseIntDirectedWeightedGraph built =
          new SparseIntDirectedWeightedGraph(
              graph.nodes(), edges, IncomingEdgesSupport.NO_INCOMING_EDGES);
      return () -> {
        ShortestPathAlgorithm.SingleSourcePaths<Integer, Integer> paths =
            new IntVertexDijkstraShortestPath<>(built).getPaths(0);
        return (long)
            IntStream.range(0, graph.nodes())
                .mapToDouble(paths::getWeight)
                .filter(Double::isFinite)
                .sum();
      };
    }
    List<Pair<Integer, Integer>> edges =
        graph.roads().stream().map(road -> Pair.of(road.edge().from(), road.edge().to())).toList();
    SparseIntUndirectedGraph built = new SparseIntUndirectedGraph(graph.nodes(), edges);
    return () ->
        new ConnectivityInspector<>(built)
            .connectedSets().stream()
                .mapToLong(set -> (long) set.size() * Collections.min(set))
                .sum();
  }
}
