package io.lawful.joins;

import io.lawful.algebra.DivergenceException;
import io.lawful.algebra.Pops;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.function.Monotone;
import io.lawful.algebra.support.Casts;
import io.lawful.algebra.support.ValueFormatter;
import io.lawful.joins.internal.data.BatchKernels;
import io.lawful.joins.internal.data.JoinKernel;
import io.lawful.joins.internal.data.KeyHashing;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.data.RowFunction;
import io.lawful.joins.internal.plan.AggregateSpec;
import io.lawful.joins.internal.plan.ExecutionOptions;
import io.lawful.joins.internal.plan.LogicalOperator;
import io.lawful.joins.internal.plan.PlanNode;
import io.lawful.joins.internal.plan.RecursionPlanner;
import io.vavr.Function1;
import io.vavr.Function2;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * Facts with values in a POPS: truths, lengths, counts, provenance. Alternatives add with ⊕ and
 * joins multiply with ⊗, so rules over relations can be recursive.
 *
 * <pre>{@code
 * Relation<Road, Long> roads = Relation.of(minPlus, lengths);
 * Relation<String, Long> distance = Relation.recursive(minPlus, known ->
 *         Relation.of(minPlus, Table.ofRow("home", 0L))
 *                 .plus(known.join(roads, town -> town, Road::from, (town, road) -> road.to())));
 * }</pre>
 *
 * <p>A fact that is absent adds nothing to any sum.
 */
public final class Relation<K, V> {
  private final Pops<V> pops;
  // A fact's value is the sum of its rows.
  private final Table<K, V> rows;
  // Whether a fact may have many rows, which are better summed before a join.
  private final boolean mayRepeatFacts;

  private Relation(Pops<V> pops, Table<K, V> rows, boolean mayRepeatFacts) {
    this.pops = pops;
    this.rows = rows;
    this.mayRepeatFacts = mayRepeatFacts;
  }

  /** Each key as a fact, whose value is the sum of its rows. */
  public static <K, V> Relation<K, V> of(Pops<V> pops, Table<K, V> rows) {
    return new Relation<>(pops, rows, false);
  }

  /**
   * The least relation that a rule returns when it is given it. The rule may use it any number of
   * times. Reading the result throws a {@link DivergenceException} if there is no such relation.
   *
   * @throws IllegalArgumentException if ⊥ is not zero, as then the facts must be listed
   */
  public static <K, V> Relation<K, V> recursive(Pops<V> pops, UnaryOperator<Relation<K, V>> rule) {
    if (!isBottomZero(pops)) {
      throw new IllegalArgumentException(
          "Facts start at "
              + ValueFormatter.format(pops.bottom())
              + ", which is not zero, so they must be listed; pass a table of their keys");
    }
    return createLoop(pops, Table.empty(), known -> rule.apply(known).withoutZeros());
  }

  /**
   * As {@link #recursive(Pops, UnaryOperator)}, for the keys of a table only. Each starts at ⊥; one
   * with no terms is zero.
   */
  public static <K, V> Relation<K, V> recursive(
      Pops<V> pops, Table<K, ?> facts, UnaryOperator<Relation<K, V>> rule) {
    Table<K, Boolean> keys = facts.map(value -> true).distinct();
    Relation<K, V> zeros = of(pops, keys.map(key -> pops.zero()));
    return createLoop(
        pops,
        keys.map(key -> pops.bottom()),
        known -> {
          Relation<K, V> derived = rule.apply(known).plus(zeros);
          return derived.with(derived.rows.semiJoin(keys), true);
        });
  }

  /**
   * Two relations, each of which may be defined by both. The rule gives them in the order in which
   * it takes them.
   */
  public static <J, K, V> Tuple2<Relation<J, V>, Relation<K, V>> mutual(
      Pops<V> pops,
      BiFunction<Relation<J, V>, Relation<K, V>, Tuple2<Relation<J, V>, Relation<K, V>>> rule) {
    return splitByTag(
        Relation.<Either<J, K>, V>recursive(
            pops,
            both -> {
              Tuple2<Relation<J, V>, Relation<K, V>> derived = splitByTag(both).apply(rule);
              return derived
                  ._1()
                  .<Either<J, K>>sumBy(Either::left)
                  .plus(derived._2().sumBy(Either::right));
            }));
  }

  private static <J, K, V> Tuple2<Relation<J, V>, Relation<K, V>> splitByTag(
      Relation<Either<J, K>, V> both) {
    return Tuple.of(
        both.filter(Either::isLeft).sumBy(Either::getLeft),
        both.filter(Either::isRight).sumBy(Either::get));
  }

  private static <K, V> Relation<K, V> createLoop(
      Pops<V> pops, Table<K, V> start, UnaryOperator<Relation<K, V>> rule) {
    LogicalOperator.RecursiveReference variable =
        new LogicalOperator.RecursiveReference(true, true, new Object());
    Relation<K, V> known =
        of(
            pops,
            new Table<>(PlanNode.of(CallSites.findOrigin(), variable), ExecutionOptions.DEFAULT));
    Relation<K, V> body = known.requireSamePops(rule.apply(known));
    RecursionPlanner.requireMonotone(variable, body.rows.node);
    return of(
        pops,
        start.addOperator(
            new LogicalOperator.RecursiveQuery(
                "recursion", variable, Option.some(Casts.uncheckedCast(pops))),
            body.rows));
  }

