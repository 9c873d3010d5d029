package io.lawful.matching.internal;

import io.lawful.joins.engine.Engine;
import io.lawful.joins.engine.Partitions;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Collections;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/**
 * Deferred acceptance on several threads: free seats make offers, then receivers reject. A choice
 * rule sees only one participant's rows, so each thread owns a range of either side, and only
 * offers and rejections pass between them. Locking shared seats in place of this is slower than one
 * thread when the cores share no cache.
 */
final class Rounds {
  // A larger round picks by staler cutoffs and wastes more offers; a smaller one cannot pay for
  // waking a thread.
  private static final int SEATS_A_ROUND = 4096;
  private static final int FEWEST_SEATS = 512;

  private final Partitions<Boolean> tasks;
  private final Proposals proposals;
  private final Partition[] partitions;
  // An id times its side's scale, over 2^32, is its partition.
  private final long proposerScale;
  private final long receiverScale;

  private static final class Partition {
    // Outboxes, by the partition that they go to. An offer takes two entries: its receiver, and
    // itself.
    final LongArrayList[] offers;
    final IntArrayList[] rejected;
    final IntArrayList free = new IntArrayList();
    final int end;
    int entered;

    Partition(int count, int from, int to) {
      offers =
          Stream.generate(() -> new LongArrayList(2 * SEATS_A_ROUND))
              .limit(count)
              .toArray(LongArrayList[]::new);
      rejected =
          Stream.generate(() -> new IntArrayList(SEATS_A_ROUND))
              .limit(count)
              .toArray(IntArrayList[]::new);
      entered = from;
      end = to;
    }
  }

  Rounds(Proposals proposals, Engine engine, int threads) {
    tasks = engine.distribute(Collections.nCopies(threads, true));
    int proposers = proposals.table.owners();
    this.proposals = proposals;
    proposerScale = ((long) threads << 32) / Math.max(1, proposers);
    receiverScale = ((long) threads << 32) / Math.max(1, proposals.table.partners());
    partitions = new Partition[threads];
    for (int index = 0; index < threads; index++) {
      partitions[index] =
          new Partition(
              threads,
              firstOwned(index, proposerScale, proposers),
              firstOwned(index + 1, proposerScale, proposers));
    }
  }

  private static int partitionOf(int id, long scale) {
    return (int) ((id * scale) >>> 32);
  }

  private static int firstOwned(int partition, long scale, int ids) {
    return (int) Math.min(ids, (((long) partition << 32) + scale - 1) / scale);
  }

  /** Lets every proposer enter, stops when few seats are free, and adds those to the list. */
  void runWhileWide(IntArrayList stillFree) {
    do {
      onEach(this::propose);
      onEach(this::reject);
    } while (isWide());
    for (int index = 0; index < partitions.length; index++) {
      collectRejected(index, stillFree);
    }
  }

  /**
   * These tasks change what they share, so the planner takes this code only where the engine shares
   * memory.
   */
  private void onEach(IntConsumer task) {
    tasks
        .map((index, done) -> {
          task.accept(index);
          return done;
        })
        .collect();
  }

  private boolean isWide() {
    long free = 0;
    for (Partition partition : partitions) {
      if (partition.entered < partition.end) {
        return true;
      }
      for (IntArrayList outbox : partition.rejected) {
        free += outbox.size();
      }
    }
    return free >= FEWEST_SEATS;
  }

  private void collectRejected(int index, IntArrayList free) {
    for (Partition sender : partitions) {
      free.addElements(
          free.size(), sender.rejected[index].elements(), 0, sender.rejected[index].size());
      sender.rejected[index].clear();
    }
  }

  private void propose(int index) {
    Partition own = partitions[index];
    own.free.clear();
    collectRejected(index, own.free);
    int entered = own.entered;
    while (own.free.size() < SEATS_A_ROUND && entered < own.end) {
      proposals.enter(entered++, own.free);
    }
    own.entered = entered;
    int[] waiting = own.free.elements();
    for (int i = 0, count = own.free.size(); i < count; i++) {
      proposals.prefetch(waiting, i, count);
      int row = proposals.next(waiting[i]);
      if (row != Proposals.NONE) {
        int receiver = proposals.table.partner(row);
        LongArrayList outbox = own.offers[partitionOf(receiver, receiverScale)];
        outbox.add(receiver);
        outbox.add(proposals.offer(waiting[i], row));
      }
    }
  }

  private void reject(int index) {
    IntArrayList[] outboxes = partitions[index].rejected;
    for (Partition sender : partitions) {
      long[] inbox = sender.offers[index].elements();
      for (int i = 0, size = sender.offers[index].size(); i < size; i += 2) {
        long refused = proposals.seats.offer((int) inbox[i], inbox[i + 1]);
        if (refused != RowTable.NO_KEY) {
          outboxes[partitionOf(RowTable.id(refused), proposerScale)].add(RowTable.id(refused));
        }
      }
      sender.offers[index].clear();
    }
  }
}
