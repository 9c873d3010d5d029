package io.lawful.algebra.replicated;

import io.lawful.algebra.Semilattice;
import io.lawful.algebra.compose.Isomorphisms;
import io.lawful.algebra.compose.Lexical;
import io.lawful.algebra.instances.Orders;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.io.Serializable;
import java.util.Comparator;

/**
 * A register in which the latest write wins. Equal timestamps go to the greater value, so merging
 * commutes.
 */
public record LastWriterWins<A>(long timestamp, A value) implements Serializable {
  /** Keeps the later write, with ties going by the values' natural order. */
  public static <A extends Comparable<? super A>> Semilattice<LastWriterWins<A>> merge() {
    return merge(Comparator.<A>naturalOrder());
  }

  /** Keeps the later write, with ties going by an order that must tell unequal values apart. */
  public static <A> Semilattice<LastWriterWins<A>> merge(Comparator<? super A> ties) {
    Semilattice<Tuple2<Long, A>> pairs =
        Lexical.byOrder(Comparator.<Long>naturalOrder(), Orders.<A>max(ties));
    return Isomorphisms.through(
        pairs,
        pair -> new LastWriterWins<>(pair._1(), pair._2()),
        write -> Tuple.of(write.timestamp, write.value));
  }
}
