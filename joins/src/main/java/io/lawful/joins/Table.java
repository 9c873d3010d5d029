package io.lawful.joins;

import io.lawful.algebra.Aggregator;
import io.lawful.algebra.CommutativeSemigroup;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.PartialOrder;
import io.lawful.algebra.Pops;
import io.lawful.algebra.PreSemiring;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.Structure;
import io.lawful.algebra.function.Bilinear;
import io.lawful.algebra.function.Commuting;
import io.lawful.algebra.function.Homomorphism;
import io.lawful.algebra.function.KeyWise;
import io.lawful.algebra.instances.Aggregators;
import io.lawful.algebra.instances.Booleans;
import io.lawful.algebra.instances.Semirings;
import io.lawful.algebra.instances.Sequences;
import io.lawful.algebra.plan.Capability;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Planner;
import io.lawful.algebra.plan.Workload;
import io.lawful.algebra.support.Casts;
import io.lawful.algebra.support.Selection;
import io.lawful.algebra.support.Structures;
import io.lawful.algebra.support.ValueFormatter;
import io.lawful.joins.algorithm.JoinAlgorithm;
import io.lawful.joins.algorithm.JoinAlgorithms;
import io.lawful.joins.engine.Engine;
import io.lawful.joins.engine.Partitions;
import io.lawful.joins.internal.data.BatchKernels;
import io.lawful.joins.internal.data.Column;
import io.lawful.joins.internal.data.FusedFunction;
import io.lawful.joins.internal.data.JoinKernel;
import io.lawful.joins.internal.data.KeyHashStrategy;
import io.lawful.joins.internal.data.KeyHashing;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.data.RowFunction;
import io.lawful.joins.internal.data.RowIndex;
import io.lawful.joins.internal.plan.AggregateSpec;
import io.lawful.joins.internal.plan.ExecutionMode;
import io.lawful.joins.internal.plan.ExecutionOptions;
import io.lawful.joins.internal.plan.LogicalOperator;
import io.lawful.joins.internal.plan.Origin;
import io.lawful.joins.internal.plan.PhysicalPlan;
import io.lawful.joins.internal.plan.PlanNode;
import io.lawful.joins.internal.plan.RecursionPlanner;
import io.lawful.joins.internal.plan.ReplicationPlanner;
import io.lawful.joins.internal.replication.Replicator;
import io.lawful.joins.internal.runtime.BatchExecutor;
import io.lawful.joins.internal.runtime.RunMetrics;
import io.lawful.joins.internal.runtime.StreamingResultIterator;
import io.vavr.Function1;
import io.vavr.Function2;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.control.Option;
import io.vavr.control.Try;
import it.unimi.dsi.fastutil.objects.Object2ObjectOpenCustomHashMap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.checkerframework.checker.nullness.qual.MonotonicNonNull;

/**
 * A multiset of rows, each a key and a value. A table is immutable and describes a computation,
 * which runs when it is read: once ({@link #toList}), as a {@link #stream}, {@link #live} or as a
 * {@link #replica}.
 *
 * <pre>{@code
 * Table<Long, Order> orders = Table.of(orderList, Order::customer);
 * Table<Long, Customer> customers = Table.of(customerMap);
 * Map<String, Long> revenue = orders
 *         .join(customers, (order, customer) -> Tuple.of(customer.region(), order.cents()))
 *         .rekey((id, sale) -> sale._1())
 *         .map(Tuple2::_2)
 *         .aggregate(Integers.longSum())
 *         .toJavaMap();
 * }</pre>
 *
 * <p>Keys are compared as {@link Key} says. Keys and values are never null and must not change.
 * Functions must be deterministic, and safe to call from several threads.
 */
public sealed class Table<K, V> extends Lookup<K, V> permits Input {
  final PlanNode node;
  final ExecutionOptions options;
  private @MonotonicNonNull RowIndex index;

  Table(PlanNode node, ExecutionOptions options) {
    this.node = node;
    this.options = options;
  }

  private static <K, V> Table<K, V> ofSource(LogicalOperator source) {
    return new Table<>(PlanNode.of(CallSites.findOrigin(), source), ExecutionOptions.DEFAULT);
  }

