package io.lawful.joins;

import io.lawful.algebra.support.Casts;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.operator.EventId;
import io.lawful.joins.internal.operator.InputChange;
import io.lawful.joins.internal.plan.LogicalOperator;
import io.lawful.joins.internal.runtime.Event;
import io.vavr.Tuple2;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Changes to inputs, which take effect in order and all at once when they are committed. For one
 * thread.
 *
 * @param <T> the kind of transaction, which each method returns
 */
public abstract sealed class ChangeSet<T extends ChangeSet<T>>
    permits Transaction, CircuitTransaction {
  private static final int MAX_BATCH_SIZE = 1 << 16;

  private final List<Event> events = new ArrayList<>(1);
  // The change that rows are appended to.
  private @Nullable InputChange openChange;
  private boolean committed;

  ChangeSet() {}

  /**
   * Names the changes that follow, up to the next call and even if there are none, as one event of
   * a source. An event that has been committed is ignored when it comes again. Events may come in
   * any order; memory is kept for each gap in a source's sequence.
   *
   * @param sequence counts from 1
   */
  public final T id(String source, long sequence) {
    if (sequence < 1 || sequence == Long.MAX_VALUE) {
      throw new IllegalArgumentException(
          "sequence must be >= 1 and < Long.MAX_VALUE, but was " + sequence);
    }
    requireOpen();
    events.add(
        new Event(
            Option.some(new EventId(Objects.requireNonNull(source, "source"), sequence)),
            new ArrayList<>(1)));
    openChange = null;
    return Casts.uncheckedCast(this);
  }

  /** Adds a row to an input that is not keyed. */
  public final <J, W> T insert(Input<J, W> input, J key, W value) {
    return addRow(requireKind(input, false), key, value, false);
  }

  /**
   * Deletes one copy of a row from an input that is not keyed. The commit fails if there is none.
   */
  public final <J, W> T delete(Input<J, W> input, J key, W value) {
    return addRow(requireKind(input, false), key, value, true);
  }

  /** Sets a key's value in a keyed input. */
  public final <J, W> T put(Input<J, W> input, J key, W value) {
    return addRow(requireKind(input, true), key, value, false);
  }

  /** Removes a key from a keyed input. The commit fails if it is absent. */
  public final <J, W> T remove(Input<J, W> input, J key) {
    return addRow(requireKind(input, true), key, true, true);
  }

  /**
   * Inserts each row of a table, which is computed now. {@code Table.of} and {@code Table.ofRows}
   * take a collection.
   */
  public final <J, W> T insertAll(Input<J, W> input, Table<J, W> rows) {
    return addRows(requireKind(input, false), rows, false);
  }

  /** Deletes each row of a table, which is computed now. */
  public final <J, W> T deleteAll(Input<J, W> input, Table<J, W> rows) {
    return addRows(requireKind(input, false), rows, true);
  }

  /** Puts each row of a table, which is computed now and must have one value for each key. */
  public final <J, W> T putAll(Input<J, W> input, Table<J, W> rows) {
    return addRows(requireKind(input, true), rows.withUniqueKeys("putAll"), false);
  }

  /** Inserts each row of a collection. */
  public final <J, W> T insertAll(Input<J, W> input, Iterable<Tuple2<J, W>> rows) {
    return insertAll(input, Table.ofRows(rows));
  }

  /** Deletes each row of a collection. */
  public final <J, W> T deleteAll(Input<J, W> input, Iterable<Tuple2<J, W>> rows) {
    return deleteAll(input, Table.ofRows(rows));
  }

  /** Puts each entry of a map. */
  public final <J, W> T putAll(Input<J, W> input, Map<J, W> entries) {
    return putAll(input, Table.of(entries));
  }

  private LogicalOperator.Input requireKind(Input<?, ?> input, boolean keyed) {
    requireOpen();
    LogicalOperator.Input operator = (LogicalOperator.Input) input.node.operator;
    if (operator.keyed() != keyed) {
      throw new IllegalArgumentException(
          operator.name()
              + (operator.keyed()
                  ? " is keyed, so it takes put and remove"
                  : " is not keyed, so it takes insert and delete"));
    }
    return operator;
  }

  private T addRow(LogicalOperator.Input input, Object key, Object value, boolean isRemoval) {
    InputChange change = openChange;
    if (change != null && change.input().equals(input) && change.rows().size() < MAX_BATCH_SIZE) {
      change.rows().add(key, value);
    } else {
      RowBatch rows = RowBatch.createWithCapacity(2);
      rows.add(key, value);
      change = InputChange.ofInserts(input, rows);
      addChange(change);
      openChange = change;
    }
    if (isRemoval) {
      change.removals().set(change.rows().size() - 1);
    }
    return Casts.uncheckedCast(this);
  }

  private T addRows(LogicalOperator.Input input, Table<?, ?> table, boolean isRemoval) {
    for (RowBatch rows : table.computeRows().batches()) {
      InputChange change = InputChange.ofInserts(input, rows);
      change.removals().set(0, rows.size(), isRemoval);
      addChange(change);
    }
    openChange = null;
    return Casts.uncheckedCast(this);
  }

  private void addChange(InputChange change) {
    if (events.isEmpty()) {
      events.add(new Event(Option.none(), new ArrayList<>(1)));
    }
    events.getLast().changes().add(change);
  }

  final <R> R commitWith(Function<List<Event>, R> commit) {
    requireOpen();
    R result = commit.apply(events);
    committed = true;
    return result;
  }

  private void requireOpen() {
    if (committed) {
      throw new IllegalStateException("This transaction has been committed; start another");
    }
  }
}
