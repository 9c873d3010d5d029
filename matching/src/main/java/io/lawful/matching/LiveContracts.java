package io.lawful.matching;

import io.lawful.algebra.Subscription;
import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.support.Casts;
import io.lawful.algebra.support.ChangePublisher;
import io.lawful.algebra.support.CommitLock;
import io.lawful.joins.Key;
import io.lawful.matching.internal.rules.LiveBook;
import io.lawful.matching.internal.rules.Planning;
import io.lawful.matching.internal.rules.Terms;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The stable matching of a {@link ContractMarket}, kept exact as its rows and rules change. Safe
 * for many threads: commits take turns, and a reader sees all of one or none of it.
 */
public final class LiveContracts<P, R, T> {
  private final Terms<T> given;
  private final Solver solver;
  private final Planning.Use use;
  final CommitLock lock = new CommitLock();
  private final ChangePublisher<ZSet<T>> publisher = new ChangePublisher<>(lock);
  private Consumer<Map<Object, Option<Object>>> journal = edits -> {};
  private Set<T> rows;
  private Map<Tuple2<Side, Object>, ChoiceRule<T>> rules = HashMap.empty();
  private Set<T> matching;
  private Plan plan;
  // Dropped when a commit fails part of the way, and made again for the next.
  private @Nullable LiveBook<T> book;

  LiveContracts(ContractMarket<P, R, T> market, Solver solver, Planning.Use use) {
    this.solver = solver;
    this.use = use;
    given = market.terms;
    rows = HashSet.ofAll(market.rows);
    LiveBook<T> first =
        LiveBook.of(market.rows, given, solver, all -> Planning.of(solver, use, all));
    book = first;
    matching = first.matching();
    plan = first.plan();
  }

  /**
   * Changes that take effect together, in the order given, or not at all. For one thread and one
   * commit.
   */
  public final class Changes {
    private final java.util.List<Tuple2<T, Boolean>> edits = new ArrayList<>();
    private Map<Tuple2<Side, Object>, ChoiceRule<T>> newRules = HashMap.empty();
    private boolean committed;

    private Changes() {}

    /** Adds a row, unless it is there. */
    public Changes add(T row) {
      edits.add(Tuple.of(row, true));
      return this;
    }

    /** Removes a row, which must be there. */
    public Changes remove(T row) {
      edits.add(Tuple.of(row, false));
      return this;
    }

    /** Gives a proposer another rule. */
    public Changes proposerRule(P proposer, ChoiceRule<T> rule) {
      newRules = newRules.put(Tuple.of(Side.PROPOSERS, proposer), rule);
      return this;
    }

    /** Gives a receiver another rule. */
    public Changes receiverRule(R receiver, ChoiceRule<T> rule) {
      newRules = newRules.put(Tuple.of(Side.RECEIVERS, receiver), rule);
      return this;
    }

    /**
     * Makes the changes and repairs the matching. If this throws, from a rule too, nothing has
     * changed.
     *
     * @return the net change: weight 1 for a row that became matched, and -1 for one that no longer
     *     is
     * @throws RefusedChangeException if a row removed is not there
     */
    public ZSet<T> commit() {
      if (committed) {
        throw new IllegalStateException("This transaction is committed; start another");
      }
      if (use == Planning.Use.REPLICA && !newRules.isEmpty()) {
        throw new IllegalArgumentException(
            "Replicas exchange rows, so a replica's rules cannot change");
      }
      ZSet<T> change = apply(edits, newRules, true);
      committed = true;
      return change;
    }
  }

  /** Starts a list of changes. Nothing happens until it is committed. */
  public Changes transaction() {
    return new Changes();
  }

  private ZSet<T> apply(
      java.util.List<Tuple2<T, Boolean>> edits,
      Map<Tuple2<Side, Object>, ChoiceRule<T>> newRules,
      boolean local) {
    return lock.commit(
        () -> applyLocked(edits, newRules, local),
        change -> {
          if (!change.isEmpty()) {
            publisher.publish(change);
          }
        });
  }