  /** No rows. */
  public static <K, V> Table<K, V> empty() {
    return ofSource(LogicalOperator.Values.of(MaterializedRows.NONE));
  }

  /** One row. */
  public static <K, V> Table<K, V> ofRow(K key, V value) {
    return ofSource(LogicalOperator.Values.of(MaterializedRows.of(RowBatch.row(key, value))));
  }

  /** The entries that a map has now. */
  public static <K, V> Table<K, V> of(java.util.Map<K, V> map) {
    Iterable<Tuple2<K, V>> entries =
        () -> io.vavr.collection.Iterator.ofAll(map.entrySet()).map(Tuple::fromEntry);
    // A map may hold two arrays with the same contents, which are one key here.
    boolean unique =
        !(map instanceof IdentityHashMap<?, ?>)
            && map.keySet().stream().allMatch(KeyHashing::isScalar);
    return ofSource(LogicalOperator.Values.copyOf(entries, Tuple2::_1, Tuple2::_2, unique));
  }

  /** The entries of a Vavr map. */
  public static <K, V> Table<K, V> of(Map<K, V> map) {
    return ofSource(
        LogicalOperator.Values.copyOf(
            map, Tuple2::_1, Tuple2::_2, map.keysIterator().forAll(KeyHashing::isScalar)));
  }

  /** Records, each under its key. */
  public static <K, V> Table<K, V> of(Iterable<V> records, Function1<V, K> key) {
    return of(records, key, record -> record);
  }

  /** A key and a value from each record. */
  public static <T, K, V> Table<K, V> of(
      Iterable<T> records, Function1<T, K> key, Function1<T, V> value) {
    return ofSource(LogicalOperator.Values.copyOf(records, key, value, false));
  }

  /** Pairs of a key and a value. */
  public static <K, V> Table<K, V> ofRows(Iterable<Tuple2<K, V>> rows) {
    return of(rows, Tuple2::_1, Tuple2::_2);
  }

  /** Two columns of one length. They are not copied, so they must not change. */
  public static Table<Long, Long> wrap(long[] keys, long[] values) {
    if (keys.length != values.length) {
      throw new IllegalArgumentException(
          "There are " + keys.length + " keys but " + values.length + " values");
    }
    return ofSource(
        LogicalOperator.Values.ofSlices(
            keys.length,
            (from, to) ->
                RowBatch.of(
                    Column.ofLongs(true, Arrays.copyOfRange(keys, from, to)),
                    Column.ofLongs(false, Arrays.copyOfRange(values, from, to)))));
  }

  /**
   * Rows that each run reads afresh. They may be endless if the result is read as a {@link
   * #stream}, or stops early.
   */
  public static <K, V> Table<K, V> streaming(Iterable<? extends Tuple2<K, V>> rows) {
    return ofSource(new LogicalOperator.StreamSource(Casts.uncheckedCast(rows)));
  }

  /**
   * Rows that stay where they are on an engine, in no order. This and {@link #toPartitions} are for
   * those who write one.
   *
   * @param parts each value is iterated once for each time that it is computed
   * @param rows an estimate of the number of rows
   */
  public static <K, V> Table<K, V> ofPartitions(
      Engine engine, Partitions<Iterable<Tuple2<K, V>>> parts, long rows) {
    return Table.<K, V>ofSource(
            new LogicalOperator.PartitionedSource(
                parts.map((part, some) -> MaterializedRows.read(Casts.uncheckedCast(some))), rows))
        .on(engine);
  }

  <J, W> Table<J, W> addOperator(LogicalOperator op) {
    return new Table<>(PlanNode.of(CallSites.findOrigin(), op, node), options);
  }

  <J, W> Table<J, W> addOperator(LogicalOperator op, Table<?, ?> other) {
    return new Table<>(
        PlanNode.of(CallSites.findOrigin(), op, node, other.node), options.orElse(other.options));
  }

  <J, W> Table<J, W> transformBatches(
      String name, LogicalOperator.TransformKind kind, Function1<RowBatch, RowBatch> function) {
    return addOperator(new LogicalOperator.RowTransform(name, kind, function));
  }

