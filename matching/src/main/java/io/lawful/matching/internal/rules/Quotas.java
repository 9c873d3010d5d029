package io.lawful.matching.internal.rules;

import io.lawful.algebra.support.StrictComparison;
import io.lawful.matching.ChoiceRule;
import io.lawful.matching.UnlawfulRuleException;
import io.vavr.Function1;
import io.vavr.Tuple2;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Comparator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The stock choice rule. It takes rows in order of rank: first into their categories' reserved
 * seats, and then into the other seats, as far as the maxima allow.
 *
 * @param groups a row's groups, each inside the one before. A reserve is for the first
 * @param nests whether a row may have several groups
 */
public record Quotas<T>(
    int capacity,
    Comparator<? super T> ranking,
    Function1<T, List<Object>> groups,
    boolean nests,
    Map<Object, Integer> reserves,
    Map<Object, Integer> maxima)
    implements ChoiceRule<T> {
  public Quotas {
    if (capacity < 0 || reserves.values().appendAll(maxima.values()).exists(seats -> seats < 0)) {
      throw new IllegalArgumentException(
          "Seats are 0 or more, unlike those of capacity "
              + capacity
              + ", reserves "
              + reserves.mkString(" ")
              + " and maxima "
              + maxima.mkString(" "));
    }
    long reserved = reserves.values().foldLeft(0L, (sum, seats) -> sum + seats);
    if (reserved > capacity) {
      throw new IllegalArgumentException(
          "The reserves add up to " + reserved + ", but there are only " + capacity + " seats");
    }
    for (Tuple2<Object, Integer> reserve : reserves) {
      if (reserve._2() > maxima.getOrElse(reserve._1(), capacity)) {
        throw new IllegalArgumentException(
            "The reserve for " + reserve._1() + " is above its maximum");
      }
    }
  }

  /** Whether a rule is "my best k of a total order". */
  public static boolean isBest(Object rule) {
    return rule instanceof Quotas<?> stock && stock.reserves.isEmpty() && stock.maxima.isEmpty();
  }

  @Override
  public Set<T> choose(Set<T> offers) {
    java.util.List<T> rows = offers.toJavaList();
    int[] ids = IntStream.range(0, rows.size()).toArray();
    sort(ids, rows);
    return HashSet.ofAll(pick(ids, 0, id -> true, rows).intStream().mapToObj(rows::get));
  }

  /** Puts rows best first. */
  public void sort(int[] ids, java.util.List<T> rows) {
    IntArrays.mergeSort(
        ids, (a, b) -> StrictComparison.<T>compare(ranking, rows.get(a), rows.get(b)));
  }

  /** Picks from those of some sorted rows that are open, from a position on. */
  IntArrayList pick(int[] ids, int from, IntPredicate open, java.util.List<T> rows) {
    IntArrayList picked = new IntArrayList(Math.min(capacity, ids.length - from));
    Seats seats = isBest(this) ? null : new Seats();
    IntPredicate reserved =
        seats == null || reserves.isEmpty()
            ? id -> false
            : reserve(ids, from, open, rows, seats)::contains;
    int free = capacity - (seats == null ? 0 : seats.reservedTaken);
    for (int at = from; at < ids.length && picked.size() < capacity; at++) {
      int id = ids[at];
      if (reserved.test(id)) {
        picked.add(id);
      } else if (free > 0 && open.test(id) && (seats == null || seats.take(rows.get(id)))) {
        picked.add(id);
        free--;
      }
    }
    return picked;
  }

  private IntOpenHashSet reserve(
      int[] ids, int from, IntPredicate open, java.util.List<T> rows, Seats seats) {
    IntOpenHashSet reserved = new IntOpenHashSet();
    int all = reserves.foldLeft(0, (sum, reserve) -> sum + reserve._2());
    for (int at = from; at < ids.length && reserved.size() < all; at++) {
      T row = rows.get(ids[at]);
      Object category = groups.apply(row).head();
      if (open.test(ids[at])
          && seats.taken.getOrDefault(category, 0) < reserves.getOrElse(category, 0)
          && seats.take(row)) {
        reserved.add(ids[at]);
      }
    }
    seats.reservedTaken = reserved.size();
    return reserved;
  }

  private final class Seats {
    final java.util.Map<Object, Integer> taken = new java.util.HashMap<>();
    int reservedTaken;

    boolean take(T row) {
      List<Object> own = groups.apply(row);
      for (Object group : own) {
        if (taken.getOrDefault(group, 0) >= maxima.getOrElse(group, Integer.MAX_VALUE)) {
          return false;
        }
      }
      own.forEach(group -> taken.merge(group, 1, Integer::sum));
      return true;
    }
  }

  /**
   * Refuses groups that overlap without nesting, under which the rule would not be path
   * independent.
   */
  void requireNested(Iterable<T> rows) {
    java.util.Map<Object, Option<Object>> parents = new java.util.HashMap<>();
    for (T row : rows) {
      Option<Object> parent = Option.none();
      for (Object group : groups.apply(row)) {
        Option<Object> known = parents.putIfAbsent(group, parent);
        if (known != null && !known.equals(parent)) {
          throw new UnlawfulRuleException(
              "Quotas must nest, but "
                  + group
                  + " is inside both "
                  + known.getOrElse("no group")
                  + " and "
                  + parent.getOrElse("no group"));
        }
        parent = Option.some(group);
      }
    }
  }
}
