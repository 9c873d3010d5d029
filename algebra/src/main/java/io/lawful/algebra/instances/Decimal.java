package io.lawful.algebra.instances;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.compose.Isomorphisms;
import java.io.Serializable;
import java.math.BigDecimal;

/**
 * A decimal number with one form for each value. {@link BigDecimal} itself is no group, because its
 * {@code equals} tells 0.0 from 0.
 *
 * @param value has no trailing zeros
 */
public record Decimal(BigDecimal value) implements Serializable {
  /** Strips the trailing zeros. */
  public Decimal {
    value = value.stripTrailingZeros();
  }

  /** Exact addition. */
  public static AbelianGroup<Decimal> sum() {
    return Isomorphisms.through(
        AbelianGroup.of(BigDecimal.ZERO, BigDecimal::add, BigDecimal::negate),
        Decimal::new,
        Decimal::value);
  }

  @Override
  public String toString() {
    return value.toPlainString();
  }
}