  @Override
  public <W> Table<K, W> map(Function1<V, W> function) {
    return addOperator(
        new LogicalOperator.RowTransform(
            "map", LogicalOperator.TransformKind.MAP, RowFunction.map(function), function));
  }

  /** Transforms each value, with the help of its key. */
  public <W> Table<K, W> mapWithKey(Function2<K, V, W> function) {
    return transformBatches(
        "map",
        LogicalOperator.TransformKind.MAP,
        new RowFunction(RowFunction.Kind.MAP_WITH_KEY, function));
  }

  /** The rows that pass a test. */
  public Table<K, V> filter(Function2<K, V, Boolean> test) {
    return transformBatches(
        "filter",
        LogicalOperator.TransformKind.FILTER,
        new RowFunction(RowFunction.Kind.FILTER, test));
  }

  /** Replaces each value with any number of values. */
  public <W> Table<K, W> flatMap(Function2<K, V, ? extends Iterable<? extends W>> function) {
    return transformBatches(
        "flatMap", LogicalOperator.TransformKind.EXPAND, BatchKernels.flatMap(function));
  }

  /** Gives each row another key. */
  public <J> Table<J, V> rekey(Function2<K, V, J> function) {
    return transformBatches(
        "rekey",
        LogicalOperator.TransformKind.REKEY,
        new RowFunction(RowFunction.Kind.REKEY, function));
  }

  /** Makes each value the key, and its key the value. */
  public Table<V, K> swap() {
    return transformBatches(
        "swap",
        LogicalOperator.TransformKind.REKEY,
        rows -> RowBatch.of(rows.values().as(true), rows.keys().as(false)));
  }

  /** The rows of this table and then those of another, repeats and all. */
  public Table<K, V> union(Table<K, V> other) {
    return addOperator(new LogicalOperator.Union("union"), other);
  }

  /** Each row as a key. */
  Table<Tuple2<K, V>, Boolean> toFacts() {
    return transformBatches(
        "row as key", LogicalOperator.TransformKind.REFINE, BatchKernels::toFacts);
  }

  static <K, V> Table<K, V> fromFacts(Table<Tuple2<K, V>, ?> facts) {
    return facts.transformBatches(
        "key as row", LogicalOperator.TransformKind.REKEY, BatchKernels::fromFacts);
  }

  /** All rows under one key. */
  Table<Boolean, V> withOneKey() {
    return transformBatches(
        "one key",
        LogicalOperator.TransformKind.GATHER,
        rows -> RowBatch.of(Column.truths(true, rows.size()), rows.values()));
  }

  <J, R> Table<J, R> addJoin(String name, Table<?, ?> other, JoinKernel kernel, Object function) {
    return addJoin(name, other, kernel, function, Option.none());
  }

  private <J, R> Table<J, R> addJoin(
      String name,
      Table<?, ?> other,
      JoinKernel kernel,
      Object function,
      Option<Structure<?>> semiring) {
    return addOperator(
        new LogicalOperator.Join(
            name, kernel, options.orElse(other.options).algorithm(), function, semiring),
        other);
  }

  /**
   * The inner join: a function of each pair of values that have one key. The other side may be a
   * function of keys.
   */
  public <W, R> Table<K, R> join(Lookup<K, W> other, Function2<V, W, R> function) {
    return other.joinFrom(this, function);
  }

  @Override
  <A, R> Table<K, R> joinFrom(Table<K, A> left, Function2<A, V, R> function) {
    return left.addJoin(
        "join",
        this,
        JoinKernel.inner(JoinKernel.KeyUse.KEPT, FusedFunction.ofPair(function)),
        function);
  }

  @Override
  public <W> Table<K, Tuple2<V, W>> product(Lookup<K, W> other) {
    return join(other, Tuple::of);
  }

  /**
   * The inner join under a semiring's ⊗. An aggregate by its ⊕ that follows is pushed into both
   * sides.
   */
  public Table<K, V> times(Table<K, V> other, PreSemiring<V> semiring) {
    Semigroup<Object> times = Casts.uncheckedCast(semiring.multiplication());
    return this.<K, V>addJoin(
        "join",
        other,
        JoinKernel.inner(
            JoinKernel.KeyUse.KEPT,
            (left, right) ->
                RowBatch.of(
                    left.keys(), BatchKernels.combine(left.values(), right.values(), times))),
        times,
        Option.some(semiring));
  }

