package io.lawful.matching.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;

/** Builds {@link RowTable}s by a counting sort that is stable and runs on several workers. */
public final class Grouping {
  private static final int MAX_ROWS = 700_000_000;

  private Grouping() {}

  /** Makes the error for two input rows, by index, that give one pair different preferences. */
  @FunctionalInterface
  public interface Conflict {
    /** The error to throw. */
    RuntimeException between(int first, int second);
  }

  /** Refuses more rows than a table can hold. */
  public static void checkSize(int rows) {
    if (rows > MAX_ROWS) {
      throw new IllegalArgumentException("A market holds at most " + MAX_ROWS + " rows");
    }
  }

  /** The distinct rows, grouped by the first column. */
  public static RowTable byOwner(Column<?> owners, Column<?> partners, Conflict conflict) {
    int size = owners.size();
    checkSize(size);
    int workers = Workers.worthUsingFor(size);
    int[][] next = new int[workers][owners.roster().size()];
    Workers.split(
        workers,
        size,
        (worker, from, to) -> count(owners.ids(), from, to, next[worker], "Proposer"));
    RowTable table = new RowTable(countsToOffsets(next), partners.roster().size());
    Workers.split(
        workers,
        size,
        (worker, from, to) -> place(owners, partners, from, to, next[worker], table));
    AtomicBoolean repeats = new AtomicBoolean();
    Workers.split(
        workers,
        table.owners(),
        (worker, from, to) -> repeats.compareAndSet(false, repeatsAPair(table, from, to)));
    return repeats.get() ? withoutRepeats(table, owners.ids(), conflict) : table;
  }

  /** The same rows, owned by the other side. Each new owner's rows are in order of partner. */
  public static RowTable transposed(RowTable table, int workers) {
    int[][] next = new int[workers][table.partners()];
    Workers.split(
        workers,
        table.owners(),
        (worker, from, to) -> {
          int[] counts = next[worker];
          for (int row = table.start(from), end = table.start(to); row < end; row++) {
            counts[table.partner(row)]++;
          }
        });
    RowTable transposed = new RowTable(countsToOffsets(next), table.owners());
    Workers.split(
        workers,
        table.owners(),
        (worker, from, to) -> {
          int[] offsets = next[worker];
          for (int owner = from; owner < to; owner++) {
            for (int row = table.start(owner), end = table.start(owner + 1); row < end; row++) {
              transposed.set(
                  offsets[table.partner(row)]++, owner, table.partnerRank(row), table.ownRank(row));
            }
          }
        });
    return transposed;
  }

  private static void count(int[] ids, int from, int to, int[] counts, String side) {
    for (int index = from; index < to; index++) {
      counts[checkId(ids[index], counts.length, side)]++;
    }
  }

  private static int checkId(int id, int participants, String side) {
    if (id < 0 || id >= participants) {
      throw new IllegalArgumentException(
          side
              + " "
              + id
              + " has no capacity: ids start at 0, and there are "
              + participants
              + " capacities");
    }
    return id;
  }

  /**
   * Turns each worker's counts into the rows where it writes, and returns where each owner starts.
   */
  private static int[] countsToOffsets(int[][] counts) {
    int[] starts = new int[counts[0].length + 1];
    int total = 0;
    for (int owner = 0; owner < starts.length - 1; owner++) {
      for (int[] ofWorker : counts) {
        int count = ofWorker[owner];
        ofWorker[owner] = total;
        total += count;
      }
      starts[owner + 1] = total;
    }
    return starts;
  }

  private static void place(
      Column<?> owners, Column<?> partners, int from, int to, int[] next, RowTable table) {
    int[] ownerIds = owners.ids();
    int[] ownRanks = owners.ranks();
    int[] partnerIds = partners.ids();
    int[] partnerRanks = partners.ranks();
    for (int index = from; index < to; index++) {
      table.set(next[ownerIds[index]]++, partnerIds[index], ownRanks[index], partnerRanks[index]);
    }
  }

  private static boolean repeatsAPair(RowTable table, int fromOwner, int toOwner) {
    int[] seenUntil = new int[table.partners()];
    boolean repeats = false;
    for (int owner = fromOwner; owner < toOwner; owner++) {
      for (int row = table.start(owner), end = table.start(owner + 1); row < end; row++) {
        int partner = checkId(table.partner(row), seenUntil.length, "Receiver");
        repeats |= seenUntil[partner] == end;
        seenUntil[partner] = end;
      }
    }
    return repeats;
  }

  private static RowTable withoutRepeats(RowTable table, int[] ownerIds, Conflict conflict) {
    int[] firstRow = new int[table.partners()];
    Arrays.fill(firstRow, -1);
    int[] starts = new int[table.owners() + 1];
    IntArrayList kept = new IntArrayList(table.size());
    for (int owner = 0; owner < table.owners(); owner++) {
      for (int row = table.start(owner); row < table.start(owner + 1); row++) {
        int first = firstRow[table.partner(row)];
        if (first < table.start(owner)) {
          firstRow[table.partner(row)] = row;
          kept.add(row);
        } else if (table.ownRank(first) != table.ownRank(row)
            || table.partnerRank(first) != table.partnerRank(row)) {
          throw conflict.between(
              inputIndex(ownerIds, owner, first - table.start(owner)),
              inputIndex(ownerIds, owner, row - table.start(owner)));
        }
      }
      starts[owner + 1] = kept.size();
    }
    return table.select(starts, kept.elements());
  }

  /** Where an owner's nth row stood in the input; the sort is stable. */
  private static int inputIndex(int[] ownerIds, int owner, int nth) {
    return IntStream.range(0, ownerIds.length)
        .filter(index -> ownerIds[index] == owner)
        .skip(nth)
        .findFirst()
        .orElseThrow();
  }
}
