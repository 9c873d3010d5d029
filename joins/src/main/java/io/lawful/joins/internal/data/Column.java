package io.lawful.joins.internal.data;

import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A growing array of keys or of values. While all have one {@link LongCodec} it holds only their
 * codes; otherwise it holds the objects and, if they are keys, their hashes too.
 */
public final class Column implements Serializable {
  private static final long[] NO_CODES = {};
  private static final long[] TRUTHS =
      LongStream.generate(() -> 1).limit(RowBatch.TARGET_SIZE).toArray();
  private static final @Nullable Object[] NO_OBJECTS = {};

  private static final int CHECKED_VALUE_COUNT = 16;

  private final boolean holdsKeys;
  private boolean hasRepresentation;
  private int capacity;
  private int size;
  transient LongCodec codec = LongCodec.NONE;
  long[] codes = NO_CODES;

  @Nullable Object[] objects = NO_OBJECTS;

  Column(boolean holdsKeys, int capacity) {
    this.holdsKeys = holdsKeys;
    this.capacity = capacity;
  }

  /** An empty column of keys, with this capacity. */
  public static Column keys(int capacity) {
    return new Column(true, capacity);
  }

  /** An empty column of values, with this capacity. */
  public static Column values(int capacity) {
    return new Column(false, capacity);
  }

  /** A column that takes over this array. */
  public static Column ofLongs(boolean holdsKeys, long[] values) {
    return ofCodes(holdsKeys, LongCodec.LONG, values);
  }

  static Column ofCodes(boolean holdsKeys, LongCodec codec, long[] values) {
    Column column = new Column(holdsKeys, values.length);
    column.hasRepresentation = true;
    column.codec = codec;
    column.codes = values;
    column.size = values.length;
    return column;
  }

  /** A column of values that has one value this many times. */
  public static Column repeating(Object value, int rowCount) {
    Column one = values(1);
    one.add(value);
    if (!one.isPacked()) {
      return one.gather(new int[rowCount], rowCount);
    }
    long[] codes = new long[rowCount];
    Arrays.fill(codes, one.codes[0]);
    return ofCodes(false, one.codec, codes);
  }

  /**
   * A column that has {@code true} this many times, and must not be changed. Most share one array.
   */
  public static Column truths(boolean holdsKeys, int rowCount) {
    if (rowCount > TRUTHS.length) {
      return repeating(true, rowCount).as(holdsKeys);
    }
    Column column = ofCodes(holdsKeys, TypeDescriptor.of(Boolean.class).codec(), TRUTHS);
    column.size = rowCount;
    return column;
  }

  public int size() {
    return size;
  }

  Column emptyLike(int capacity) {
    return new Column(holdsKeys, capacity);
  }

  boolean isPacked() {
    return codec != LongCodec.NONE;
  }

  @SuppressWarnings("nullness:return") // Only slots that nothing refers to are null.
  public Object get(int row) {
    return isPacked() ? codec.unpack(codes[row]) : objects[row];
  }

  /** {@link KeyHashing#hash} of a key, or {@link KeyHashing#hashLocally} of a value. */
  public long getHash(int row) {
    return hasCodes() ? codes[row] : KeyHashing.hashLocally(get(row));
  }

  /** Whether values here and there are equal just when their codes are. */
  boolean sharesCodes(Column other) {
    return isPacked() && codec == other.codec;
  }

  public boolean equalAt(int row, Column other, int otherRow) {
    return sharesCodes(other)
        ? codes[row] == other.codes[otherRow]
        : KeyHashing.equal(get(row), other.get(otherRow));
  }

  /** As {@link #equalAt}, by {@link Representations#areIdentical}. */
  public boolean isIdenticalAt(int row, Column other, int otherRow) {
    return sharesCodes(other)
        ? codes[row] == other.codes[otherRow]
        : Representations.areIdentical(get(row), other.get(otherRow));
  }

  /** Whether equal values of the first value's class are always identical. */
  public boolean isFlat() {
    return isPacked() || size == 0 || Representations.isFlat(get(0).getClass());
  }