  /**
   * The inner join, and each row here that has no match: {@code join(other.optional(), function)}.
   */
  public <W, R> Table<K, R> leftJoin(Table<K, W> other, Function2<V, Option<W>, R> function) {
    return addJoin(
        "leftJoin",
        other,
        new JoinKernel(
            JoinKind.LEFT,
            JoinKernel.KeyUse.KEPT,
            FusedFunction.<V, W, R>ofPair((v, w) -> function.apply(v, Option.some(w))),
            RowFunction.<V, R>map(v -> function.apply(v, Option.none())),
            rows -> rows),
        function);
  }

  /** The inner join, and each row there that has no match. */
  public <W, R> Table<K, R> rightJoin(Table<K, W> other, Function2<Option<V>, W, R> function) {
    return addJoin(
        "rightJoin",
        other,
        new JoinKernel(
            JoinKind.RIGHT,
            JoinKernel.KeyUse.KEPT,
            FusedFunction.<V, W, R>ofPair((v, w) -> function.apply(Option.some(v), w)),
            rows -> rows,
            RowFunction.<W, R>map(w -> function.apply(Option.none(), w))),
        function);
  }

  /** The inner join, and each row of either side that has no match. */
  public <W> Table<K, OneOrBoth<V, W>> outerJoin(Table<K, W> other) {
    return outerJoin(other, (v, w) -> OneOrBoth.of(v, w));
  }

  /** As {@link #outerJoin(Table)}, with a function that never gets two empty options. */
  public <W, R> Table<K, R> outerJoin(
      Table<K, W> other, Function2<Option<V>, Option<W>, R> function) {
    return addJoin(
        "outerJoin",
        other,
        new JoinKernel(
            JoinKind.OUTER,
            JoinKernel.KeyUse.KEPT,
            FusedFunction.<V, W, R>ofPair((v, w) -> function.apply(Option.some(v), Option.some(w))),
            RowFunction.<V, R>map(v -> function.apply(Option.some(v), Option.none())),
            RowFunction.<W, R>map(w -> function.apply(Option.none(), Option.some(w)))),
        function);
  }

  /** The rows whose keys the other table has. */
  public Table<K, V> semiJoin(Table<K, ?> other) {
    return addFilteringJoin("semiJoin", JoinKind.SEMI, other);
  }

  /** The rows whose keys the other table lacks. */
  public Table<K, V> antiJoin(Table<K, ?> other) {
    return addFilteringJoin("antiJoin", JoinKind.ANTI, other);
  }

  /** The rows that the other table lacks. One copy there removes all copies here. */
  public Table<K, V> difference(Table<K, V> other) {
    return fromFacts(toFacts().addFilteringJoin("difference", JoinKind.ANTI, other.toFacts()));
  }

  Table<K, V> addFilteringJoin(String name, JoinKind kind, Table<K, ?> other) {
    // Only the other's keys matter, so its values need not move, or be comparable.
    return addJoin(
        name,
        other.transformBatches(
            "keys",
            LogicalOperator.TransformKind.MAP,
            rows -> RowBatch.of(rows.keys(), Column.truths(false, rows.size()))),
        JoinKernel.filtering(kind),
        kind);
  }

  /** A row from k to w for each row from k to v here and from v to w there. */
  public <W> Table<K, W> compose(Table<V, W> other) {
    return swap()
        .addJoin(
            "compose",
            other,
            JoinKernel.inner(
                JoinKernel.KeyUse.IGNORED,
                (left, right) -> RowBatch.of(left.values().as(true), right.values())),
            JoinKind.INNER);
  }

  /** For each key, the values here if there are any, and otherwise the other's. */
  public Table<K, V> orElse(Table<K, V> other) {
    return union(other.addFilteringJoin("orElse", JoinKind.ANTI, this));
  }

  @Override
  public Lookup<K, Option<V>> optional() {
    return new Lookups.OptionalLookup<>(this);
  }

  @Override
  <A> Table<K, A> selectUnmatched(Table<K, A> left) {
    return left.antiJoin(this);
  }

