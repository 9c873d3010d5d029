package io.lawful.matching.internal.rules;

import io.lawful.matching.ChoiceRule;
import io.vavr.control.Option;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** One side's participants by id, with their rules and rows. */
final class Roll<T> implements Serializable {
  final List<Object> names = new ArrayList<>();
  final List<ChoiceRule<T>> rules = new ArrayList<>();
  final List<IntArrayList> rows = new ArrayList<>();
  private final IntArrayList owners = new IntArrayList();
  private final Map<Object, Integer> ids = new HashMap<>();
  private final IntArrayList freeIds = new IntArrayList();

  int size() {
    return names.size();
  }

  int owner(int row) {
    return owners.getInt(row);
  }

  /** A participant's id, or -1. */
  int find(Object name) {
    return ids.getOrDefault(name, -1);
  }

  /** Gives a row to a participant, whose rule is asked for if it is new. */
  void add(int row, Object name, Function<Object, ChoiceRule<T>> ruleOf) {
    int id = find(name);
    if (id < 0) {
      ChoiceRule<T> rule =
          Option.of(ruleOf.apply(name))
              .getOrElseThrow(
                  () -> new IllegalArgumentException("There is no choice rule for " + name));
      if (freeIds.isEmpty()) {
        freeIds.add(size());
        names.add(name);
        rules.add(rule);
        rows.add(new IntArrayList(4));
      }
      id = freeIds.popInt();
      ids.put(name, id);
      names.set(id, name);
      rules.set(id, rule);
    }
    rows.get(id).add(row);
    if (row == owners.size()) {
      owners.add(id);
    }
    owners.set(row, id);
  }

  /** Frees the id of a participant that has no rows left. */
  void release(int id) {
    if (rows.get(id).isEmpty() && ids.remove(names.get(id), id)) {
      freeIds.add(id);
    }
  }

  /** The ids in use. */
  IntStream members() {
    return IntStream.range(0, size()).filter(id -> !rows.get(id).isEmpty());
  }
}
