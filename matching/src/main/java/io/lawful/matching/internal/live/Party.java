package io.lawful.matching.internal.live;

import io.lawful.algebra.support.StrictComparison;
import io.lawful.matching.internal.Roster;
import it.unimi.dsi.fastutil.ints.IntComparator;
import it.unimi.dsi.fastutil.objects.Object2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.checkerframework.checker.nullness.qual.Nullable;

/** One side of a live market: its participants, and its half of every row. */
final class Party<T> {
  /** How many entries a work list may keep room for between commits. */
  static final int SCRATCH = 4096;

  /** The flag of a row that is inside its cutoff on this side. */
  final int inside;

  final Comparator<? super T> order;

  /** Those whose rows, capacity or matches changed at any moment of this commit. */
  final ObjectArrayList<Member<T>> touched = new ObjectArrayList<>();

  /** Those who may have a move to make. */
  final ObjectArrayList<Member<T>> waiting = new ObjectArrayList<>();

  final ObjectArrayList<Draft<T>> drafts = new ObjectArrayList<>();

  private final Map<T, Member<T>> members;
  private final ObjectArrayList<@Nullable Member<T>> owners = new ObjectArrayList<>(0);
  private double[] prefs = new double[0];

  Party(Roster<T> roster, int inside) {
    this.inside = inside;
    order = roster.order();
    members = new Object2ObjectOpenHashMap<>();
  }

  /** Takes in everyone on the roster, and returns those with ids in that order. */
  List<Member<T>> enrol(Roster<T> roster) {
    List<Member<T>> byId = new ArrayList<>(roster.names().size());
    for (T name : roster.names()) {
      Member<T> member = members.computeIfAbsent(name, Member::new);
      member.stateCapacity(roster.stated(byId.size()));
      byId.add(member);
    }
    roster
        .rowless()
        .forEach(
            (name, capacity) -> members.computeIfAbsent(name, Member::new).stateCapacity(capacity));
    return byId;
  }

  Collection<Member<T>> members() {
    return members.values();
  }

  @Nullable Member<T> find(T name) {
    return members.get(name);
  }

  Map<T, Integer> statedCapacities() {
    Map<T, Integer> stated = new HashMap<>();
    for (Member<T> member : members()) {
      if (member.capacityStated) {
        stated.put(member.name, member.capacity);
      }
    }
    return stated;
  }

  Member<T> owner(int row) {
    Member<T> owner = owners.get(row);
    if (owner == null) {
      throw new AssertionError("Row " + row + " is free");
    }
    return owner;
  }

  double pref(int row) {
    return prefs[row];
  }

  void setRow(int row, @Nullable Member<T> owner, double pref) {
    owners.set(row, owner);
    prefs[row] = pref;
  }

  void resizeRows(int slots) {
    owners.size(slots);
    owners.trim();
    prefs = Arrays.copyOf(prefs, slots);
  }

  /**
   * How a member of this side ranks its rows. Two rows with one partner are an old and a new
   * version of one row.
   */
  <U> IntComparator ranking(Party<U> other) {
    return (first, second) -> {
      int byPref = Double.compare(prefs[first], prefs[second]);
      return byPref != 0 || other.owner(first) == other.owner(second)
          ? byPref
          : StrictComparison.compare(
              other.order, other.owner(first).name, other.owner(second).name);
    };
  }

  /** The draft for a name, which may be new. */
  Draft<T> draft(T name) {
    Member<T> member = members.get(name);
    if (member == null) {
      member = new Member<>(name);
      members.put(name, member);
    }
    return draftOf(member);
  }

  Draft<T> draftOf(Member<T> member) {
    Draft<T> draft = member.draft;
    if (draft == null) {
      draft = new Draft<>(member, drafts.size());
      member.draft = draft;
      drafts.add(draft);
    }
    return draft;
  }

  void touch(Member<T> member) {
    if (!member.touched) {
      member.touched = true;
      touched.add(member);
    }
  }

  void wake(Member<T> member) {
    touch(member);
    waiting.add(member);
  }

  /** Forgets a commit's working state, made or refused, and those whom it left with nothing. */
  void endCommit() {
    for (int i = 0; i < drafts.size(); i++) {
      Member<T> member = drafts.get(i).member;
      member.draft = null;
      if (member.isGone()) {
        members.remove(member.name);
      }
    }
    for (int i = 0; i < touched.size(); i++) {
      touched.get(i).touched = false;
      touched.get(i).visit = Member.Visit.NONE;
    }
    empty(drafts);
    empty(touched);
    empty(waiting);
  }

  private static void empty(ObjectArrayList<?> scratch) {
    scratch.clear();
    scratch.trim(SCRATCH);
  }
}
