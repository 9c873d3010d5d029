package io.lawful.matching;

import io.lawful.algebra.plan.Workload;
import io.lawful.algebra.support.CommitLock;
import io.lawful.joins.Input;
import io.lawful.joins.Key;
import io.lawful.joins.Replica;
import io.vavr.Tuple2;
import io.vavr.collection.HashSet;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import java.io.Serializable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;

/**
 * One of several copies of a live market, each of which takes its own commits. Replicas that have
 * merged one another's latest states have the same market, and so the same matching, however late,
 * often or out of order the states came. Of concurrent edits to one row or capacity, the same one
 * wins everywhere.
 *
 * <p>All must start from the same market. A state holds the latest edit to each row or capacity
 * that was ever edited.
 *
 * @param <L> {@link LiveMatching} or {@link LiveContracts}
 */
public final class MarketReplica<L> {
  private final L live;
  private final CommitLock lock;
  private final Consumer<Map<Object, Option<Object>>> replay;
  private final Replica<Object, Edit> edits;
  // The keys of merged edits that the matching has not followed yet, because a rule threw.
  private Set<Object> pending = HashSet.empty();

  /** The nonce makes a merge report an edit whose value equals the previous one. */
  private record Edit(Option<Object> value, long nonce) implements Serializable {}

  /**
   * Ties a live market to a replicated map of its edits.
   *
   * @param start the rows and capacities that it starts with
   * @param journalTo takes where the market is to send its own edits, before it makes them
   */
  MarketReplica(
      L live,
      CommitLock lock,
      Iterable<? extends Object> start,
      Consumer<Consumer<Map<Object, Option<Object>>>> journalTo,
      Consumer<Map<Object, Option<Object>>> replay) {
    long code = 0;
    for (Object part : start) {
      code += new Key<>(part).hash();
    }
    Input<Object, Edit> input = Input.keyed("edits to the market " + Long.toHexString(code));
    Replica<Object, Edit> shared = input.replica(Workload.inserts());
    this.live = live;
    this.lock = lock;
    this.replay = replay;
    edits = shared;
    journalTo.accept(own ->
        own.foldLeft(
                shared.transaction(),
                (changes, edit) ->
                    changes.put(
                        input,
                        edit._1(),
                        new Edit(edit._2(), ThreadLocalRandom.current().nextLong())))
            .commit());
  }

  /** This replica's matching, which takes commits as any other does. */
  public L live() {
    return live;
  }

  /** All the edits that this replica knows, as a serializable value. */
  public Replica.State state() {
    return lock.callLocked(edits::state);
  }

  /**
   * Takes in another replica's state, and repairs the matching for the edits that are new.
   * Subscribers hear the change.
   */
  public void merge(Replica.State other) {
    lock.callLocked(() -> {
      pending = pending.addAll(edits.merge(other).added().map(Tuple2::_1));
      if (!pending.isEmpty()) {
        replay.accept(pending.toMap(key -> key, key -> edits.get(key).head().value()));
        pending = HashSet.empty();
      }
      return true;
    });
  }
}