  /**
   * These facts, and all that a rule derives from them: {@code recursive(pops, all ->
   * plus(rule.apply(all)))}.
   */
  public Relation<K, V> closedUnder(UnaryOperator<Relation<K, V>> rule) {
    return recursive(pops, all -> plus(rule.apply(all)));
  }

  /** The sum of two relations, fact by fact. */
  public Relation<K, V> plus(Relation<K, V> other) {
    return with(rows.union(requireSamePops(other).rows), true);
  }

  /** Gives each fact another key, and adds those that then have the same. */
  public <J> Relation<J, V> sumBy(Function1<K, J> key) {
    return with(
        rows.transformBatches(
            "sumBy",
            LogicalOperator.TransformKind.REKEY,
            batch -> RowBatch.of(BatchKernels.apply(batch.keys(), key, true), batch.values())),
        true);
  }

  /** The facts that pass a test. */
  public Relation<K, V> filter(Function1<K, Boolean> test) {
    return with(rows.filter((key, value) -> test.apply(key)), mayRepeatFacts);
  }

  /** Each fact that both have, with the product of its values. */
  public Relation<K, V> times(Relation<K, V> other) {
    return with(toOperand().times(requireSamePops(other).toOperand(), pops), true);
  }

  /**
   * A fact for each pair of facts that agree on a part of their keys, with the product of their
   * values.
   */
  public <L, J, R> Relation<R, V> join(
      Relation<L, V> other,
      Function1<K, J> part,
      Function1<L, J> othersPart,
      Function2<K, L, R> fact) {
    Semigroup<Object> times = Casts.uncheckedCast(pops.multiplication());
    JoinKernel kernel =
        JoinKernel.inner(
            JoinKernel.KeyUse.IGNORED,
            (left, right) ->
                RowBatch.of(
                    BatchKernels.apply(left.getField(1), right.getField(1), fact, true),
                    BatchKernels.combine(left.values(), right.values(), times)));
    return with(
        indexBy(part).addJoin("join", requireSamePops(other).indexBy(othersPart), kernel, fact),
        true);
  }

  private <J> Table<J, V> indexBy(Function1<K, J> part) {
    return toOperand()
        .transformBatches(
            "index",
            LogicalOperator.TransformKind.REKEY,
            batch ->
                new RowBatch(
                    BatchKernels.apply(batch.keys(), part, true),
                    batch.values(),
                    batch.keys().as(false)));
  }

  /**
   * Transforms each fact's value by a monotone function, such as three-valued negation. A recursion
   * through it is naive.
   */
  public Relation<K, V> map(Monotone<V, V> claim) {
    return map(pops, claim);
  }

  /** As {@link #map(Monotone)}, into another POPS. */
  public <W> Relation<K, W> map(Pops<W> target, Monotone<V, W> claim) {
    return of(
        target,
        sumRows()
            .withoutZeros()
            .rows
            .addOperator(
                new LogicalOperator.RowTransform(
                    "map",
                    LogicalOperator.TransformKind.MAP,
                    RowFunction.map(claim.function()),
                    claim)));
  }

  /**
   * One row for each fact, with its value. Where zero is ⊥, facts of value zero are left out.
   *
   * @throws IllegalStateException inside a rule, where a table's operators could break the
   *     monotonicity that it needs
   */
  public Table<K, V> toTable() {
    if (rows.node.freeVariables.exists(LogicalOperator.RecursiveReference::valued)) {
      throw new IllegalStateException(
          "A rule cannot go through toTable, after which operators may not be monotone; Table.iterate repeats any function until nothing changes");
    }
    return sumRows().withoutZeros().rows;
  }

  private Relation<K, V> sumRows() {
    return with(
        rows.addAggregate("sum", AggregateSpec.of(pops.addition(), AggregateSpec.Kind.RELATION)),
        false);
  }

  private Table<K, V> toOperand() {
    return mayRepeatFacts ? sumRows().rows : rows;
  }

  private Relation<K, V> withoutZeros() {
    V zero = pops.zero();
    return isBottomZero(pops)
        ? with(
            rows.transformBatches(
                "drop zeros",
                LogicalOperator.TransformKind.FILTER,
                batch -> batch.withoutValue(zero)),
            mayRepeatFacts)
        : this;
  }

  private static boolean isBottomZero(Pops<?> pops) {
    return KeyHashing.equal(pops.bottom(), pops.zero());
  }

  private <J> Relation<J, V> with(Table<J, V> table, boolean mayRepeat) {
    return new Relation<>(pops, table, mayRepeat);
  }

  @SuppressWarnings("ReferenceEquality") // Structures are functions, which have no other equality.
  private <J> Relation<J, V> requireSamePops(Relation<J, V> other) {
    if (other.pops != pops) {
      throw new IllegalArgumentException(
          "These relations have different POPS objects; make the POPS once, and pass it to both");
    }
    return other;
  }
}
