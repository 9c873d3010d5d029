package io.lawful.joins.internal.fixpoint;

import io.lawful.algebra.plan.Capability;
import io.lawful.joins.Progress;
import io.lawful.joins.StreamProperty;
import io.lawful.joins.internal.data.BatchKernels;
import io.lawful.joins.internal.data.Column;
import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.data.FactDictionary;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.operator.Dataflow;
import io.lawful.joins.internal.operator.Operator;
import io.lawful.joins.internal.operator.PartitionedDelta;
import io.lawful.joins.internal.plan.ExecutionOptions;
import io.lawful.joins.internal.plan.IterationLimiter;
import io.lawful.joins.internal.plan.LogicalOperator;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.plan.PhysicalOperator;
import io.lawful.joins.internal.state.UndoLog;
import io.vavr.control.Option;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Semi-naive evaluation: feeds only the changes of its facts back into its rule. */
public final class SemiNaiveOperator implements Operator {

  private static final int CHANGES_PER_FACT = 8;
  private static final int BATCHES_PER_WORKER = 8;

  private final LogicalOperator.RecursiveQuery loop;
  private final ExecutionOptions options;
  private final FactStore facts;
  private final Dataflow rule;
  // If there is one, the rule reads and derives its encoded facts.
  private final Option<FactDictionary> dictionary;
  // For each source of the rule, its position among the loop's inputs; or -1 for the loop's own
  // facts.
  private final int[] inputPositions;

  private final boolean bestFirst;
  private final boolean selective;
  private final int maxBatchesPerRound;
  private final @Nullable DerivationTracker derivations;
  // The value that the rule has seen of each fact, where ⊖ needs it.
  private Column propagatedValues = Column.values(0);
  private FactWorklist worklist;
  private int[] rounds = new int[0];
  private long inputRowCount;
  private @Nullable VirtualMachineError ruleFailure;

  /** A loop with no facts yet, which is live if it will take more than one step. */
  public SemiNaiveOperator(
      PhysicalNode node,
      PhysicalOperator.SemiNaiveLoop loop,
      Dataflow rule,
      Option<FactDictionary> dictionary,
      ExecutionOptions options,
      boolean live) {
    this.dictionary = dictionary;
    this.loop = loop.query();
    this.options = options;
    this.rule = rule;
    bestFirst = loop.isBestFirst();
    facts = new FactStore(loop.dioid(), bestFirst);
    selective = bestFirst || loop.capabilities().contains(Capability.SELECTIVITY);
    worklist = new FactWorklist(facts, bestFirst);
    inputPositions = rule.sources.stream().mapToInt(node.getDependencies()::indexOf).toArray();
    // A rule that joins its facts only to constant rows changes no state after its first step, so
    // threads can share it.
    boolean shareable =
        !live
            && options.engine().sharesMemory()
            && node.inputs.last().listNodes().stream()
                .noneMatch(ruleNode ->
                    ruleNode.operator instanceof PhysicalOperator.HashJoin
                        && ruleNode.inputs.forAll(input -> input.dependsOn(loop)));
    maxBatchesPerRound =
        shareable && options.engine().workers() > 1
            ? BATCHES_PER_WORKER * options.engine().workers()
            : 1;
    derivations =
        live && !node.inputs.last().is(StreamProperty.MONOTONE)
            ? new DerivationTracker(facts, bestFirst)
            : null;
  }

  @Override
  public long getStateSize() {
    return facts.keys.size()
        + rule.store.getStateSize()
        + (derivations == null ? 0 : derivations.getStateSize());
  }

  /**
   * Runs once, from some facts that were derived in this many rounds.
   *
   * @return the facts when they have {@linkplain #hasConverged converged}, or when there are over
   *     {@code maxFactCount}
   */
  public MaterializedRows runFrom(
      List<MaterializedRows> inputs, MaterializedRows known, int round, long maxFactCount) {
    begin(inputs.stream().map(Delta::inserting).toList(), round, UndoLog.NONE);
    addDerivations(
        known
            .mapBatches(batch ->
                dictionary.isEmpty()
                    ? batch
                    : dictionary.get().encodeRows(BatchKernels.fromFacts(batch)))
            .materialize(),
        round);
    runToFixpoint(maxFactCount, UndoLog.NONE);
    return MaterializedRows.of(decodeFacts(RowBatch.of(facts.keys.keys(), facts.values)));
  }

  private RowBatch decodeFacts(RowBatch encoded) {
    return dictionary.isEmpty() ? encoded : dictionary.get().decodeFacts(encoded);
  }

  public boolean hasConverged() {
    return worklist.size() == 0;
  }

  @Override
  public Delta process(List<Delta> inputs, UndoLog undo) {
    try {
      begin(inputs.stream().map(Delta::net).toList(), 0, undo);
      runToFixpoint(Long.MAX_VALUE, undo);
      return facts.getChange();
    } catch (VirtualMachineError failure) {
      // Outside the rule, it may have interrupted an update of the facts' arrays.
      if (!failure.equals(ruleFailure)) {
        undo.markIrreversible();
      }
      throw failure;
    } finally {
      ruleFailure = null;
    }
  }

  private Delta stepRule(List<Delta> sources, UndoLog undo) {
    try {
      return rule.step(source -> PartitionedDelta.of(sources.get(source)), undo).getOutput(0);
    } catch (VirtualMachineError failure) {
      ruleFailure = failure;
      throw failure;
    }
  }