  @Override
  List<Table<K, ?>> listTables() {
    return List.of(this);
  }

  <W> Table<K, W> addAggregate(String name, AggregateSpec spec) {
    return addOperator(new LogicalOperator.Aggregate(name, spec));
  }

  /**
   * Combines each key's values. The planner picks how from the operation's laws. One that is not
   * commutative needs rows in an order: that of their source, or of {@link #sorted}.
   */
  public Table<K, V> aggregate(Semigroup<V> semigroup) {
    return addAggregate("aggregate", AggregateSpec.of(semigroup, AggregateSpec.Kind.USER_DEFINED));
  }

  /** Prepares, combines and presents each key's values. */
  public <M, R> Table<K, R> aggregate(Aggregator<V, M, R> aggregator) {
    return map(aggregator.prepare()).aggregate(aggregator.monoid()).map(aggregator.present());
  }

  /**
   * Folds each key's values from the left, in their order, with a function that need obey no law.
   */
  public <R> Table<K, R> foldLeft(R start, Function2<R, V, R> function) {
    return collectLists("foldLeft", AggregateSpec.Kind.BUILT_IN)
        .map(values -> values.foldLeft(start, function));
  }

  /**
   * Combines all values, if there are any. A stream is read only until the total is the operation's
   * ⊤.
   */
  public Option<V> total(Semigroup<V> semigroup) {
    return withOneKey().aggregate(semigroup).findOnlyValue();
  }

  /** Aggregates all values. */
  public <M, R> R total(Aggregator<V, M, R> aggregator) {
    return aggregator
        .present()
        .apply(
            map(aggregator.prepare())
                .total(aggregator.monoid())
                .getOrElse(() -> requireIdentity(aggregator.monoid())));
  }

  private <M> M requireIdentity(Monoid<M> monoid) {
    Option<String> objection = options.planner().believing().objection(monoid, Capability.IDENTITY);
    if (objection.isDefined() && Structures.claimsLaws(monoid)) {
      throw new IllegalArgumentException("Cannot compute the total of no rows: " + objection.get());
    }
    return monoid.identity();
  }

  Option<V> findOnlyValue() {
    boolean stops =
        node.listNodes().stream()
                .anyMatch(function -> function.operator instanceof LogicalOperator.StreamSource)

            // A plan that cannot stream, as when it needs its rows in order, is read to its end.
            && Try.of(this::explainStream)
                .exists(plan -> plan.strategies().contains(Evaluation.STOP_EARLY));
    try (Stream<Tuple2<K, V>> rows = stops ? stream() : toJavaList().stream()) {
      return Option.ofOptional(rows.findFirst()).map(Tuple2::_2);
    }
  }

  /** The number of rows. */
  public long count() {
    return total(Aggregators.count());
  }

  /**
   * The keys whose total has reached a threshold. That is monotone, so it streams, and may stand in
   * a recursion.
   */
  public Table<K, Boolean> reaching(Semilattice<V> semilattice, V threshold) {
    return reaching(semilattice, semilattice, semilattice.order(), threshold);
  }

  /**
   * As {@link #reaching(Semilattice, Object)}, for sums that only grow, such as those of {@link
   * Semirings#counting}.
   */
  public Table<K, Boolean> reaching(Pops<V> pops, V threshold) {
    return reaching(pops, pops.addition(), pops.order(), threshold);
  }

  private Table<K, Boolean> reaching(
      Structure<V> laws, Semigroup<V> sum, PartialOrder<V> order, V threshold) {
    return addAggregate(
        "reaching",
        AggregateSpec.of(sum, AggregateSpec.Kind.USER_DEFINED)
            .reaching(
                new AggregateSpec.Threshold(
                    laws, total -> order.lessOrEqual(threshold, Casts.uncheckedCast(total)))));
  }

  /** One copy of each row. */
  public Table<K, V> distinct() {
    return fromFacts(
        toFacts()
            .addAggregate(
                "distinct", AggregateSpec.of(Booleans.or(), AggregateSpec.Kind.DISTINCT)));
  }

