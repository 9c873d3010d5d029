package io.lawful.algebra.plan;

import static io.lawful.algebra.plan.Capability.ASSOCIATIVITY;
import static io.lawful.algebra.plan.Capability.BILINEARITY;
import static io.lawful.algebra.plan.Capability.COMMUTATIVITY;
import static io.lawful.algebra.plan.Capability.COMMUTING;
import static io.lawful.algebra.plan.Capability.DIFFERENCE;
import static io.lawful.algebra.plan.Capability.DISTRIBUTIVITY;
import static io.lawful.algebra.plan.Capability.IDEMPOTENCE;
import static io.lawful.algebra.plan.Capability.INVERSES;
import static io.lawful.algebra.plan.Capability.KEY_WISE;
import static io.lawful.algebra.plan.Capability.LINEARITY;
import static io.lawful.algebra.plan.Capability.MONOTONICITY;
import static io.lawful.algebra.plan.Capability.SELECTIVITY;
import static io.lawful.algebra.plan.Capability.TOP;
import static io.lawful.algebra.plan.Capability.ZERO_STABILITY;

import io.vavr.collection.List;

/** The strategies of a pipeline's steps. */
@SuppressWarnings("ImmutableEnumChecker") // Vavr's list is immutable.
public enum Evaluation implements Strategy {
  /** Aggregates once, in any order, before the shuffle. */
  COMBINE_EARLY(ASSOCIATIVITY, COMMUTATIVITY),
  /** Aggregates chunks in parallel, and combines their totals in order. */
  ORDERED_CHUNKS(ASSOCIATIVITY),
  /** Brings each key's values together, and folds them from the left. */
  SEQUENTIAL_FOLD,

  /** Keeps only a total for each key, which is enough if no row is ever taken back. */
  RUNNING_TOTAL,
  /** Retracts a row in constant time, by its inverse. */
  SUBTRACT(ASSOCIATIVITY, COMMUTATIVITY, INVERSES),
  /** Retracts a row in logarithmic time, through a tree of partial results. */
  TREE(ASSOCIATIVITY),
  /** Folds a key's rows again whenever one changes. */
  REFOLD,

  /** Takes repeated inserts as they come. */
  ACCEPT_DUPLICATES(ASSOCIATIVITY, COMMUTATIVITY, IDEMPOTENCE),
  /** Drops repeated changes by their ids. */
  CHANGE_IDS,

  /** Stops reading once the total is the greatest value. */
  STOP_EARLY(ASSOCIATIVITY, TOP),
  /** Gives a key as soon as its total reaches a threshold. */
  STOP_AT_THRESHOLD(Capability.GROWTH),
  /** Reads to the end. */
  READ_ALL,

  /** Applies a function of a table to each key alone. */
  BY_KEY(KEY_WISE),
  /** Applies it to all rows together. */
  WHOLE_TABLE,

  /** Sums each side of a join before multiplying. */
  SUM_BEFORE_PRODUCT(DISTRIBUTIVITY),
  /** Aggregates each side of a join before applying the join's function. */
  AGGREGATE_BEFORE_JOIN(BILINEARITY),
  /** Maps the totals, and not each row. */
  AGGREGATE_BEFORE_MAP(LINEARITY),
  /** Swaps two maps, so that the linear one comes last. */
  SWAP_MAPS(COMMUTING),
  /** Leaves steps in the order in which they were written. */
  AS_WRITTEN,

  /** Recursion that derives from the best pending change first. */
  BEST_FIRST(MONOTONICITY, DISTRIBUTIVITY, DIFFERENCE, SELECTIVITY, ZERO_STABILITY),
  /** Recursion that derives from each round's changes. */
  SEMI_NAIVE(MONOTONICITY, DISTRIBUTIVITY, DIFFERENCE),
  /** Recursion that evaluates all of its rule in each round. */
  NAIVE(MONOTONICITY),

  /** Replicas exchange one total for each key. */
  MERGE_RESULTS(ASSOCIATIVITY, COMMUTATIVITY, IDEMPOTENCE),
  /** Replicas exchange each replica's numbered totals. */
  REPLICA_TOTALS(ASSOCIATIVITY, COMMUTATIVITY),
  /** Replicas exchange each replica's numbered inputs. */
  SHARE_INPUTS;

  private final List<Capability> needs;

  Evaluation(Capability... needs) {
    this.needs = List.of(needs);
  }

  @Override
  public List<Capability> needs() {
    return needs;
  }
}
