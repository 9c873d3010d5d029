package io.lawful.algebra.support;

import org.checkerframework.checker.nullness.qual.Nullable;

/** An order ties two unequal values, so a result would depend on which came first. */
public final class TieException extends IllegalArgumentException {
  public TieException(@Nullable Object left, @Nullable Object right) {
    super(
        "The order ties "
            + left
            + " with "
            + right
            + ", which are not equal; it must tell them apart");
  }
}
