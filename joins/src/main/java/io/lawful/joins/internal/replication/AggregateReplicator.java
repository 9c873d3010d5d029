package io.lawful.joins.internal.replication;

import io.lawful.algebra.Monoid;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.compose.Maps;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.support.Casts;
import io.lawful.algebra.support.TieException;
import io.lawful.joins.Key;
import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.PartialAggregation;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.operator.Dataflow;
import io.lawful.joins.internal.operator.EventIds;
import io.lawful.joins.internal.operator.InputChange;
import io.lawful.joins.internal.operator.PartitionedDelta;
import io.lawful.joins.internal.plan.AggregateSpec;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.plan.PhysicalOperator;
import io.lawful.joins.internal.plan.PhysicalPlan;
import io.lawful.joins.internal.runtime.DataflowBuilder;
import io.lawful.joins.internal.runtime.Event;
import io.lawful.joins.internal.state.StateStore;
import io.lawful.joins.internal.state.UndoLog;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Each replica aggregates its own inserts, and replicas exchange totals by key. */
final class AggregateReplicator extends Replicator {
  private final PhysicalNode aggregate;
  private final AggregateSpec spec;
  private final boolean idempotent;
  // A key has several terms only while their total overflows or is a tie.
  private final Monoid<Map<Key<Object>, List<Object>>> sum;
  private final Dataflow localDataflow;
  // Every replica has these, so none sends them.
  private final Map<Key<Object>, List<Object>> initialTotals;
  private SortedMap<String, SourceTotals> totalsBySource = TreeMap.empty();
  private Map<Key<Object>, List<Object>> totals;

  /**
   * What one source's events add up to.
   *
   * @param prefix the totals of the events up to {@code sequence}
   * @param laterEvents the totals of each event after a gap, which another replica's prefix may
   *     include
   */
  private record SourceTotals(
      long sequence,
      Map<Key<Object>, List<Object>> prefix,
      SortedMap<Long, Map<Key<Object>, List<Object>>> laterEvents)
      implements Serializable {
    static final SourceTotals EMPTY = new SourceTotals(0, HashMap.empty(), TreeMap.empty());
  }

  AggregateReplicator(PhysicalPlan plan) {
    super(plan);
    PhysicalNode last = plan.output();
    while (last.operator instanceof PhysicalOperator.Transform) {
      last = last.input();
    }
    aggregate = last;
    spec = ((PhysicalOperator.HashAggregate) aggregate.operator).spec();

    idempotent = plan.root().uses(Evaluation.MERGE_RESULTS);
    Semigroup<Object> semigroup = spec.semigroup();
    boolean dropsRepeats = idempotent;
    sum =
        Maps.merging(
            Semigroup.<List<Object>>of((left, right) -> {
              List<Object> terms = left.appendAll(right);
              try {
                return semigroup.reduce(terms).toList();
              } catch (ArithmeticException | TieException _) {
                return dropsRepeats ? terms.distinctBy(Key::new) : terms;
              }
            }));
    DataflowBuilder builder =
        new DataflowBuilder(plan.options(), new StateStore(1, plan.options().engine()));
    localDataflow = builder.build(List.of(aggregate.input()), _ -> false);
    PlanFingerprint planFingerprint = fingerprint;
    initialTotals =
        computeTotals(
            builder.load(localDataflow, planFingerprint::addRows).getOutput(0), semigroup, sum);

    totals = initialTotals;
  }

  private static Map<Key<Object>, List<Object>> computeTotals(
      Delta change, Semigroup<Object> semigroup, Monoid<Map<Key<Object>, List<Object>>> sum) {
    return sum.combineAll(
        PartialAggregation.combine(change.inserted(), semigroup)
            .materialize()
            .<Object, Object, Map<Key<Object>, List<Object>>>mapRows(
                (key, term) -> HashMap.of(new Key<>(key), List.of(term))));
  }

  @Override
  public boolean supplies(PhysicalNode node) {
    return node.equals(aggregate);
  }

  @Override
  public PartitionedDelta initialize(PhysicalNode source, MaterializedRows rows) {
    return PartitionedDelta.of(
        Delta.inserting(computeResults(initialTotals, initialTotals.keySet())));
  }

