package io.lawful.joins.internal.data;

import io.lawful.joins.Key;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Gives each distinct key a dense id. Many threads may look keys up while none changes the index.
 */
public final class KeyIndex {
  public static final int ABSENT = -1;

  private static final int BLOCK_SIZE = 256;
  private static final int MAX_KEY_COUNT = 1 << 28;
  private static final int MAX_SLOTS_PER_KEY = 8;

  private final boolean isPartition;
  private final Column keys = Column.keys(0);
  private final IntArrayList freeIds = new IntArrayList();
  private final BitSet marked = new BitSet(0);
  // Each hash has at most one id, which is in the direct table if there is one and otherwise in the
  // hash table.
  private @Nullable DirectAddressTable directTable;
  private OpenAddressingTable hashTable = new OpenAddressingTable(0, false);
  // The other keys with that hash. HashMap makes a tree of those that are Comparable.
  private @Nullable Map<Object, Integer> collidingIds;
  private int expectedKeyCount;

  public KeyIndex() {
    this(false);
  }

  /**
   * The index of a partition is more compact, and must be given only keys of that {@link
   * KeyPartitioner} partition.
   */
  public KeyIndex(boolean isPartition) {
    this.isPartition = isPartition;
  }

  /** Each id's key. */
  public Column keys() {
    return keys;
  }

  public int size() {
    return keys.size() - freeIds.size();
  }

  /** Whether most ids are free, so that a new index would be much smaller. */
  public boolean isSparse() {
    return freeIds.size() > 3L * size() + 64;
  }

  /** Makes the next resize large enough for this many keys. */
  void expect(int keyCount) {
    expectedKeyCount = keyCount;
  }

  /** A key's id, or {@link #ABSENT}. */
  public int find(Column probe, int row) {
    int id = findByHash(probe.codes[row]);
    if (id != ABSENT && (keys.sharesCodes(probe) || keys.equalAt(id, probe, row))) {
      return id;
    }
    Map<Object, Integer> colliding = collidingIds;
    return colliding == null ? ABSENT : colliding.getOrDefault(toMapKey(probe.get(row)), ABSENT);
  }

  private int findByHash(long hash) {
    return directTable == null ? hashTable.find(hash) : directTable.get(hash);
  }

  private static Object toMapKey(Object key) {
    return Representations.containsArray(key) ? new Key<>(key) : key;
  }

  /** A key's id, which is new if the key is. */
  public int add(Column probe, int row) {
    int id = find(probe, row);
    if (id != ABSENT) {
      return id;
    }
    if (freeIds.isEmpty()) {
      id = keys.size();
      if (isPartition) {
        keys.reserveTightly(id + 1);
      }
      keys.add(probe, row);
    } else {
      id = freeIds.popInt();
      keys.set(id, probe, row);
    }
    long hash = probe.codes[row];
    DirectAddressTable direct = directTable;
    if (!keys.isPacked() && findByHash(hash) != ABSENT) {
      getCollidingIds().put(toMapKey(probe.get(row)), id);
    } else if (direct != null && direct.covers(hash) && keys.isPacked()) {
      direct.set(hash, id);
    } else if (direct == null && size() <= hashTable.getCapacity()) {
      hashTable.add(hash, id);
    } else {
      rehash(id);
    }
    return id;
  }

  private Map<Object, Integer> getCollidingIds() {
    Map<Object, Integer> ids = collidingIds == null ? new HashMap<>() : collidingIds;
    collidingIds = ids;
    return ids;
  }

  /**
   * Moves every id, of which one is new, to a direct table if they fit one, and otherwise to a
   * larger hash table.
   */
  private void rehash(int addedId) {
    if (size() > MAX_KEY_COUNT) {
      throw new IllegalArgumentException(
          "One partition can index at most " + MAX_KEY_COUNT + " keys");
    }
    BitSet skipped = new BitSet();
    freeIds.forEach(skipped::set);
    if (collidingIds != null) {
      collidingIds.values().forEach(skipped::set);
    }
    long varyingBits = 0;
    for (int id = 0; id < keys.size(); id++) {
      varyingBits |= skipped.get(id) ? 0 : keys.codes[id] ^ keys.codes[addedId];
    }
    int capacity = Math.max(size(), expectedKeyCount);
    DirectAddressTable direct =
        keys.isPacked()
            ? DirectAddressTable.tryCreate(
                keys.codes[addedId],
                varyingBits,
                isPartition ? KeyPartitioner.PARTITION_BITS : 0,
                (long) MAX_SLOTS_PER_KEY * capacity)
            : null;
    OpenAddressingTable larger =
        new OpenAddressingTable(direct == null ? capacity : 0, isPartition);
    if (directTable == null && direct == null) {
      hashTable.addTo(larger);
      larger.add(keys.codes[addedId], addedId);
    } else {
      for (int id = skipped.nextClearBit(0); id < keys.size(); id = skipped.nextClearBit(id + 1)) {
        if (direct == null) {
          larger.add(keys.codes[id], id);
        } else {
          direct.set(keys.codes[id], id);
        }
      }
    }
    directTable = direct;
    hashTable = larger;
    if (direct != null) {
      marked.stream().forEach(id -> direct.setMarked(keys.codes[id], true));
    }
  }

