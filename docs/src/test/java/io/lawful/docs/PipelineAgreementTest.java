package io.lawful.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Planner;
import io.lawful.algebra.plan.Workload;
import io.lawful.algebra.support.Serialization;
import io.lawful.joins.Live;
import io.lawful.joins.Lookup;
import io.lawful.joins.Replica;
import io.lawful.joins.Table;
import io.lawful.joins.Transaction;
import io.lawful.joins.engine.Engine;
import io.lawful.joins.functor.ForTables;
import io.lawful.joins.functor.Kind;
import io.vavr.CheckedRunnable;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random pipelines under every way of running them, against plain recomputation. */
class PipelineAgreementTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 150);

  private static final List<Throwable> FAILURES =
      List.of(
          new UnsupportedOperationException(),
          new IOException(),
          new AssertionError(),
          new StackOverflowError(),
          new InterruptedException());

  private static void forPrograms(
      int count, boolean deletes, BiConsumer<RandomPipeline, RandomChangeHistory> check) {
    for (int seed = 0; seed < count; seed++) {
      Random random = new Random(Integer.toString(seed).hashCode() * 7919L);
      RandomChangeHistory edits =
          new RandomChangeHistory(random, deletes, deletes && seed % 3 == 0);
      RandomPipeline program = RandomPipeline.random(random, edits.inputs, 1 + seed % 3);
      try {
        check.accept(program, edits);
      } catch (AssertionError | RuntimeException failure) {
        throw new AssertionError("Seed " + seed + ": " + program.text(), failure);
      }
    }
  }

  private static ZSet<Tuple2<Integer, Integer>> bag(Table<Integer, Integer> table) {
    return ZSet.ofAll(table.toList());
  }

  /** The table as the planner would run it, and with each strategy that can be forced on it. */
  private static List<Table<Integer, Integer>> everyWay(
      Table<Integer, Integer> table, Workload workload) {
    return List.of(Evaluation.values())
        .map(strategy -> table.plannedBy(Planner.trusting().forcing(strategy)))
        .filter(forced ->
            Try.of(() -> forced.explain(workload))
                .onFailure(refusal -> assertThat(refusal).hasMessageStartingWith("Cannot "))
                .isSuccess())
        .prepend(table);
  }

  @Test
  void once() {
    forPrograms(
        PROGRAMS,
        false,
        (program, edits) -> {
          ZSet<Tuple2<Integer, Integer>> expected = program.meaning().apply(edits.now()).bag();
          everyWay(program.table(), Workload.once())
              .forEach(table -> assertThat(bag(table)).isEqualTo(expected));
          Table<Integer, Integer> spread = program.table().on(Engine.adversarial(3, 1));
          everyWay(spread, Workload.once())
              .filter(table -> table.explain().strategies().contains(Evaluation.NAIVE))
              .take(1)
              .prepend(spread)
              .forEach(table -> assertThat(bag(table)).isEqualTo(expected));
        });
  }

  @Test
  void streamed() {
    for (int seed = 0; seed < PROGRAMS; seed++) {
      Random random = new Random(seed * 7919L);
      List<List<Tuple2<Integer, Integer>>> rows =
          List.fill(
              2,
              () ->
                  List.fill(
                      random.nextInt(9),
                      () ->
                          Tuple.of(
                              random.nextInt(RandomPipeline.SMALL),
                              random.nextInt(RandomPipeline.SMALL))));
      RandomPipeline program =
          RandomPipeline.random(random, rows.map(Table::streaming), 1 + seed % 3);
      assertThat(ZSet.ofAll(program.table().stream().toList()))
          .as("Seed %d: %s", seed, program.text())
          .isEqualTo(program.meaning().apply(rows.map(ReferenceTable::new)).bag());
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void live(boolean deletes) {
    Workload workload = deletes ? Workload.insertsAndDeletes() : Workload.inserts();
    forPrograms(
        PROGRAMS,
        deletes,
        (program, edits) -> {
          List<Live<Integer, Integer>> lives =
              everyWay(anchored(program, edits), workload).map(table -> table.live(workload));
          ZSet<Tuple2<Integer, Integer>> before = program.meaning().apply(edits.now()).bag();
          for (int commit = 0; commit < (deletes ? 16 : 6); commit++) {
            List<RandomChangeHistory.Edit> some =
                List.rangeClosed(0, commit % 3).map(edit -> edits.next());
            ZSet<Tuple2<Integer, Integer>> after = program.meaning().apply(edits.now()).bag();
            for (Live<Integer, Integer> live : lives) {
              Transaction<Integer, Integer> transaction = live.transaction();
              some.forEach(edit -> edit.accept(transaction));
              assertThat(transaction.commit()).isEqualTo(after.plus(before.negate()));
              assertThat(bag(live.snapshot())).isEqualTo(after);
            }
            before = after;
          }
        });
  }

  /** The program's table, reading both inputs even if the program does not. */
  private static Table<Integer, Integer> anchored(
      RandomPipeline program, RandomChangeHistory edits) {
    return edits.inputs.foldLeft(
        program.table(), (table, input) -> table.union(input.filter((key, value) -> false)));
  }

  @Test
  void aCommitInWhichAFunctionThrowsChangesNothing() {
    forPrograms(
        PROGRAMS,
        true,
        (program, edits) -> {
          AtomicReference<Option<Throwable>> failure = new AtomicReference<>(Option.none());
          Table<Integer, Integer> fuse =
              edits
                  .inputs
                  .head()
                  .union(edits.inputs.last())
                  .filter((key, value) -> {
                    failure
                        .get()
                        .forEach(thrown ->
                            CheckedRunnable.of(
                                    () -> {
                                      throw thrown;
                                    })
                                .unchecked()
                                .run());
                    return false;
                  });
          Live<Integer, Integer> live =
              program.table().union(fuse).live(Workload.insertsAndDeletes());
          for (int commit = 0; commit < 12; commit++) {
            Transaction<Integer, Integer> transaction = live.transaction();
            Transaction<Integer, Integer> doomed = live.transaction();
            for (int edit = 0; edit < 2; edit++) {
              List.of(transaction, doomed).forEach(edits.next());
            }
            failure.set(Option.some(FAILURES.get(commit % FAILURES.size())));
            assertThatThrownBy(
                    doomed
                            .insert(edits.inputs.head(), commit % RandomPipeline.SMALL, 1)
                            .insert(edits.inputs.head(), 1, 0)
                            .insert(edits.inputs.head(), 2, 3)
                        ::commit)
                .isSameAs(failure.get().get());
            failure.set(Option.none());
            transaction.commit();
            assertThat(bag(live.snapshot())).isEqualTo(program.meaning().apply(edits.now()).bag());
          }
        });
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void changesThatAreRepeatedReorderedAndBatchedAnew(boolean deletes) {
    Workload workload =
        (deletes ? Workload.insertsAndDeletes() : Workload.inserts()).atLeastOnce().outOfOrder();
    forPrograms(
        PROGRAMS,
        deletes,
        (program, edits) -> {
          Live<Integer, Integer> live = anchored(program, edits).live(workload);
          java.util.List<Tuple2<Integer, RandomChangeHistory.Edit>> log = new ArrayList<>();
          for (int sequence = 1; sequence <= 12; sequence++) {
            log.addAll(Collections.nCopies(1 + sequence % 3, Tuple.of(sequence, edits.next())));
          }
          Collections.shuffle(log, new Random(program.text().hashCode()));
          for (int batch : List.of(3, 7)) {
            for (List<Tuple2<Integer, RandomChangeHistory.Edit>> some :
                List.ofAll(log).grouped(batch)) {
              Transaction<Integer, Integer> transaction = live.transaction();
              some.forEach(event -> event._2().accept(transaction.id("log", event._1())));
              assertThat(transaction.commit().isEmpty() || batch == 3)
                  .as("a replay changes nothing")
                  .isTrue();
            }
            assertThat(bag(live.snapshot())).isEqualTo(program.meaning().apply(edits.now()).bag());
          }
        });
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void replicasConvergeUnderReorderedRepeatedAndDelayedMessages(boolean deletes) {
    Set<Evaluation> needed =
        deletes
            ? HashSet.of(Evaluation.SHARE_INPUTS)
            : HashSet.of(
                Evaluation.SHARE_INPUTS, Evaluation.MERGE_RESULTS, Evaluation.REPLICA_TOTALS);
    java.util.Set<Evaluation> used = new java.util.HashSet<>();
    Workload workload = deletes ? Workload.insertsAndDeletes() : Workload.inserts();
    forPrograms(
        PROGRAMS / 2,
        deletes,
        (inner, edits) -> {
          Random random = new Random(inner.text().hashCode());
          RandomPipeline program =
              new RandomPipeline(inner.text(), anchored(inner, edits), inner.meaning())
                  .unary(List.of(0, 5, 6, 10).get(random.nextInt(4)));
          java.util.List<Replica.State> messages = new ArrayList<>();
          java.util.List<Replica<Integer, Integer>> replicas =
              new ArrayList<>(List.fill(3, () -> program.table().replica(workload)).asJava());
          used.addAll(replicas.get(0).explain().strategies().asJava());
          messages.add(replicas.get(0).state());
          for (int step = 0; step < 14; step++) {
            int which = random.nextInt(3);
            if (step % 5 == 4) {
              replicas.set(which, program.table().replica(workload));
            }
            Replica<Integer, Integer> replica = replicas.get(which);
            // A delete is made where the row is known, so that the history has one right outcome.
            replica.merge(
                messages.get(deletes ? messages.size() - 1 : random.nextInt(messages.size())));
            Transaction<Integer, Integer> transaction = replica.transaction();
            edits.next().accept(transaction);
            transaction.commit();
            messages.add(Serialization.copy(replica.state()));
            replicas.get(random.nextInt(3)).merge(messages.get(random.nextInt(messages.size())));
          }
          for (Replica<Integer, Integer> replica : replicas) {
            Collections.shuffle(messages, random);
            messages.forEach(replica::merge);
            assertThat(bag(replica.snapshot()))
                .isEqualTo(program.meaning().apply(edits.now()).bag());
          }
        });
    assertThat(used).containsAll(needed);
  }

  @Test
  void theOuterJoinsEqualTheirDefinitions() {
    ForTables<Integer> tables = new ForTables<>();
    Random random = new Random(1);
    List<Integer> keys = List.range(0, 6);
    for (int trial = 0; trial < 100; trial++) {
      List<List<Tuple2<Integer, Integer>>> rows =
          List.fill(
              2,
              () ->
                  List.fill(
                      random.nextInt(7), () -> Tuple.of(random.nextInt(5), random.nextInt(3))));
      Table<Integer, Integer> a = Table.ofRows(rows.head());
      Table<Integer, Integer> b = Table.ofRows(rows.last());
      List<Kind<ForTables<Integer>, Integer>> plain =
          rows.map(some -> ForTables.wrap(Lookup.ofBags(new ReferenceTable<>(some)::get)));
      BiConsumer<Lookup<Integer, ?>, Lookup<Integer, ?>> agree =
          (fast, defined) ->
              keys.forEach(key ->
                  assertThat(ZSet.<Object>ofAll(fast.get(key)))
                      .isEqualTo(ZSet.<Object>ofAll(defined.get(key))));
      agree.accept(
          a.leftJoin(b, Tuple::of),
          ForTables.unwrap(ReferenceJoins.left(tables, plain.head(), plain.last())));
      agree.accept(
          a.rightJoin(b, Tuple::of),
          ForTables.unwrap(ReferenceJoins.right(tables, plain.head(), plain.last())));
      agree.accept(
          a.outerJoin(b),
          ForTables.unwrap(ReferenceJoins.outer(tables, plain.head(), plain.last())));
    }
  }
}
