package io.lawful.matching;

import io.lawful.matching.internal.Scale;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.io.Serializable;

/**
 * A pair who would accept each other, with each one's preference for the other. A smaller number is
 * better, and a tie goes to the partner who comes first in that side's order.
 *
 * @param proposerPref how the proposer ranks the receiver
 * @param receiverPref how the receiver ranks the proposer
 */
public record Row<P, R>(P proposer, double proposerPref, R receiver, double receiverPref)
    implements Serializable {
  /**
   * Preferences are smaller than this in magnitude. From here on, two different {@code long}s could
   * become a tie.
   */
  public static final double PREF_LIMIT = 0x1p53;

  /**
   * Checks that both participants are there, and that both preferences are within {@link
   * #PREF_LIMIT}.
   */
  public Row {
    if (proposer == null || receiver == null) {
      throw new NullPointerException(
          "A row needs both participants, but has " + proposer + " and " + receiver);
    }
    if (!(Math.abs(proposerPref) < PREF_LIMIT && Math.abs(receiverPref) < PREF_LIMIT)) {
      throw new IllegalArgumentException(
          "The preferences of "
              + proposer
              + " and "
              + receiver
              + " must be numbers below 2^53 in magnitude, but are "
              + proposerPref
              + " and "
              + receiverPref);
    }
    // Adding zero turns -0.0 into 0.0, so that rows which rank alike are equal.
    proposerPref += 0.0;
    receiverPref += 0.0;
  }

  /** One side's preference. */
  public double pref(Side side) {
    return side == Side.PROPOSERS ? proposerPref : receiverPref;
  }

  Object party(Side side) {
    return side == Side.PROPOSERS ? proposer : receiver;
  }

  /** The two participants. */
  public Tuple2<P, R> pair() {
    return Tuple.of(proposer, receiver);
  }

  @Override
  public String toString() {
    return "("
        + proposer
        + ", "
        + Scale.text(proposerPref)
        + ", "
        + receiver
        + ", "
        + Scale.text(receiverPref)
        + ")";
  }
}
