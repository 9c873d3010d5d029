package io.lawful.joins.internal.data;

import it.unimi.dsi.fastutil.Hash;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The equality of {@link KeyHashing}, for fastutil's maps. */
public enum KeyHashStrategy implements Hash.Strategy<@Nullable Object> {
  INSTANCE;

  @Override
  public int hashCode(@Nullable Object key) {
    return key == null ? 0 : Long.hashCode(KeyHashing.mix(KeyHashing.hashLocally(key)));
  }

  @Override
  public boolean equals(@Nullable Object left, @Nullable Object right) {
    return KeyHashing.equal(left, right);
  }
}
