package io.lawful.algebra.instances;

import io.lawful.algebra.BoundedSemilattice;

/** Structures on truth values. */
public final class Booleans {
  private static final BoundedSemilattice<Boolean> AND =
      BoundedSemilattice.of(true, false, Boolean::logicalAnd);
  private static final BoundedSemilattice<Boolean> OR =
      BoundedSemilattice.of(false, true, Boolean::logicalOr);

  private Booleans() {}

  /** Whether all are true. */
  public static BoundedSemilattice<Boolean> and() {
    return AND;
  }

  /** Whether any is true. */
  public static BoundedSemilattice<Boolean> or() {
    return OR;
  }
}