  /**
   * The k greatest values of each key. Fails if the order ties one of those with an unequal value.
   */
  public Table<K, V> top(int k, Comparator<? super V> order) {
    return map(value -> List.of(value))
        .<List<V>>addAggregate(
            "top",
            AggregateSpec.of(
                Selection.<V>createMonoid(k, order.reversed(), KeyHashing::equal),
                AggregateSpec.Kind.BUILT_IN))
        .flatMap((key, values) -> values);
  }

  /**
   * Puts each key's values in an order, which must tell unequal values apart. An aggregate that
   * follows sees them so, live too; if it is commutative, nothing is sorted.
   */
  public Table<K, V> sorted(Comparator<? super V> order) {
    return addOperator(new LogicalOperator.SortWithinKey("sort", Casts.uncheckedCast(order)));
  }

  /**
   * Each key's values as a list: in their order if they have one, and otherwise in an order that
   * depends only on the values.
   */
  public Table<K, List<V>> group() {
    return collectLists("group", AggregateSpec.Kind.GROUP);
  }

  private Table<K, List<V>> collectLists(String name, AggregateSpec.Kind role) {
    return map(value -> List.of(value))
        .addAggregate(name, AggregateSpec.of(Sequences.lists(), role));
  }

  /** For each key of either table, a function of its values here and there. */
  public <W, R> Table<K, R> cogroup(Table<K, W> other, Function2<List<V>, List<W>, R> function) {
    return group()
        .outerJoin(
            other.group(),
            (left, right) ->
                function.apply(left.getOrElse(List.empty()), right.getOrElse(List.empty())));
  }

  /**
   * Applies a function to the whole table as a map, in one partition. No two rows may have one key.
   */
  public <W> Table<K, W> transform(Function1<Map<K, V>, Map<K, W>> function) {
    Table<Boolean, List<Tuple2<K, V>>> whole =
        withUniqueKeys("transform").<Tuple2<K, V>>mapWithKey(Tuple::of).withOneKey().group();
    return whole
        .<Tuple2<K, W>>flatMap((one, rows) -> function.apply(HashMap.ofEntries(rows)))
        .rekey((one, row) -> row._1())
        .map(Tuple2::_2);
  }

  /**
   * As {@link #transform(Function1)}, for a function that is claimed to be key-wise, and so can run
   * where each key is.
   */
  public <W> Table<K, W> transform(KeyWise<K, V, W> claim) {
    Table<K, W> byKey =
        withUniqueKeys("transform")
            .flatMap((key, value) -> claim.function().apply(HashMap.of(key, value)).get(key));
    return byKey.addOperator(
        new LogicalOperator.PlanAlternatives(
            "transform",
            Evaluation.BY_KEY,
            Evaluation.WHOLE_TABLE,
            java.util.List.of(claim),
            Option.none()),
        transform(claim.function()));
  }

  /** These rows, which are rejected when they are computed if two have one key. */
  Table<K, V> withUniqueKeys(String caller) {
    Table<K, Tuple2<K, V>> rows = mapWithKey(Tuple::of);
    CommutativeSemigroup<Tuple2<K, V>> rejectDuplicate =
        CommutativeSemigroup.of((a, b) -> {
          throw new IllegalArgumentException(
              caller
                  + " takes one value a key, but "
                  + ValueFormatter.format(a._1())
                  + " has "
                  + ValueFormatter.format(a._2())
                  + " and "
                  + ValueFormatter.format(b._2()));
        });
    return node.operator instanceof LogicalOperator.Values data
            && (data.uniqueKeys() || data.rowCount() == 0)
        ? this
        : rows.<Tuple2<K, V>>addAggregate(
                "one value a key", AggregateSpec.of(rejectDuplicate, AggregateSpec.Kind.BUILT_IN))
            .map(Tuple2::_2);
  }

