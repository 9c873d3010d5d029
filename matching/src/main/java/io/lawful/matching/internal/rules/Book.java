package io.lawful.matching.internal.rules;

import io.lawful.matching.ChoiceRule;
import io.lawful.matching.Side;
import io.lawful.matching.UnlawfulRuleException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A market's distinct rows by id, and both of its sides. */
public final class Book<T> implements Serializable {
  final List<T> rows = new ArrayList<>();
  final Roll<T> proposers = new Roll<>();
  final Roll<T> receivers = new Roll<>();
  private final Object2IntOpenHashMap<T> ids = new Object2IntOpenHashMap<>();
  private final IntArrayList freeIds = new IntArrayList();

  public static <T> Book<T> of(Iterable<T> rows, Terms<T> terms) {
    Book<T> book = new Book<>();
    rows.forEach(row -> book.add(row, terms));
    return book;
  }

  public int size() {
    return ids.size();
  }

  Roll<T> roll(Side side) {
    return side == Side.PROPOSERS ? proposers : receivers;
  }

  /** A row's id, or -1. */
  int find(T row) {
    return ids.getOrDefault(row, -1);
  }

  /** Gives the row's id, or -1 if it was there already. */
  int add(T row, Terms<T> terms) {
    if (ids.containsKey(row)) {
      return -1;
    }
    if (freeIds.isEmpty()) {
      freeIds.add(rows.size());
      rows.add(row);
    }
    int id = freeIds.popInt();
    rows.set(id, row);
    ids.put(row, id);
    proposers.add(id, terms.party(Side.PROPOSERS, row), terms.proposerRule());
    receivers.add(id, terms.party(Side.RECEIVERS, row), terms.receiverRule());
    return id;
  }

  /** Takes a row out of its lists. Its id still tells whose it was, until it is released. */
  void remove(int id) {
    ids.removeInt(rows.get(id));
    proposers.rows.get(proposers.owner(id)).rem(id);
    receivers.rows.get(receivers.owner(id)).rem(id);
  }

  void release(int id) {
    proposers.release(proposers.owner(id));
    receivers.release(receivers.owner(id));
    freeIds.add(id);
  }

  public io.vavr.collection.Set<T> rowsOf(IntStream some) {
    return io.vavr.collection.HashSet.ofAll(some.mapToObj(rows::get));
  }

  /** Each participant's rule. */
  public Stream<ChoiceRule<T>> rules() {
    return Stream.of(proposers, receivers)
        .flatMap(roll -> roll.members().mapToObj(roll.rules::get));
  }

  /** Whether one of these proposers has two rows with one receiver. */
  boolean repeatsAPair(IntStream some) {
    return some.anyMatch(proposer -> {
      IntOpenHashSet partners = new IntOpenHashSet();
      return !proposers
          .rows
          .get(proposer)
          .intStream()
          .allMatch(row -> partners.add(receivers.owner(row)));
    });
  }

  public boolean repeatsAPair() {
    return repeatsAPair(proposers.members());
  }

  /**
   * What a participant picks from those of its rows that are open. A stock rule needs them sorted.
   */
  IntArrayList choose(Roll<T> roll, int member, int[] offered, int from, IntPredicate open) {
    ChoiceRule<T> rule = roll.rules.get(member);
    if (rule instanceof Quotas<T> stock) {
      return stock.pick(offered, from, open, rows);
    }
    IntArrayList candidates =
        IntArrayList.toList(Arrays.stream(offered, from, offered.length).filter(open));
    io.vavr.collection.Set<T> chosen = rule.choose(rowsOf(candidates.intStream()));
    IntArrayList picked =
        IntArrayList.toList(candidates.intStream().filter(row -> chosen.contains(rows.get(row))));
    if (picked.size() != chosen.size()) {
      throw new UnlawfulRuleException(
          "The rule of "
              + roll.names.get(member)
              + " picked "
              + chosen
              + ", but was offered only "
              + rowsOf(candidates.intStream()));
    }
    return picked;
  }

  /** These rows of a participant, as {@link #choose} needs them. */
  int[] arranged(Roll<T> roll, int member, int[] some) {
    if (roll.rules.get(member) instanceof Quotas<T> stock) {
      stock.sort(some, rows);
    }
    return some;
  }
}
