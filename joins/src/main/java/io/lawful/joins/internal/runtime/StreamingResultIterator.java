package io.lawful.joins.internal.runtime;

import io.lawful.algebra.support.Cancellation;
import io.lawful.joins.StreamProperty;
import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.operator.Dataflow;
import io.lawful.joins.internal.operator.PartitionedDelta;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.plan.PhysicalOperator;
import io.lawful.joins.internal.plan.PhysicalPlan;
import io.lawful.joins.internal.state.StateStore;
import io.lawful.joins.internal.state.UndoLog;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;

/**
 * Returns each row of a result as soon as it is final, and reads each source at most one row ahead.
 */
public final class StreamingResultIterator<K, V> implements Iterator<Tuple2<K, V>> {
  private final Queue<SourceReader> openSources = new ArrayDeque<>();
  private final Semaphore completedReads = new Semaphore(0);

  private final Dataflow dataflow;
  private Iterator<Tuple2<K, V>> readyRows;
  private boolean closed;

  public StreamingResultIterator(PhysicalPlan plan) {

    Queue<SourceReader> readers = openSources;
    DataflowBuilder builder =
        new DataflowBuilder(
            plan.options(),
            new StateStore(1, plan.options().engine()),
            node -> node.is(StreamProperty.CHANGES),
            node -> {
              Set<PhysicalNode> upstream = new HashSet<>(node.listNodes());
              return () -> readers.stream().noneMatch(reader -> upstream.contains(reader.node));
            });
    dataflow = builder.build(plan.outputs(), _ -> false);
    for (PhysicalNode source : dataflow.sources) {
      if (source.operator instanceof PhysicalOperator.StreamScan scan) {
        openSources.add(new SourceReader(source, scan.rows(), completedReads));
      }
    }
    readyRows =
        listRows(
            builder
                .load(dataflow, (_, rows) -> PartitionedDelta.of(Delta.inserting(rows)))
                .getOutput(0));
  }

  private static <K, V> Iterator<Tuple2<K, V>> listRows(Delta change) {
    return change.inserted().<K, V, Tuple2<K, V>>mapRows(Tuple::of).iterator();
  }

  @Override
  public boolean hasNext() {
    if (closed) {
      throw new IllegalStateException("This stream has failed or is closed");
    }
    try {
      while (!readyRows.hasNext() && !openSources.isEmpty()) {
        processNextRow();
      }
    } catch (Throwable failure) {
      close();
      throw failure;
    }
    return readyRows.hasNext();
  }

  private void processNextRow() {
    Cancellation.throwIfInterrupted();
    SourceReader reader;
    try {
      reader = awaitReadySource();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Interrupted");
    }
    MaterializedRows row = reader.takeRow();
    if (row.isEmpty()) {
      openSources.remove(reader);
    }
    int sourceIndex = dataflow.sources.indexOf(reader.node);
    readyRows =
        listRows(
            dataflow
                .step(
                    index ->
                        index == sourceIndex
                            ? PartitionedDelta.of(Delta.inserting(row))
                            : PartitionedDelta.NONE,
                    UndoLog.NONE)
                .getOutput(0));
  }

  /** Polls the sources round-robin. */
  private SourceReader awaitReadySource() throws InterruptedException {
    while (true) {
      completedReads.drainPermits();
      for (int remaining = openSources.size(); remaining > 0; remaining--) {
        SourceReader reader = openSources.remove();
        openSources.add(reader);
        if (reader.pollRow(openSources.size() == 1)) {
          return reader;
        }
      }
      completedReads.acquire();
    }
  }

  @Override
  public Tuple2<K, V> next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return readyRows.next();
  }

  /** Interrupts the reads in progress. */
  public void close() {
    closed = true;
    openSources.forEach(SourceReader::cancel);
  }
}