  /**
   * The least set of rows that a rule returns when it is given them. {@link Relation} does the same
   * for rows with lengths, counts or other values.
   *
   * <pre>{@code
   * Table<String, String> paths = Table.recursive(path -> edges.union(path.compose(edges)));
   * }</pre>
   *
   * @throws IllegalArgumentException if the rule goes through an operator that is not monotone
   */
  public static <K, V> Table<K, V> recursive(UnaryOperator<Table<K, V>> rule) {
    LogicalOperator.RecursiveReference variable =
        new LogicalOperator.RecursiveReference(false, true, new Object());
    Table<Tuple2<K, V>, Boolean> body =
        rule.apply(fromFacts(Table.<Tuple2<K, V>, Boolean>ofSource(variable))).toFacts();
    RecursionPlanner.requireMonotone(variable, body.node);
    return fromFacts(
        Table.<Tuple2<K, V>, Boolean>empty()
            .addOperator(
                new LogicalOperator.RecursiveQuery(
                    "recursion", variable, Option.some(Casts.uncheckedCast(Semirings.bool()))),
                body));
  }

  /**
   * These rows, and all that a rule derives from them: {@code recursive(all ->
   * union(rule.apply(all)))}.
   *
   * <pre>{@code
   * Table<String, String> paths = edges.closedUnder(path -> path.compose(edges));
   * }</pre>
   */
  public Table<K, V> closedUnder(UnaryOperator<Table<K, V>> rule) {
    return recursive(all -> union(rule.apply(all)));
  }

  /**
   * Applies any function to this table, and again to its result, until nothing changes. Live, it
   * starts over at each commit.
   */
  public Table<K, V> iterate(UnaryOperator<Table<K, V>> function) {
    LogicalOperator.RecursiveReference variable =
        new LogicalOperator.RecursiveReference(false, false, new Object());
    return addOperator(
        new LogicalOperator.RecursiveQuery("iteration", variable, Option.none()),
        function.apply(new Table<>(PlanNode.of(CallSites.findOrigin(), variable), options)));
  }

  /**
   * This table and those built on it, run on an engine. The default is {@link Engine#embedded()}.
   */
  public Table<K, V> on(Engine engine) {
    return new Table<>(node, options.on(engine));
  }

  /**
   * This table, with an algorithm for the joins that follow. The default is {@link
   * JoinAlgorithms#automatic()}.
   */
  public Table<K, V> using(JoinAlgorithm algorithm) {
    return new Table<>(node, options.using(algorithm));
  }

  /**
   * This table and those built on it, planned by a planner that may have law reports, or a forced
   * strategy.
   */
  public Table<K, V> plannedBy(Planner planner) {
    return new Table<>(node, options.plannedBy(planner));
  }

  /**
   * This table, with a claim by which operators may be reordered: a {@link Homomorphism}, {@link
   * Bilinear} or {@link Commuting}. It applies to the operators that were given the claim's very
   * functions and operations.
   */
  public Table<K, V> knowing(Structure<?> claim) {
    return new Table<>(node, options.knowing(claim));
  }

  /** This table, with a listener that is notified of each round of its recursions. */
  public Table<K, V> reportingTo(Consumer<Progress> listener) {
    return new Table<>(node, options.reportingTo(listener));
  }

  /**
   * This table, with its own limit on the rounds of each recursion. The default follows the number
   * of facts.
   */
  public Table<K, V> withinRounds(long rounds) {
    return new Table<>(node, options.withinRounds(rounds));
  }

  /** This table with a name, which plans and errors show beside its last operator. */
  public Table<K, V> named(String name) {
    return new Table<>(node.withLabel(Objects.requireNonNull(name, "name")), options);
  }

  /** The plan for running once. */
  public Explanation explain() {
    return explain(Workload.once());
  }

  /** The plan for a workload. */
  public Explanation explain(Workload workload) {
    return new Explanation(createPlan(ExecutionMode.of(workload)), _ -> Option.none());
  }

  /** The plan of {@link #stream}. */
  public Explanation explainStream() {
    return new Explanation(createPlan(ExecutionMode.STREAMING), _ -> Option.none());
  }

  private PhysicalPlan createPlan(ExecutionMode mode) {
    return PhysicalPlan.of(List.of(node), options, mode);
  }

  /**
   * Computes the rows, and counts those that each operator outputs and shuffles. Counting evaluates
   * functions again.
   */
  public Run<K, V> run() {
    RunMetrics metrics = RunMetrics.counting();
    PhysicalPlan plan = createPlan(ExecutionMode.BATCH);
    Table<K, V> result =
        ofMaterialized(BatchExecutor.run(plan, metrics), options.plannedBy(Planner.trusting()));
    return new Run<>(
        result, List.ofAll(metrics.steps()), new Explanation(plan, metrics::findStatistics));
  }