  private ZSet<T> applyLocked(
      java.util.List<Tuple2<T, Boolean>> edits,
      Map<Tuple2<Side, Object>, ChoiceRule<T>> newRules,
      boolean local) {
    Set<T> next = rows;
    java.util.Map<T, T> added = new java.util.HashMap<>();
    for (int index = 0; index < edits.size(); index++) {
      T row = edits.get(index)._1();
      if (local && !edits.get(index)._2() && !next.contains(row)) {
        throw new RefusedChangeException(index, "there is no row " + row);
      }
      if (!edits.get(index)._2()) {
        next = next.remove(row);
        added.remove(row);
      } else if (!local || !next.contains(row)) {
        next = next.remove(row).add(row);
        added.put(row, row);
      }
    }
    Set<T> after = next;
    Set<T> inserted = HashSet.ofAll(added.values()).filter(row -> !rows.contains(row));
    Set<T> deleted =
        HashSet.ofAll(edits)
            .map(Tuple2::_1)
            .filter(row -> rows.contains(row) && !after.contains(row));

    Map<Tuple2<Side, Object>, ChoiceRule<T>> nextRules = newRules.foldLeft(rules, Map::put);
    LiveBook<T> working =
        book == null
            ? LiveBook.of(rows, terms(rules), solver, all -> Planning.of(solver, use, all))
            : book;
    book = null;
    // A row that was removed and added again may differ in a field that its equals ignores.
    Set<T> replaced =
        HashSet.ofAll(added.values())
            .filter(row ->
                rows.contains(row)
                    && !new Key<>(row).isIdenticalTo(new Key<>(working.getStoredRow(row))));
    LiveBook<T> updated =
        replaced.isEmpty()
            ? working
            : LiveBook.of(after, terms(nextRules), solver, all -> Planning.of(solver, use, all));
    ZSet<T> change =
        replaced.isEmpty()
            ? working.change(deleted, inserted, newRules.keySet(), terms(nextRules))
            : ZSet.ofAll(updated.matching()).plus(ZSet.ofAll(matching).negate());
    Set<T> nextMatching =
        replaced.isEmpty()
            ? change.added().foldLeft(change.removed().foldLeft(matching, Set::remove), Set::add)
            : updated.matching();
    if (local) {
      journal.accept(
          inserted
              .union(deleted)
              .union(replaced)
              .toMap(row -> row, row -> Option.when(after.contains(row), (Object) row)));
    }
    book = updated;
    plan = updated.plan();
    rows = after;
    rules = nextRules;
    matching = nextMatching;
    return change;
  }

  private Terms<T> terms(Map<Tuple2<Side, Object>, ChoiceRule<T>> changed) {
    return List.of(Side.values())
        .foldLeft(
            given,
            (terms, side) ->
                terms.with(
                    side,
                    name ->
                        changed
                            .get(Tuple.of(side, name))
                            .getOrElse(() -> given.rules(side).apply(name))));
  }

  void journalTo(Consumer<Map<Object, Option<Object>>> edits) {
    journal = edits;
  }

  void replay(Map<Object, Option<Object>> edits) {
    apply(
        edits
            .toList()
            .map(edit ->
                Tuple.of(
                    Casts.<T>uncheckedCast(edit._2().getOrElse(edit._1())), edit._2().isDefined()))
            .asJava(),
        HashMap.empty(),
        false);
  }

  Set<T> rows() {
    return lock.callLocked(() -> rows);
  }

  /** The matching as it is now. */
  public Set<T> matching() {
    return lock.callLocked(() -> matching);
  }

  /** The market as it is now. */
  public ContractMarket<P, R, T> market() {
    return lock.callLocked(() -> new ContractMarket<P, R, T>(rows, terms(rules)));
  }

  /**
   * Gives a subscriber the matching as it is now, and then the net change of each commit that has
   * one.
   */
  public Subscription subscribe(Consumer<? super ZSet<T>> subscriber) {
    return subscribe((change, _) -> subscriber.accept(change), ChangePublisher::reportUncaught);
  }

  /**
   * As {@link #subscribe(Consumer)}, with the number of commits at each change and a handler for
   * the subscriber's failure.
   */
  public Subscription subscribe(
      ObjLongConsumer<? super ZSet<T>> subscriber, Consumer<? super Throwable> errorHandler) {
    return lock.callLocked(
        () -> publisher.subscribe(ZSet.ofAll(matching()), subscriber, errorHandler));
  }

  /** How the matching is kept. It changes when a commit takes a capability away. */
  public Plan plan() {
    return lock.callLocked(() -> plan);
  }
}
