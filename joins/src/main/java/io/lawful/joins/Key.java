package io.lawful.joins;

import io.lawful.algebra.support.ValueFormatter;
import io.lawful.joins.internal.data.KeyHashing;
import io.lawful.joins.internal.data.Representations;
import java.io.Serializable;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A value as a key, with the equality and the hash that every table uses.
 *
 * <p>Two keys are equal when {@code equals} says so, except that arrays count by their contents,
 * also inside records, tuples, lists and options. So NaN equals NaN, while 0.0 and -0.0 differ, as
 * do the {@code BigDecimal}s 1.0 and 1.00. The hash is the same in every JVM, for enums and arrays
 * too. A class of your own must have its own {@code equals} and {@code hashCode}.
 */
public record Key<K>(K value) implements Serializable {
  /** A well-mixed hash of 64 bits. */
  public long hash() {
    return KeyHashing.mix(KeyHashing.hash(value));
  }

  /**
   * Whether the values are equal and no field distinguishes them, as one may two versions of an
   * entity.
   */
  public boolean isIdenticalTo(Key<?> other) {
    return Representations.areIdentical(value, other.value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Key<?> key && KeyHashing.equal(value, key.value);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(KeyHashing.mix(KeyHashing.hashLocally(value)));
  }

  @Override
  public String toString() {
    return ValueFormatter.format(value);
  }
}
