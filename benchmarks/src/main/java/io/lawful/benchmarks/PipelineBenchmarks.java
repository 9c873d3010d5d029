package io.lawful.benchmarks;

import io.lawful.algebra.Pops;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Semirings;
import io.lawful.algebra.plan.Workload;
import io.lawful.benchmarks.Graph.Edge;
import io.lawful.benchmarks.Graph.Road;
import io.lawful.joins.Input;
import io.lawful.joins.Live;
import io.lawful.joins.Relation;
import io.lawful.joins.Table;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Recursive rules as a user writes them, and live results. */
final class PipelineBenchmarks implements Benchmarks {
  private static final int NODES = 1_000_000;
  private static final Pops<Long> MIN_PLUS = Semirings.minPlus();

  @Override
  public void run(Bench bench) throws Exception {
    bench.compare("transitive closure, uniform", "closure uniform", 2, "duckdb");
    bench.compare("shortest paths, uniform", "paths uniform", 2, "duckdb", "jgrapht");
    bench.compare("components, uniform", "components uniform", 2, "duckdb", "jgrapht");
    for (String shape : List.of("grid", "power-law")) {
      bench.compare("transitive closure, " + shape, "closure " + shape, 1, "duckdb");
      // On a grid DuckDB takes thousands of rounds, each over every edge.
      String[] peers =
          shape.equals("grid") ? new String[] {"jgrapht"} : new String[] {"duckdb", "jgrapht"};
      bench.compare("shortest paths, " + shape, "paths " + shape, 1, peers);
      bench.compare("components, " + shape, "components " + shape, 1, peers);
    }
    String edge = "one edge under shortest paths";
    if (bench.wants(edge)) {
      LiveRoads roads = new LiveRoads(bench.seed);
      IntStream.range(0, 1001).forEach(change -> roads.get());
      Bench.requireEqual(edge, sum(roads.live.snapshot()), sum(paths(lengths(roads.present()))));
      bench.report(
          edge,
          bench.seconds("edit", "paths uniform"),
          bench.seconds(Bench.LAWFUL, "paths uniform"),
          5_000);
    }
    String row = "one row under a join and aggregate";
    if (bench.wants(row)) {
      LiveSales sales = new LiveSales(bench.seed).started();
      IntStream.range(0, 1001).forEach(change -> sales.get());
      Bench.requireEqual(row, sales.checksum(), sales.inDuck().get());
      bench.report(row, bench.seconds("edit", "sales"), bench.seconds("duckdb", "sales"), 20_000);
    }
  }

  @Override
  public Supplier<Object> prepare(String work, String input, long seed) {
    if (input.equals("sales")) {
      return work.equals("edit") ? new LiveSales(seed).started() : new LiveSales(seed).inDuck();
    }
    if (work.equals("edit")) {
      return new LiveRoads(seed);
    }
    String program = input.substring(0, input.indexOf(' '));
    Graph graph =
        Graph.of(
            input.substring(program.length() + 1), program.equals("closure") ? 2_000 : NODES, seed);
    if (!work.equals(Bench.LAWFUL)) {
      return work.equals("duckdb")
          ? GraphPeers.duck(program, graph)
          : GraphPeers.jgrapht(program, graph);
    }
    List<Integer> nodes = IntStream.range(0, graph.nodes()).boxed().toList();
    return switch (program) {
      case "closure" -> () -> sum(closure(graph.roads()).mapWithKey((from, to) -> 7L * from + to));
      case "paths" -> () -> sum(paths(lengths(graph.roads())));
      default -> () -> sum(components(nodes, graph.roads()));
    };
  }

  @Override
  public int getWarmUpCount(String work) {
    return work.equals("edit")
        ? LiveBenchmarks.WARM_UP_COUNT
        : Benchmarks.super.getWarmUpCount(work);
  }

  static long sum(Table<Integer, Long> table) {
    return table.total(Integers.longSum()).get();
  }

  private static Table<Integer, Integer> closure(List<Road> roads) {
    Table<Integer, Integer> edges =
        Table.of(roads, road -> road.edge().from(), road -> road.edge().to());
    return Table.recursive(path -> edges.union(path.compose(edges)));
  }

  static Table<Edge, Long> lengths(List<Road> roads) {
    return Table.of(roads, Road::edge, Road::length);
  }

  static Table<Integer, Long> paths(Table<Edge, Long> lengths) {
    return spread(Table.ofRow(0, 0L), lengths);
  }

  /** Each node's least label, spread along edges of length zero. */
  private static Table<Integer, Long> components(List<Integer> nodes, List<Road> roads) {
    Table<Edge, Long> edges = Table.of(roads, Road::edge, road -> 0L);
    return spread(
        Table.of(nodes, node -> node, node -> (long) node),
        edges.union(edges.rekey((edge, zero) -> new Edge(edge.to(), edge.from()))));
  }

  private static Table<Integer, Long> spread(
      Table<Integer, Long> start, Table<Edge, Long> lengths) {
    Relation<Edge, Long> edges = Relation.of(MIN_PLUS, lengths);
    return Relation.of(MIN_PLUS, start)
        .closedUnder(
            known -> known.join(edges, node -> node, Edge::from, (node, edge) -> edge.to()))
        .toTable();
  }

  /** Deletes a random road at one call, and puts it back at the next. */
  private static final class LiveRoads implements Supplier<Object> {
    final Live<Integer, Long> live;
    private final List<Road> roads;
    private final Input<Edge, Long> input;
    private final SplittableRandom random;
    private int missing = -1;

    LiveRoads(long seed) {
      random = new SplittableRandom(seed + 1);
      roads = Graph.of("uniform", NODES, seed).roads();
      input = Input.of("roads", lengths(roads));
      live = paths(input).live(Workload.insertsAndDeletes());
    }

    @Override
    public Object get() {
      boolean deletes = missing < 0;
      int index = deletes ? random.nextInt(roads.size()) : missing;
      missing = deletes ? index : -1;
      Road road = roads.get(index);
      return (deletes
              ? live.transaction().delete(input, road.edge(), road.length())
              : live.transaction().insert(input, road.edge(), road.length()))
          .commit();
    }

    List<Road> present() {
      return IntStream.range(0, roads.size())
          .filter(index -> index != missing)
          .mapToObj(roads::get)
          .toList();
    }
  }
}
