package io.lawful.matching.internal;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Numbers one side's participants and preferences as rows arrive. */
public final class ColumnBuilder<T> {
  private final Map<T, Integer> arrivalOf = new HashMap<>();
  private final List<T> arrivals = new ArrayList<>();
  private int[] ids = new int[16];
  private int[] ranks = new int[16];
  // Empty while every preference is an int, and so its own rank.
  private final DoubleArrayList prefs = new DoubleArrayList();
  private int size;

  /** Adds this side's half of a row. */
  @SuppressWarnings("ReferenceEquality") // A shortcut past the map, for rows that come grouped.
  public void add(T name, double pref) {
    if (size == ids.length) {
      Grouping.checkSize(size);
      ids = Arrays.copyOf(ids, 2 * size);
      ranks = Arrays.copyOf(ranks, 2 * size);
    }
    ids[size] = size > 0 && arrivals.get(ids[size - 1]) == name ? ids[size - 1] : arrival(name);
    ranks[size] = (int) pref;
    if (pref != ranks[size] || !prefs.isEmpty()) {
      while (prefs.size() < size) {
        prefs.add(ranks[prefs.size()]);
      }
      prefs.add(pref);
    }
    size++;
  }

  private int arrival(T name) {
    Integer arrival = arrivalOf.get(name);
    if (arrival == null) {
      arrival = arrivals.size();
      arrivalOf.put(name, arrival);
      arrivals.add(name);
    }
    return arrival;
  }

  /** The column, with ids in tie-break order. It takes over this builder's arrays. */
  public Column<T> build(Comparator<? super T> order) {
    Roster<T> roster = Roster.of(arrivals, order);
    int[] idOfArrival = new int[roster.size()];
    for (int id = 0; id < idOfArrival.length; id++) {
      idOfArrival[arrival(roster.names().get(id))] = id;
    }
    for (int row = 0; row < size; row++) {
      ids[row] = idOfArrival[ids[row]];
    }
    return new Column<>(roster, size, ids, prefs.isEmpty() ? Scale.WHOLE : rankPrefs(), ranks);
  }

  private Scale rankPrefs() {
    double[] sorted = prefs.toDoubleArray();
    Arrays.parallelSort(sorted);
    double[] levels =
        IntStream.range(0, size)
            .filter(at -> at == 0 || sorted[at] != sorted[at - 1])
            .mapToDouble(at -> sorted[at])
            .toArray();
    Workers.split(
        Workers.worthUsingFor(size),
        size,
        (worker, from, to) -> {
          for (int row = from; row < to; row++) {
            ranks[row] = Arrays.binarySearch(levels, prefs.getDouble(row));
          }
        });
    return rank -> levels[rank];
  }
}
