package io.lawful.algebra.support;

import java.io.Serializable;
import java.util.Comparator;
import java.util.Objects;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Comparison that rejects a tie between unequal values. */
public final class StrictComparison {
  private StrictComparison() {}

  /** Decides whether two tied values are equal. */
  @FunctionalInterface
  public interface Equality extends Serializable {
    boolean test(@Nullable Object left, @Nullable Object right);
  }

  /** Compares two values, and throws a {@link TieException} if they tie without being equal. */
  public static <A> int compare(Comparator<? super A> order, A left, A right) {
    return compare(order, Objects::deepEquals, left, right);
  }

  /** As {@link #compare(Comparator, Object, Object)}, under another equality. */
  public static <A> int compare(Comparator<? super A> order, Equality equality, A left, A right) {
    int comparison = order.compare(left, right);
    if (comparison == 0 && !equality.test(left, right)) {
      throw new TieException(left, right);
    }
    return comparison;
  }
}
