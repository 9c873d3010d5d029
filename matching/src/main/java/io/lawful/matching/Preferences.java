package io.lawful.matching;

import io.lawful.matching.internal.Scale;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What one side says of the other: lists, scores or one overall ranking, all turned into ranks.
 * Ranks count distinct choices from 1, and ties share one. {@link Listings} puts two sides
 * together.
 *
 * @param <A> those who rank
 * @param <B> those whom they rank
 */
public final class Preferences<A, B> {
  final Object2IntLinkedOpenHashMap<A> ownerIndexes = new Object2IntLinkedOpenHashMap<>();
  final List<B> choices = new ArrayList<>();
  // List i has the entries from listStarts[i] up to listStarts[i + 1].
  final IntArrayList listStarts = IntArrayList.of(0);
  final IntArrayList choiceIndexes = new IntArrayList();
  final IntArrayList ranks = new IntArrayList();
  // All owners share list 0. It is nobody's own list, so it makes no pair one-sided.
  final boolean overall;
  private final Map<B, Choice> choicesByName = new LinkedHashMap<>();

  private static final class Choice {
    final int index;
    int lastEntry = -1;

    Choice(int index) {
      this.index = index;
    }
  }

  private Preferences(Iterable<A> owners, boolean overall) {
    this.overall = overall;
    for (A owner : owners) {
      ownerIndexes.putIfAbsent(owner, ownerIndexes.size());
    }
    ownerIndexes.defaultReturnValue(-1);
  }

  /** Appends a choice to the current list, unless that has it already. */
  private void addEntry(B name, int rank) {
    Choice choice = choicesByName.get(name);
    if (choice == null) {
      choice = new Choice(choices.size());
      choicesByName.put(name, choice);
      choices.add(name);
    }
    if (choice.lastEntry < listStarts.topInt()) {
      choice.lastEntry = ranks.size();
      choiceIndexes.add(choice.index);
      ranks.add(rank);
    }
  }

  private void endList() {
    listStarts.add(ranks.size());
  }

  /** Lists, best first. They may be empty, and of a repeated choice the first counts. */
  public static <A, B> Preferences<A, B> ofLists(Map<A, ? extends Iterable<B>> lists) {
    Preferences<A, B> preferences = new Preferences<>(lists.keySet(), false);
    for (Iterable<B> list : lists.values()) {
      int start = preferences.ranks.size();
      for (B choice : list) {
        preferences.addEntry(choice, preferences.ranks.size() - start + 1);
      }
      preferences.endList();
    }
    return preferences;
  }

  /**
   * Scores, of which higher is better. Whoever has none is unacceptable.
   *
   * @throws IllegalArgumentException if one is 0 or less, which may or may not mean "unacceptable";
   *     state a threshold then
   */
  public static <A, B> Preferences<A, B> ofScores(Map<A, Map<B, Double>> scores) {
    scores.forEach((owner, own) ->
        own.forEach((other, score) -> {
          if (score <= 0) {
            throw new IllegalArgumentException(
                owner
                    + " gives "
                    + other
                    + " the score "
                    + Scale.text(score)
                    + ", which may or may not mean unacceptable; state a threshold");
          }
        }));
    return ofScores(scores, 0);
  }

  /** Scores, of which higher is better, and only those above a threshold are acceptable. */
  public static <A, B> Preferences<A, B> ofScores(Map<A, Map<B, Double>> scores, double threshold) {
    Preferences<A, B> preferences = new Preferences<>(scores.keySet(), false);
    scores.values().forEach(own -> preferences.addRankedList(own, -1, -threshold));
    return preferences;
  }

  /**
   * One ranking, in which smaller is better, for everyone on a side. Whoever is not in it is
   * unacceptable.
   */
  public static <A, B> Preferences<A, B> ofRanking(Iterable<A> side, Map<B, Double> ranking) {
    Preferences<A, B> preferences = new Preferences<>(side, true);
    preferences.addRankedList(ranking, 1, Double.POSITIVE_INFINITY);
    return preferences;
  }

  /** Adds a list of the numbers that, times a sign, are below a limit. */
  private void addRankedList(Map<B, Double> numbers, int sign, double limit) {

    double[] levels =
        numbers.values().stream()
            .mapToDouble(number -> sign * number + 0.0)
            .sorted()
            .distinct()
            .toArray();
    numbers.forEach((name, number) -> {
      if (Double.isNaN(number) || Double.isNaN(limit)) {
        throw new IllegalArgumentException(
            "The score, rank or threshold for " + name + " is not a number");
      }
      if (sign * number < limit) {
        addEntry(name, Arrays.binarySearch(levels, sign * number + 0.0) + 1);
      }
    });
    endList();
  }

  /** Everyone who ranks. */
  public Set<A> owners() {
    return Collections.unmodifiableSet(ownerIndexes.keySet());
  }

  /** Whom someone would accept, each with its rank. */
  public Map<B, Integer> of(A owner) {
    Map<B, Integer> own = new LinkedHashMap<>();
    int index = ownerIndexes.getInt(owner);
    for (int entry = index < 0 ? 0 : getStart(index), end = index < 0 ? 0 : getEnd(index);
        entry < end;
        entry++) {
      own.put(choices.get(choiceIndexes.getInt(entry)), ranks.getInt(entry));
    }
    return Collections.unmodifiableMap(own);
  }

  /** Whether someone would accept anyone. */
  public boolean hasChoices(A owner) {
    int index = ownerIndexes.getInt(owner);
    return index >= 0 && getEnd(index) > getStart(index);
  }

  int getStart(int owner) {
    return listStarts.getInt(overall ? 0 : owner);
  }

  int getEnd(int owner) {
    return listStarts.getInt(overall ? 1 : owner + 1);
  }

  /** Everyone whom anyone would accept. */
  public Set<B> named() {
    return ownerIndexes.isEmpty() ? Set.of() : Collections.unmodifiableSet(choicesByName.keySet());
  }

  /** How many choices there are in all. */
  public long size() {
    return (long) ranks.size() * (overall ? ownerIndexes.size() : 1);
  }
}