  @Override
  public Function<PhysicalNode, PartitionedDelta> accept(
      java.util.List<Event> events, UndoLog undo) {
    saveTotals(undo);
    java.util.List<Map<Key<Object>, List<Object>>> added = new ArrayList<>();
    forEachNewEvent(
        events,
        false,
        undo,
        (id, event) -> {
          IntFunction<PartitionedDelta> inserts =
              source ->
                  PartitionedDelta.ofInserts(
                      new MaterializedRows(
                          event.changes().stream()
                              .filter(change ->
                                  localDataflow.sources.get(source).operator
                                          instanceof PhysicalOperator.InputScan scan
                                      && scan.input().equals(change.input()))
                              .map(InputChange::rows)
                              .toList()),
                      1);
          added.add(
              computeTotals(localDataflow.step(inserts, undo).getOutput(0), spec.semigroup(), sum));

          mergeSource(
              idempotent ? "" : id.source(),
              idempotent
                  ? new SourceTotals(0, added.getLast(), TreeMap.empty())
                  : new SourceTotals(
                      0, HashMap.empty(), TreeMap.of(id.sequence(), added.getLast())));
        });
    Map<Key<Object>, List<Object>> change = sum.combineAll(added);
    return replaceTotals(sum.combine(totals, change), change.keySet());
  }

  @Override
  Object getPayload() {
    return totalsBySource;
  }

  @Override
  Function<PhysicalNode, PartitionedDelta> mergePayload(
      Object payload, EventIds otherIds, UndoLog undo) {
    saveTotals(undo);
    Casts.<Map<String, SourceTotals>>uncheckedCast(payload).forEach(this::mergeSource);
    Map<Key<Object>, List<Object>> merged =
        sum.combineAll(
            totalsBySource
                .values()
                .toList()
                .flatMap(source -> source.laterEvents.values().prepend(source.prefix))
                .prepend(initialTotals));
    return replaceTotals(merged, merged.keySet());
  }

  /** An idempotent total needs no sequence, so all sources share one entry. */
  private void mergeSource(String source, SourceTotals other) {
    SourceTotals own = totalsBySource.getOrElse(source, SourceTotals.EMPTY);
    long sequence = Math.max(own.sequence, other.sequence);
    Map<Key<Object>, List<Object>> prefix =
        idempotent
            ? sum.combine(own.prefix, other.prefix)
            : sequence == own.sequence ? own.prefix : other.prefix;
    SortedMap<Long, Map<Key<Object>, List<Object>>> laterEvents =
        other.laterEvents.foldLeft(own.laterEvents, SortedMap::put);
    while (!laterEvents.isEmpty() && laterEvents.head()._1() <= sequence + 1) {
      if (laterEvents.head()._1() > sequence) {
        prefix = sum.combine(prefix, laterEvents.head()._2());
        sequence++;
      }
      laterEvents = laterEvents.remove(laterEvents.head()._1());
    }
    totalsBySource = totalsBySource.put(source, new SourceTotals(sequence, prefix, laterEvents));
  }

  private void saveTotals(UndoLog undo) {
    SortedMap<String, SourceTotals> previousBySource = totalsBySource;
    Map<Key<Object>, List<Object>> previous = totals;
    undo.add(() -> {
      totalsBySource = previousBySource;
      totals = previous;
    });
  }

  private Function<PhysicalNode, PartitionedDelta> replaceTotals(
      Map<Key<Object>, List<Object>> next, Iterable<Key<Object>> changedKeys) {
    Delta change =
        new Delta(computeResults(totals, changedKeys), computeResults(next, changedKeys)).net();
    totals = next;
    return _ -> PartitionedDelta.of(change);
  }

  private MaterializedRows computeResults(
      Map<Key<Object>, List<Object>> terms, Iterable<Key<Object>> keys) {
    RowBatch rows = RowBatch.createWithCapacity(1);
    for (Key<Object> key : keys) {
      spec.semigroup()
          .reduce(terms.getOrElse(key, List.empty()))
          .flatMap(spec::computeResult)
          .forEach(result -> rows.add(key.value(), result));
    }
    return MaterializedRows.of(rows);
  }
}
