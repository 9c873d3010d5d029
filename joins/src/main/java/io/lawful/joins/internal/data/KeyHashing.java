package io.lawful.joins.internal.data;

import io.lawful.algebra.support.ValueFormatter;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Equality by value, and a 64-bit hash that agrees with it and is the same in every JVM. */
public final class KeyHashing {
  static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

  // Unrelated to the first, so that the keys of one partition still spread over an index.
  private static final long PARTITION_MULTIPLIER = 0xC4CEB9FE1A85EC53L;

  private KeyHashing() {}

  /**
   * {@code equals}, except that arrays count by their contents, inside records, tuples, lists and
   * options too.
   */
  public static boolean equal(@Nullable Object left, @Nullable Object right) {
    if (left == null || right == null) {
      return left == null && right == null;
    }
    if (left.equals(right)) {
      return true;
    }
    TypeDescriptor descriptor = TypeDescriptor.of(left.getClass());
    return descriptor.isOrdered()
        && descriptor.equalityClass().isInstance(right)
        && equalParts(
            descriptor.listParts(left).iterator(),
            TypeDescriptor.of(right.getClass()).listParts(right).iterator());
  }

  private static boolean equalParts(Iterator<?> left, Iterator<?> right) {
    while (left.hasNext() && right.hasNext()) {
      if (!equal(left.next(), right.next())) {
        return false;
      }
    }
    return !left.hasNext() && !right.hasNext();
  }

  /**
   * The hash of a key.
   *
   * @throws IllegalArgumentException if it, or a part of it, is equal only to itself
   */
  public static long hash(@Nullable Object key) {
    if (key instanceof String text) {
      return hash(text);
    }
    return key == null ? 0 : TypeDescriptor.of(key.getClass()).getHash(key);
  }

  static long hash(String text) {
    // Not hashCode, in whose 32 bits everyday strings collide.
    long hash = text.length();
    for (int i = 0; i < text.length(); i++) {
      hash = Long.rotateLeft(hash * HASH_MULTIPLIER, 29) + text.charAt(i);
    }
    return hash;
  }

  /**
   * The hash of any value; one that is equal only to itself gets a hash that is valid in this JVM
   * alone.
   */
  public static long hashLocally(Object value) {
    try {
      return hash(value);
    } catch (IllegalArgumentException noValueEquality) {
      return value.hashCode();
    }
  }

  /**
   * Whether all that can be seen of a value goes into its hash, so that values with one hash are
   * interchangeable.
   */
  public static boolean isPlain(@Nullable Object value) {
    if (value == null) {
      return true;
    }
    TypeDescriptor descriptor = TypeDescriptor.of(value.getClass());
    return descriptor.isOrdered()
        ? io.vavr.collection.Iterator.ofAll(descriptor.listParts(value)).forAll(KeyHashing::isPlain)
        : descriptor.isScalar();
  }

  /**
   * Values in an order that depends only on them, so that replicas and retried tasks agree on it.
   */
  public static io.vavr.collection.List<Object> sortCanonically(
      io.vavr.collection.List<Object> values) {
    if (values.size() < 2) {
      return values;
    }
    record Hashed(long hash, Object value) {}
    Hashed[] sorted =
        values
            .toJavaStream()
            .map(value ->
                new Hashed(isPlain(value) ? hash(value) : Fingerprints.compute(value), value))
            .toArray(Hashed[]::new);
    Comparator<Object> tieBreaker =
        Comparator.<Object>comparingLong(Fingerprints::compute)
            .thenComparing(ValueFormatter::format);
    Arrays.sort(
        sorted,
        (left, right) ->
            left.hash != right.hash || Representations.areIdentical(left.value, right.value)
                ? Long.compare(left.hash, right.hash)
                : tieBreaker.compare(left.value, right.value));
    return io.vavr.collection.List.tabulate(sorted.length, index -> sorted[index].value);
  }

  /** Whether a value has no parts, so that its own {@code equals} decides. */
  public static boolean isScalar(@Nullable Object value) {
    return value instanceof String
        || value instanceof Long
        || (value != null && TypeDescriptor.of(value.getClass()).isScalar());
  }

  /** The hash of a sequence, from that of all but its last part and that of the last. */
  public static long combine(long earlier, long last) {
    return mix(earlier + HASH_MULTIPLIER) + last;
  }

  /** Spreads a hash over all bits. Different hashes stay different. */
  public static long mix(long hash) {
    return HashCommon.murmurHash3(hash);
  }

  /** The partition, out of this many, of a hash. */
  public static int selectPartition(long hash, int partitionCount) {
    return (int)
        (((((hash ^ (hash >>> 29)) * PARTITION_MULTIPLIER) >>> 32) * partitionCount) >>> 32);
  }
}