  /** Whether any value {@linkplain Representations#containsArray contains an array}. */
  public boolean containsArray() {
    return !isPacked() && Arrays.stream(objects, 0, size).anyMatch(Representations::containsArray);
  }

  public void add(@Nullable Object value) {
    if (size == capacity) {
      reserve(size + 1);
    }
    set(size, value);
    size++;
  }

  public void set(int row, @Nullable Object value) {
    if (value != null && codec.fits(value)) {
      codes[row] = codec.pack(value);
    } else {
      setOther(row, value);
    }
  }

  private void setOther(int row, @Nullable Object value) {
    Object checked = requireNonNull(value, holdsKeys);

    if (!hasRepresentation) {
      chooseRepresentation(LongCodec.findFor(checked));
      set(row, checked);
      return;
    }
    unpackAll();
    if (holdsKeys) {
      codes[row] = KeyHashing.hash(checked);
    }
    objects[row] = checked;
  }

  static Object requireNonNull(@Nullable Object value, boolean isKey) {
    if (value == null) {
      throw new IllegalArgumentException(
          "A table cannot hold a null "
              + (isKey ? "key" : "value")
              + "; leave the row out, or use Option");
    }
    return value;
  }

  /** Appends a number if this column holds longs and has spare capacity. */
  boolean tryAddLong(long value) {
    boolean fits = holdsLongs() && size < capacity;
    if (fits) {
      codes[size++] = value;
    }
    return fits;
  }

  /** Copies one value without unpacking it or hashing it again. */
  public void set(int row, Column from, int fromRow) {
    if (!adoptsRepresentation(from)) {
      set(row, from.get(fromRow));
      return;
    }
    if (hasCodes()) {
      codes[row] = from.codes[fromRow];
    }
    if (!isPacked()) {
      objects[row] = from.objects[fromRow];
    }
  }

  public void add(Column from, int fromRow) {
    reserve(size + 1);
    set(size, from, fromRow);
    size++;
  }

  /** Appends the values at {@code rows[start]} up to, not including, {@code rows[end]}. */
  public void addAll(Column from, int[] rows, int start, int end) {
    int shift = size - start;
    reserve(size + end - start);
    if (start < end && adoptsRepresentation(from)) {
      if (hasCodes()) {
        long[] source = from.codes;
        long[] target = codes;
        for (int i = start; i < end; i++) {
          target[shift + i] = source[rows[i]];
        }
      }
      if (!isPacked()) {
        for (int i = start; i < end; i++) {
          objects[shift + i] = from.objects[rows[i]];
        }
      }
      size += end - start;
    } else {
      for (int i = start; i < end; i++) {
        add(from, rows[i]);
      }
    }
  }

  public Column gather(int[] rows, int count) {
    Column gathered = emptyLike(count);
    gathered.addAll(this, rows, 0, count);
    return gathered;
  }

  Column slice(int from, int to) {
    Column part = emptyLike(to - from);
    if (from < to) {
      part.hasRepresentation = true;
      part.codec = codec;
      part.size = to - from;
      part.codes = hasCodes() ? Arrays.copyOfRange(codes, from, to) : NO_CODES;
      part.objects = isPacked() ? NO_OBJECTS : Arrays.copyOfRange(objects, from, to);
    }
    return part;
  }

  /**
   * These values as keys, or these keys as values. It shares their memory, so neither may change
   * afterwards.
   */
  public Column as(boolean keys) {
    Column other = new Column(keys, size);
    other.hasRepresentation = hasRepresentation;
    other.size = size;
    other.codec = codec;
    other.objects = objects;
    if (isPacked()) {
      other.codes = codes;
    } else if (keys) {
      other.codes = new long[size];
      Arrays.setAll(other.codes, row -> KeyHashing.hash(objects[row]));
    }
    return other;
  }

  /** Whether {@link #getHash} returns the values themselves. */
  public boolean holdsLongs() {
    return codec == LongCodec.LONG;
  }