  private void begin(List<Delta> inputs, int round, UndoLog undo) {
    DerivationTracker tracker = derivations;
    long rowsBefore = inputRowCount;
    inputRowCount +=
        inputs.stream().mapToLong(input -> input.inserted().size() - input.deleted().size()).sum();
    undo.add(() -> {
      inputRowCount = rowsBefore;
      worklist = new FactWorklist(facts, bestFirst);
    });
    facts.begin(undo, this::markPropagated);
    if (undo != UndoLog.NONE) {
      undo.afterwards(this::removeAbsentFacts);
    }
    Delta derived =
        stepRule(
            Arrays.stream(inputPositions)
                .mapToObj(position -> position < 0 ? Delta.NONE : inputs.get(position))
                .toList(),
            undo);
    addDerivations(
        tracker == null
            ? derived.inserted()
            : tracker.retract(
                derived, retracted -> derive(retracted, undo), this::markPropagated, undo),
        round);
  }

  /** Frees the ids of absent facts, and renumbers the rest if most ids are then free. */
  private void removeAbsentFacts() {
    facts.removeAbsentFacts();
    if (facts.keys.isSparse()) {
      int[] ids = facts.compact();
      int[] previousRounds = rounds;
      rounds = IntStream.of(ids).map(id -> previousRounds[id]).toArray();
      // Between steps, the rule has seen every value.
      propagatedValues =
          propagatedValues.size() == 0
              ? propagatedValues
              : facts.values.gather(IntStream.range(0, ids.length).toArray(), ids.length);
      worklist = new FactWorklist(facts, bestFirst);
      if (derivations != null) {
        derivations.compact(ids);
      }
    }
  }

  private void runToFixpoint(long maxFactCount, UndoLog undo) {
    long changesSinceNewFact = 0;
    while (!hasConverged() && facts.keys.size() <= maxFactCount) {
      int known = facts.keys.size();
      int pending = worklist.size();
      int round = Integer.MAX_VALUE;
      List<Delta> deltas = new ArrayList<>();
      do {
        IntArrayList ids = worklist.take();
        for (int i = 0; i < ids.size(); i++) {
          round = Math.min(round, rounds[ids.getInt(i)] + 1);
        }
        deltas.add(createRuleInput(ids, facts.getRows(ids), undo));
      } while (deltas.size() < maxBatchesPerRound && worklist.hasBatchReady());
      int taken = pending - worklist.size();
      IterationLimiter.checkRound(
          loop,
          options,
          new Progress(round, known, pending),
          IterationLimiter.getMaxRoundCount(inputRowCount),
          () -> decodeFacts(deltas.get(0).inserted().toBatch()));
      addDerivations(
          deltas.size() == 1 ? propagate(deltas.get(0), undo) : propagateInParallel(deltas), round);
      changesSinceNewFact = facts.keys.size() > known ? 0 : changesSinceNewFact + taken;
      if (selective && !bestFirst && changesSinceNewFact > CHANGES_PER_FACT * (long) known) {
        worklist.probe(2L * known);
        changesSinceNewFact = 0;
      }
    }
  }

  private MaterializedRows propagate(Delta change, UndoLog undo) {
    Delta derived = derive(change, undo);
    if (derivations != null) {
      derivations.record(derived, undo);
    }
    return derived.inserted();
  }

  private MaterializedRows propagateInParallel(List<Delta> deltas) {
    return MaterializedRows.concat(
        options
            .engine()
            .distribute(deltas)
            .map((part, some) ->
                propagate(some, UndoLog.NONE)
                    .mapBatches(facts::filterImprovableFacts)
                    .materialize())
            .collect());
  }

  /**
   * The input of the rule: only what is new, or, if that may have to be retracted, each whole value
   * for the old one.
   */
  private Delta createRuleInput(IntArrayList ids, RowBatch rows, UndoLog undo) {
    if (selective && derivations == null) {
      return Delta.inserting(MaterializedRows.of(rows));
    }
    while (propagatedValues.size() < facts.values.size()) {
      propagatedValues.add(facts.dioid.zero());
    }
    RowBatch old = RowBatch.of(rows.keys(), propagatedValues.gather(ids.elements(), ids.size()));
    ids.forEach(id -> propagatedValues.set(id, facts.values, id));
    if (derivations == null) {
      return Delta.inserting(
          MaterializedRows.of(
              RowBatch.of(
                  rows.keys(),
                  BatchKernels.apply(rows.values(), old.values(), facts.dioid::minus, false))));
    }
    derivations.recordPropagation(ids, undo);
    return new Delta(MaterializedRows.of(facts.withoutZeros(old)), MaterializedRows.of(rows));
  }

  private void markPropagated(int id) {
    if (id < propagatedValues.size()) {
      propagatedValues.set(id, facts.values, id);
    }
  }

  private Delta derive(Delta change, UndoLog undo) {
    List<Delta> sources = new ArrayList<>(inputPositions.length);
    for (int position : inputPositions) {
      sources.add(position < 0 ? change : Delta.NONE);
    }
    return stepRule(sources, undo);
  }

  private void addDerivations(MaterializedRows derived, int round) {
    for (RowBatch all : derived.batches()) {
      RowBatch batch = facts.withoutZeros(all);
      int[] ids = facts.addKeys(batch.keys());
      rounds = IntArrays.grow(rounds, facts.values.size());
      for (int row = 0; row < ids.length; row++) {
        if (facts.raise(ids[row], batch.values(), row)) {
          rounds[ids[row]] = round;
          worklist.add(ids[row]);
        }
      }
    }
  }
}
