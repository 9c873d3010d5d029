package io.lawful.matching.internal;

import io.lawful.algebra.support.StrictComparison;
import io.vavr.Tuple;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.Stream;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One side's participants and capacities. An id is a position in tie-break order, so ids break
 * ties. Immutable.
 */
public final class Roster<T> {
  /** Stands for the capacity of someone who was given none. */
  public static final int UNSTATED = -1;

  private final List<T> names;
  private final Comparator<? super T> order;
  private final int[] stated;
  private final Map<T, Integer> rowless;

  private Roster(
      List<T> names, Comparator<? super T> order, int[] stated, Map<T, Integer> rowless) {
    this.names = names;
    this.order = order;
    this.stated = stated;
    this.rowless = rowless;
  }

  /** Sorts distinct names. */
  static <T> Roster<T> of(Collection<T> distinct, Comparator<? super T> order) {
    List<T> names = new ArrayList<>(distinct);
    names.sort(order);
    for (int id = 1; id < names.size(); id++) {
      StrictComparison.compare(order, names.get(id - 1), names.get(id));
    }
    int[] stated = new int[names.size()];
    Arrays.fill(stated, UNSTATED);
    return new Roster<>(Collections.unmodifiableList(names), order, stated, Map.of());
  }

  /** Participants who are their own ids. */
  public static Roster<Integer> numbered(int[] capacities) {
    int[] stated = capacities.clone();
    for (int id = 0; id < stated.length; id++) {
      if (stated[id] < 0) {
        checkCapacity(id, stated[id]);
      }
    }
    return new Roster<>(
        new Numbers(stated.length), Comparator.<Integer>naturalOrder(), stated, Map.of());
  }

  /** Refuses a capacity that is missing, negative or nobody's. */
  public static void checkCapacity(@Nullable Object name, @Nullable Integer capacity) {
    if (name == null || capacity == null || capacity < 0) {
      throw new IllegalArgumentException(
          "A capacity needs a participant and a number of 0 or more, but "
              + name
              + " was given "
              + capacity);
    }
  }

  /** The capacity in force, given the one stated. */
  public static int effective(int stated) {
    return stated == UNSTATED ? 1 : stated;
  }

  /** This roster with some capacities replaced. */
  public Roster<T> withCapacities(Map<T, Integer> capacities) {
    capacities.forEach(Roster::checkCapacity);
    int[] restated = stated.clone();
    int placed = 0;
    for (int id = 0; id < restated.length; id++) {
      Integer capacity = capacities.get(names.get(id));
      if (capacity != null) {
        restated[id] = capacity;
        placed++;
      }
    }
    Map<T, Integer> allRowless = new HashMap<>(rowless);
    if (placed < capacities.size()) {
      allRowless.putAll(capacities);
      names.forEach(allRowless::remove);
    }
    return new Roster<>(names, order, restated, allRowless);
  }

  /** The participants, by id. */
  public List<T> names() {
    return names;
  }

  /** The order that breaks ties. */
  public Comparator<? super T> order() {
    return order;
  }

  /** The capacity given for an id, or {@link #UNSTATED}. */
  public int stated(int id) {
    return stated[id];
  }

  /** The capacities of those who have no id. */
  public Map<T, Integer> rowless() {
    return rowless;
  }

  /** Each capacity that is not 1, with its participant and a label. */
  public List<Object> statedCapacities(Object label) {
    return everyone().stream()
        .filter(name -> capacityOf(name) != 1)
        .<Object>map(name -> Tuple.of(label, name, capacityOf(name)))
        .toList();
  }

  /** Anyone's capacity. */
  public int capacityOf(T name) {
    int id = idOf(name);
    return effective(id >= 0 ? stated[id] : rowless.getOrDefault(name, UNSTATED));
  }

  /** The id of someone who has rows, or -1. */
  public int idOf(T name) {
    int id = Collections.binarySearch(names, name, order);
    return id >= 0 && names.get(id).equals(name) ? id : -1;
  }

  /** Those who have rows or a stated capacity, in order. */
  public List<T> everyone() {
    return rowless.isEmpty()
        ? names
        : Stream.concat(names.stream(), rowless.keySet().stream()).sorted(order).toList();
  }

  int capacity(int id) {
    return effective(stated[id]);
  }

  int size() {
    return stated.length;
  }

  private static final class Numbers extends AbstractList<Integer> implements RandomAccess {
    private final int size;

    Numbers(int size) {
      this.size = size;
    }

    @Override
    public Integer get(int index) {
      return Objects.checkIndex(index, size);
    }

    @Override
    public int size() {
      return size;
    }
  }
}