  /** Sets a value in a column that {@link #holdsLongs}. */
  public void setLong(int row, long value) {
    codes[row] = value;
  }

  /** Grows by slots that must be set before they are read, or shrinks. */
  public void resize(int rows) {
    reserve(rows);
    size = rows;
  }

  /** Grows with little spare capacity, for a column that is stored for long. */
  void reserveTightly(int rowCount) {
    if (rowCount > capacity) {
      setCapacity(rowCount + rowCount / 8L + 4);
    }
  }

  /** Loads a row into the cache, and returns an arbitrary number. */
  long prefetch(int row) {
    return isPacked() ? codes[row] : objects[row] instanceof String text ? text.length() : 0;
  }

  /** Drops the reference to a value that will not be read again. */
  public void release(int row) {
    if (hasRepresentation && !isPacked()) {
      objects[row] = null;
    }
  }

  /**
   * Whether values can be copied from another column as they are stored. An empty column adopts the
   * other's representation.
   */
  private boolean adoptsRepresentation(Column from) {
    if (!hasRepresentation) {
      chooseRepresentation(from.codec);
    }
    return codec == from.codec && (from.hasCodes() || !holdsKeys);
  }

  private boolean hasCodes() {
    return holdsKeys || isPacked();
  }

  private void chooseRepresentation(LongCodec chosen) {
    hasRepresentation = true;
    codec = chosen;
    allocate();
  }

  private void reserve(int rowCount) {
    if (rowCount > capacity) {
      setCapacity(Math.max(rowCount, 2L * capacity));
    }
  }

  private void setCapacity(long rowCount) {
    capacity = (int) Math.min(Integer.MAX_VALUE - 8, rowCount);
    if (hasRepresentation) {
      allocate();
    }
  }

  private void allocate() {
    codes = hasCodes() ? Arrays.copyOf(codes, capacity) : NO_CODES;
    objects = isPacked() ? NO_OBJECTS : Arrays.copyOf(objects, capacity);
  }

  private void unpackAll() {
    if (isPacked()) {
      objects = new Object[capacity];
      for (int row = 0; row < size; row++) {
        objects[row] = codec.unpack(codes[row]);
      }

      codec = LongCodec.NONE;
      codes = holdsKeys ? codes : NO_CODES;
    }
  }

  private Object writeReplace() {
    return isPacked()
        ? new Packed(holdsKeys, codec.type, codec.pairIndex, Arrays.copyOf(codes, size))
        : new Boxed(holdsKeys, Arrays.copyOf(objects, size), computeChecksum());
  }

  private long computeChecksum() {
    if (holdsKeys) {
      return Arrays.stream(codes, 0, size).sum();
    }
    // Deserialization calls a record's constructor again, which may change its components.
    return Arrays.stream(objects, 0, Math.min(size, CHECKED_VALUE_COUNT))
        .filter(value ->
            value != null && Representations.isFlat(value.getClass()) && KeyHashing.isPlain(value))
        .mapToLong(KeyHashing::hash)
        .sum();
  }

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Packed(boolean holdsKeys, Class<?> type, int pairIndex, long[] codes)
      implements Serializable {
    private Object readResolve() {
      return ofCodes(
          holdsKeys,
          pairIndex < 0 ? TypeDescriptor.of(type).codec() : LongCodec.PAIRS.get(pairIndex),
          codes);
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Boxed(boolean holdsKeys, @Nullable Object[] objects, long checksum)
      implements Serializable {
    private Object readResolve() {
      Column column = new Column(holdsKeys, objects.length);
      for (Object value : objects) {
        column.add(value);
      }
      if (column.computeChecksum() != checksum) {
        throw new IllegalArgumentException(
            (holdsKeys ? "The hashCode of keys" : "The contents of values")
                + " such as "
                + column.get(0)
                + " changed on the way to another JVM; use a record whose constructor leaves its own components unchanged");
      }
      return column;
    }
  }
}
