package io.lawful.benchmarks;

import io.lawful.matching.LiveMatching;
import io.lawful.matching.Market;
import io.lawful.matching.Outcome;
import io.lawful.matching.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Solving and committing, against the textbook algorithm. */
final class MatchingBenchmarks implements Benchmarks {
  private static final String GROUPED = " grouped";

  @Override
  public void run(Bench bench) throws Exception {
    for (Shape shape : Shape.values()) {
      solve(bench, "solve " + shape.label(), shape.name());
    }
    solve(bench, "solve residency, grouped by proposer", Shape.RESIDENCY + GROUPED);
    commit(bench, "random", 4000);
    commit(bench, "matched", 600);
    for (Shape shape : List.of(Shape.COMPLETE, Shape.MASTER_LIST)) {
      String row = "worst change on " + shape.label();
      if (bench.wants(row)) {
        bench.report(
            row,
            WorstChange.seconds(market(shape.name(), bench.seed), bench.seed),
            bench.seconds(Bench.LAWFUL, shape.name()),
            0.5);
      }
    }
    for (String answer : List.of("why", "egalitarian")) {
      if (bench.wants(answer + " on residency")) {
        String input = Shape.RESIDENCY.name();
        bench.report(
            answer + " on residency, solve included",
            bench.seconds(answer, input),
            bench.seconds(Bench.LAWFUL, input),
            0.33);
      }
    }
    WholeCommand.run(bench);
    LiveHeap.run(bench);
  }

  private static void solve(Bench bench, String row, String input) throws Exception {
    if (bench.wants(row)) {
      RandomMarket market = market(input, bench.seed);
      int[] partners = new int[market.proposerCapacities.length];
      Arrays.fill(partners, -1);
      market.byIds().solve().forEach(matched -> partners[matched.proposer()] = matched.receiver());
      Bench.requireEqual(row, partners, Textbook.solve(market));
      bench.report(row, bench.seconds(Bench.LAWFUL, input), bench.seconds("textbook", input), 2);
    }
  }

  private static void commit(Bench bench, String kind, double target) throws Exception {
    String row = "commit a " + kind + " row on residency";
    if (bench.wants(row)) {
      String input = Shape.RESIDENCY.name();
      Toggles toggles = new Toggles(market(input, bench.seed), kind, bench.seed);
      IntStream.range(0, 10_001).forEach(commit -> toggles.get());
      Bench.requireEqual(row, toggles.live.matching(), toggles.live.market().solve());
      bench.report(row, bench.seconds(kind, input), bench.seconds("textbook", input), target);
    }
  }

  private static RandomMarket market(String input, long seed) {
    RandomMarket market = new RandomMarket(Shape.valueOf(input.replace(GROUPED, "")), seed);
    return input.endsWith(GROUPED) ? market : market.shuffled();
  }

  @Override
  public Supplier<Object> prepare(String work, String input, long seed) {
    RandomMarket market = market(input, seed);
    return switch (work) {
      case Bench.LAWFUL -> () -> market.byIds().solve();
      case "egalitarian" -> () -> market.byIds().stableMatchings().leastRankSum();
      case "why" -> {
        AtomicInteger asked = new AtomicInteger();
        yield () -> {
          Market<Integer, Integer> built = market.byIds();
          return Outcome.of(built, built.solve()).whyProposer(asked.incrementAndGet());
        };
      }
      case "textbook" -> () -> Textbook.solve(market);
      default -> new Toggles(market, work, seed);
    };
  }

  /** Each call commits one row's removal or, the next time, its return. */
  private static final class Toggles implements Supplier<Object> {
    final LiveMatching<String, String> live;
    private final List<Row<String, String>> rows;
    private int commits;

    Toggles(RandomMarket random, String kind, long seed) {
      Market<String, String> market = random.byNames();
      live = market.live();
      rows = new ArrayList<>(kind.equals("matched") ? live.matching().rows() : market.rows());
      Collections.shuffle(rows, new Random(seed));
    }

    @Override
    public Object get() {
      Row<String, String> row = rows.get(commits / 2 % rows.size());
      return commits++ % 2 == 0
          ? live.transaction().remove(row.proposer(), row.receiver()).commit()
          : live.transaction().put(row).commit();
    }
  }
}