  static <K, V> Table<K, V> ofMaterialized(MaterializedRows rows, ExecutionOptions options) {
    return new Table<>(PlanNode.of(Origin.UNKNOWN, LogicalOperator.Values.of(rows)), options);
  }

  MaterializedRows computeRows() {
    return BatchExecutor.run(createPlan(ExecutionMode.BATCH), RunMetrics.DISABLED);
  }

  /**
   * Computes the rows. They are in no particular order, unless the plan says that they are ordered.
   */
  public List<Tuple2<K, V>> toList() {
    return List.ofAll(toJavaList());
  }

  /** As {@link #toList}. */
  public java.util.List<Tuple2<K, V>> toJavaList() {
    return computeRows().<K, V, Tuple2<K, V>>mapRows(Tuple::of);
  }

  /** Computes the rows, and leaves them on the engine. */
  public Partitions<Iterable<Tuple2<K, V>>> toPartitions() {
    return BatchExecutor.runInPlace(createPlan(ExecutionMode.BATCH))
        .map((part, rows) ->
            () ->
                io.vavr.collection.Iterator.ofAll(rows.materialize().batches())
                    .flatMap(batch ->
                        MaterializedRows.of(batch).<K, V, Tuple2<K, V>>mapRows(Tuple::of)));
  }

  /**
   * Computes the rows as a map. A Vavr map looks up an array by identity; {@link #toJavaMap} does
   * not.
   *
   * @throws IllegalStateException if a key has several values
   */
  public Map<K, V> toMap() {
    return HashMap.ofAll(toJavaMap());
  }

  /** As {@link #toMap}. Keys that contain arrays are looked up by their contents. */
  public java.util.Map<K, V> toJavaMap() {
    MaterializedRows rows = computeRows();
    int rowCount = (int) Math.min(1 << 29, rows.size());
    java.util.Map<K, V> map =
        rows.batches().stream().anyMatch(batch -> batch.keys().containsArray())
            ? new Object2ObjectOpenCustomHashMap<>(rowCount, KeyHashStrategy.INSTANCE)
            : java.util.HashMap.newHashMap(rowCount);

    rows.<K, V>forEachRow((key, value) -> {
      if (map.put(key, value) != null) {
        throw new IllegalStateException(
            "The key "
                + ValueFormatter.format(key)
                + " has several values; aggregate or group them first");
      }
    });
    return map;
  }

  /** A key's values. The first call computes and indexes all the rows. */
  @Override
  public synchronized List<V> get(K key) {
    if (index == null) {
      index = RowIndex.of(computeRows());
    }
    return Casts.uncheckedCast(List.ofAll(index.findValues(RowBatch.row(key, true).keys(), 0)));
  }

  /**
   * Returns each row as soon as it is final, and reads {@linkplain Table#streaming streams} only as
   * far as that takes. Only the operators that are not monotone wait for the end of their input.
   * Where there are several sources, they are read on virtual threads, so that a blocked one does
   * not stop the others; closing the stream interrupts those reads.
   */
  public Stream<Tuple2<K, V>> stream() {
    StreamingResultIterator<K, V> rows =
        new StreamingResultIterator<>(createPlan(ExecutionMode.STREAMING));
    return StreamSupport.stream(java.util.Spliterators.spliteratorUnknownSize(rows, 0), false)
        .onClose(rows::close);
  }

  /**
   * Computes the rows, and keeps them exact as the {@link Input}s change. It is a {@link Circuit}
   * with one view.
   */
  public Live<K, V> live(Workload workload) {
    return Circuit.of(workload, this).getView(this);
  }

  /** As {@link #live}, as one of several replicas. */
  public Replica<K, V> replica(Workload workload) {
    PhysicalPlan plan = ReplicationPlanner.plan(node, options, Circuit.requireChanges(workload));
    Replicator replicator = Replicator.of(plan);
    return new Replica<>(new Circuit(List.of(this), plan, _ -> replicator), plan, replicator);
  }
}