  public int[] findAll(Column probe) {
    if (probe.size() == 1) {
      return new int[] {find(probe, 0)};
    }
    int[] ids = new int[probe.size()];
    for (int from = 0; from < ids.length; from += BLOCK_SIZE) {
      findBlock(probe, from, Math.min(ids.length, from + BLOCK_SIZE), ids);
    }
    return ids;
  }

  public int[] addAll(Column probe) {
    if (probe.size() == 1) {
      return new int[] {add(probe, 0)};
    }
    int[] ids = new int[probe.size()];
    for (int from = 0; from < ids.length; from += BLOCK_SIZE) {
      int to = Math.min(ids.length, from + BLOCK_SIZE);
      findBlock(probe, from, to, ids);
      for (int row = addToDirectTable(probe, from, to, ids); row < to; row++) {
        if (ids[row] == ABSENT) {
          ids[row] = add(probe, row);
        }
      }
    }
    return ids;
  }

  /**
   * Adds absent keys in one tight loop while the direct table covers them, and returns the row at
   * which it stopped.
   */
  private int addToDirectTable(Column probe, int from, int to, int[] ids) {
    DirectAddressTable direct = directTable;
    if (direct == null
        || isPartition
        || !keys.sharesCodes(probe)
        || !freeIds.isEmpty()
        || keys.size() + BLOCK_SIZE > MAX_KEY_COUNT) {
      return from;
    }
    int nextId = keys.size();
    keys.resize(nextId + to - from);
    int row = from;
    for (; row < to && direct.covers(probe.codes[row]); row++) {
      long code = probe.codes[row];
      ids[row] = direct.get(code);
      if (ids[row] == ABSENT) {
        direct.set(code, nextId);
        keys.codes[nextId] = code;
        ids[row] = nextId++;
      }
    }
    keys.resize(nextId);
    return row;
  }

  private void findBlock(Column probe, int from, int to, int[] ids) {
    DirectAddressTable direct = directTable;
    long[] codes = probe.codes;
    if (direct == null) {
      hashTable.findAll(codes, from, to, ids);
    } else {
      for (int row = from; row < to; row++) {
        ids[row] = direct.get(codes[row]);
      }
    }
    if (!keys.sharesCodes(probe)) {
      verifyKeys(probe, from, to, ids);
    }
  }

  /**
   * Equal hashes do not imply equal keys. A short loop fetches the keys first, so that their cache
   * misses overlap.
   */
  private void verifyKeys(Column probe, int from, int to, int[] ids) {
    Object[] candidates = new Object[to - from];
    for (int row = from; row < to; row++) {
      candidates[row - from] = ids[row] == ABSENT ? this : keys.get(ids[row]);
    }
    for (int row = from; row < to; row++) {
      if (ids[row] == ABSENT
          ? collidingIds != null
          : !candidates[row - from].equals(probe.get(row))) {
        ids[row] = find(probe, row);
      }
    }
  }

  /** Sets a key's flag, which must be cleared before the key is removed. */
  public void setMarked(int id, boolean isMarked) {
    marked.set(id, isMarked);
    if (directTable != null) {
      directTable.setMarked(keys.codes[id], isMarked);
    }
  }

  public boolean isMarked(int id) {
    return marked.get(id);
  }

  /**
   * The rows whose keys are absent or not marked. A direct table answers from its bitmap, which
   * stays in the cache.
   */
  public RowBatch filterUnmarked(RowBatch rows) {
    DirectAddressTable direct = keys.sharesCodes(rows.keys()) ? directTable : null;
    long[] codes = rows.keys().codes;
    int[] selected = direct == null ? findAll(rows.keys()) : new int[rows.size()];
    int count = 0;
    for (int row = 0; row < selected.length; row++) {
      boolean isMarked =
          direct == null
              ? selected[row] != ABSENT && marked.get(selected[row])
              : direct.isMarked(codes[row]);
      selected[count] = row;
      count += isMarked ? 0 : 1;
    }
    return rows.gather(selected, count);
  }

  /** Frees an id for another key. */
  public void remove(int id) {
    if (collidingIds != null && findByHash(keys.codes[id]) != id) {
      getCollidingIds().remove(toMapKey(keys.get(id)));
    } else if (directTable == null) {
      hashTable.remove(keys.codes[id], id);
    } else {
      directTable.set(keys.codes[id], ABSENT);
    }
    keys.release(id);
    freeIds.add(id);
  }
}
