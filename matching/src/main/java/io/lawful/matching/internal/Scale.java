package io.lawful.matching.internal;

import java.math.BigDecimal;

/** Turns a rank, an int that sorts as its preference does, back into that preference. */
@FunctionalInterface
public interface Scale {
  /** For preferences that are ints already. */
  Scale WHOLE = rank -> rank;

  /** The preference that has this rank. */
  double pref(int rank);

  /** A preference as people write it: no exponent, and no fraction on a whole number. */
  static String text(double pref) {
    return pref == (long) pref
        ? Long.toString((long) pref)
        : BigDecimal.valueOf(pref).stripTrailingZeros().toPlainString();
  }
}
