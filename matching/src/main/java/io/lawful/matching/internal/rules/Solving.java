package io.lawful.matching.internal.rules;

import io.lawful.matching.Plan;
import io.lawful.matching.Side;
import io.lawful.matching.Solver;
import io.lawful.matching.Strategy;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Solves a book as a plan says. */
public final class Solving {
  private Solving() {}

  public static <T> io.vavr.collection.Set<T> solve(
      Book<T> book, Terms<T> terms, Solver solver, Plan plan) {
    for (Side side : Side.values()) {
      Audit.tryRules(book, book.roll(side), book.roll(side).members());
    }
    IntOpenHashSet matched =
        IntOpenHashSet.toSet(
            plan.usesCutoffs()
                ? Ranked.solve(book, solver.forcing(plan.strategy()))
                : byRules(book, solver, plan.strategy()));
    if (!book.rules().allMatch(Quotas.class::isInstance)) {
      Audit.requireStable(book, terms, matched::contains, IntStream.range(0, book.rows.size()));
    }
    return book.rowsOf(matched.intStream());
  }

  static <T> IntStream byRules(Book<T> book, Solver solver, Strategy strategy) {
    Side side = solver.optimalFor();
    return switch (strategy) {
      case PARTITIONED -> Partitioned.solve(book, side, solver.engine()).standing();
      case REPLICATED -> Replicated.solve(book, side, solver.engine()).standing();
      case SEQUENTIAL -> {
        Acceptance<T> all = new Acceptance<>(book, side, new Acceptance.State()).sized();
        all.settle(IntArrayList.toList(all.offering.members()));
        yield all.standing();
      }
      case INCREMENTAL -> {
        BitSet matched = new BitSet();
        new Reach<>(book, side)
            .apply(Upkeep.Edits.ofAll(book), (row, isIn) -> matched.set(row, isIn));
        yield matched.stream();
      }
    };
  }
}
