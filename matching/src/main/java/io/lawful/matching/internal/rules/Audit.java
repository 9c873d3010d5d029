package io.lawful.matching.internal.rules;

import io.lawful.algebra.law.Domain;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.law.Law;
import io.lawful.matching.ChoiceRule;
import io.lawful.matching.Side;
import io.lawful.matching.UnlawfulRuleException;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Passing a law check is no proof, so a user's rules are tried on the real rows, and the result is
 * checked.
 */
final class Audit {
  private static final int ROWS_TRIED = 5;
  private static final int MEMBERS_TRIED = 50;

  private Audit() {}

  /** Tries the rules of some participants, on every pair of subsets of a few of their rows. */
  static <T> void tryRules(Book<T> book, Roll<T> roll, IntStream members) {
    int[] all = members.toArray();
    for (int member : all) {
      if (roll.rules.get(member) instanceof Quotas<T> stock && stock.nests()) {
        stock.requireNested(roll.rows.get(member).intStream().mapToObj(book.rows::get).toList());
      }
    }
    Random random = new Random(book.size());
    int[] doubted =
        IntArrays.shuffle(
            Arrays.stream(all)
                .filter(member -> !(roll.rules.get(member) instanceof Quotas<T>))
                .toArray(),
            random);
    for (int member : Arrays.copyOf(doubted, Math.min(MEMBERS_TRIED, doubted.length))) {
      ChoiceRule<T> rule = roll.rules.get(member);
      Map<io.vavr.collection.Set<T>, io.vavr.collection.Set<T>> choices = new HashMap<>();
      ChoiceRule<T> remembering = offers -> choices.computeIfAbsent(offers, rule::choose);
      List<io.vavr.collection.Set<T>> subsets =
          book.rowsOf(
                  Arrays.stream(IntArrays.shuffle(roll.rows.get(member).toIntArray(), random))
                      .limit(ROWS_TRIED))
              .toList()
              .combinations()
              .<io.vavr.collection.Set<T>>map(some -> some.toSet())
              .asJava();
      for (Law<io.vavr.collection.Set<T>> law : remembering.laws()) {
        if (law.trial(Domain.plain()).exhaust(subsets) instanceof Evidence.Refuted refuted) {
          throw new UnlawfulRuleException(
              "The rule of " + roll.names.get(member) + " breaks " + law + ", " + refuted);
        }
      }
    }
  }

  /** Refuses a result that is not stable among some rows. */
  static <T> void requireStable(
      Book<T> book, Terms<T> terms, IntPredicate matched, IntStream rows) {
    BiFunction<Side, Object, io.vavr.collection.Set<T>> held =
        (side, name) ->
            book.rowsOf(
                book.roll(side).rows.get(book.roll(side).find(name)).intStream().filter(matched));
    BiFunction<Side, Object, ChoiceRule<T>> rules =
        (side, name) -> book.roll(side).rules.get(book.roll(side).find(name));
    Verdicts<T> verdicts = new Verdicts<>(terms, rules, held);
    rows.mapToObj(book.rows::get)
        .filter(row -> verdicts.blocks(row) || verdicts.isUnwanted(row))
        .findFirst()
        .ifPresent(row -> {
          throw new UnlawfulRuleException(
              "The rule of "
                  + terms.party(Side.PROPOSERS, row)
                  + " or of "
                  + terms.party(Side.RECEIVERS, row)
                  + " is not path independent: the offers ended with "
                  + held.apply(Side.PROPOSERS, terms.party(Side.PROPOSERS, row))
                  + " and "
                  + held.apply(Side.RECEIVERS, terms.party(Side.RECEIVERS, row))
                  + ", and from there "
                  + (verdicts.blocks(row) ? "both would take " : "one would drop ")
                  + row);
        });
  }
}
