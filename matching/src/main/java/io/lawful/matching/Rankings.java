package io.lawful.matching;

import io.lawful.algebra.support.Casts;
import java.io.Serializable;
import java.util.Comparator;

/**
 * Orders of rows. They are serializable if the participants' orders are, so that rules can go to an
 * engine's workers.
 */
final class Rankings {
  private Rankings() {}

  /** By one side's preference, and then by the partner. */
  static <P, R> Comparator<Row<P, R>> of(Side side, Comparator<?> partners) {
    Comparator<Object> ties = Casts.uncheckedCast(partners);
    return (Comparator<Row<P, R>> & Serializable)
        (a, b) -> {
          int byPref = Double.compare(a.pref(side), b.pref(side));
          return byPref != 0 ? byPref : ties.compare(a.party(side.other()), b.party(side.other()));
        };
  }

  static <P, R> Comparator<Row<P, R>> byNames(
      Comparator<? super P> proposers, Comparator<? super R> receivers) {
    return (Comparator<Row<P, R>> & Serializable)
        (a, b) -> {
          int byProposer = proposers.compare(a.proposer(), b.proposer());
          return byProposer != 0 ? byProposer : receivers.compare(a.receiver(), b.receiver());
        };
  }
}
