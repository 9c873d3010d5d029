package io.lawful.matching.internal.rules;

import io.lawful.algebra.instances.ZSet;
import io.lawful.matching.ChoiceRule;
import io.lawful.matching.Plan;
import io.lawful.matching.Side;
import io.lawful.matching.Solver;
import io.vavr.Tuple2;
import io.vavr.collection.Set;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.BitSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A book and its matching, under the upkeep that its rules allow. After a change that throws it
 * must be dropped.
 */
public final class LiveBook<T> {
  private final Book<T> book;
  private final Solver solver;
  private final Function<Book<T>, Plan> planner;
  private final BitSet matched = new BitSet();
  private Plan plan;
  private Upkeep<T> upkeep;
  private boolean audited;

  private LiveBook(Book<T> book, Solver solver, Function<Book<T>, Plan> planner) {
    this.book = book;
    this.solver = solver;
    this.planner = planner;
    plan = planner.apply(book);
    upkeep = upkeep(book, solver, plan);
  }

  public static <T> LiveBook<T> of(
      Iterable<T> rows, Terms<T> terms, Solver solver, Function<Book<T>, Plan> planner) {
    LiveBook<T> live = new LiveBook<>(Book.of(rows, terms), solver, planner);
    live.follow(Upkeep.Edits.ofAll(live.book), terms);
    return live;
  }

  private static <T> Upkeep<T> upkeep(Book<T> book, Solver solver, Plan plan) {
    if (plan.usesCutoffs()) {
      return new Ranked<>(book, solver.optimalFor());
    }
    if (plan.keepsState()) {
      return new Reach<>(book, solver.optimalFor());
    }
    return (edits, matched) -> {
      IntOpenHashSet now = IntOpenHashSet.toSet(Solving.byRules(book, solver, plan.strategy()));
      IntStream.range(0, book.rows.size()).forEach(row -> matched.accept(row, now.contains(row)));
    };
  }

  public Plan plan() {
    return plan;
  }

  /** The row in the book that equals this one. */
  public T getStoredRow(T row) {
    return book.rows.get(book.find(row));
  }

  public Set<T> matching() {
    return book.rowsOf(matched.stream());
  }

  /**
   * Removes rows that are there, adds others, and gives the matching's net change.
   *
   * @param terms with every rule as it now is
   * @param ruled the participants whose rules changed
   */
  public ZSet<T> change(
      Set<T> removed, Set<T> added, Set<Tuple2<Side, Object>> ruled, Terms<T> terms) {
    Upkeep.Edits edits =
        new Upkeep.Edits(
            IntArrayList.toList(removed.toJavaStream().mapToInt(book::find)),
            new IntArrayList(),
            new IntOpenHashSet(),
            new IntOpenHashSet(),
            !ruled.isEmpty());
    edits.removed().forEach(book::remove);
    for (Tuple2<Side, Object> party : ruled) {
      int member = book.roll(party._1()).find(party._2());
      if (member >= 0) {
        book.roll(party._1()).rules.set(member, terms.rules(party._1()).apply(party._2()));
        edits.of(party._1()).add(member);
      }
    }
    added.forEach(row -> edits.added().add(book.add(row, terms)));
    for (Side side : Side.values()) {
      IntStream.concat(edits.removed().intStream(), edits.added().intStream())
          .forEach(row -> edits.of(side).add(book.roll(side).owner(row)));
    }
    ZSet<T> change = follow(needsNewPlan(edits) ? replan() : edits, terms);
    edits.removed().forEach(book::release);
    return change;
  }

  private Stream<ChoiceRule<T>> rules(Upkeep.Edits edits) {
    return Stream.of(Side.values())
        .flatMap(side -> edits.of(side).intStream().mapToObj(book.roll(side).rules::get));
  }

  private boolean needsNewPlan(Upkeep.Edits edits) {
    return plan.usesCutoffs()
        ? !rules(edits).allMatch(Quotas::isBest) || book.repeatsAPair(edits.proposers().intStream())
        : rules(edits).anyMatch(rule -> !Planning.allows(solver, rule));
  }

  private Upkeep.Edits replan() {
    plan = planner.apply(book);
    Upkeep<T> fresh = upkeep(book, solver, plan);
    upkeep =
        (edits, isMatched) -> {
          matched.stream().forEach(row -> isMatched.accept(row, false));
          fresh.apply(edits, isMatched);
          upkeep = fresh;
        };
    return Upkeep.Edits.ofAll(book);
  }

  private ZSet<T> follow(Upkeep.Edits edits, Terms<T> terms) {
    for (Side side : Side.values()) {
      Audit.tryRules(book, book.roll(side), edits.of(side).intStream());
    }
    java.util.Map<Integer, Boolean> now = new java.util.HashMap<>();
    upkeep.apply(edits, now::put);
    ZSet<T> change = ZSet.empty();
    for (java.util.Map.Entry<Integer, Boolean> row : now.entrySet()) {
      if (matched.get(row.getKey()) != row.getValue()) {
        matched.flip(row.getKey());
        change = change.add(book.rows.get(row.getKey()), row.getValue() ? 1 : -1);
        for (Side side : Side.values()) {
          edits.of(side).add(book.roll(side).owner(row.getKey()));
        }
      }
    }
    audited |= !rules(edits).allMatch(Quotas.class::isInstance);
    if (audited) {
      Audit.requireStable(
          book,
          terms,
          matched::get,
          Stream.of(Side.values())
              .flatMap(side -> edits.of(side).intStream().mapToObj(book.roll(side).rows::get))
              .flatMapToInt(IntArrayList::intStream)
              .distinct());
    }
    return change;
  }
}
