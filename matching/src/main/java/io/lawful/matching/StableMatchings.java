package io.lawful.matching;

import io.lawful.algebra.DistributiveLattice;
import io.lawful.algebra.Semilattice;
import io.lawful.matching.internal.ClosedSets;
import io.lawful.matching.internal.LightestClosure;
import io.lawful.matching.internal.Rotations;
import io.lawful.matching.internal.RowList;
import io.vavr.control.Option;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * Every stable matching of a {@link Market}, listed lazily from the proposers' best on. There may
 * be exponentially many.
 *
 * <pre>{@code
 * Matching<String, String> fairest = market.stableMatchings().leastRankSum();
 * }</pre>
 */
public final class StableMatchings<P, R> implements Iterable<Matching<P, R>> {
  private final Market<P, R> market;
  private final RowList<P, R> rows;
  private final Rotations rotations;

  StableMatchings(Market<P, R> market, RowList<P, R> rows, Rotations rotations) {
    this.market = market;
    this.rows = rows;
    this.rotations = rotations;
  }

  /**
   * The lattice that they form. In the join of two, each proposer has its best rows of both; in the
   * meet, each receiver.
   */
  public DistributiveLattice<Matching<P, R>> lattice() {
    return DistributiveLattice.of(
        favouring(Side.PROPOSERS, market.proposersRanking(), market.byNames()),
        favouring(Side.RECEIVERS, market.receiversRanking(), market.byNames()));
  }

  private static <P, R> Semilattice<Matching<P, R>> favouring(
      Side side, Comparator<Row<P, R>> ranking, Comparator<Row<P, R>> byNames) {
    return Semilattice.of((a, b) -> {
      // Everyone has as many partners in one stable matching as in another.
      Map<Object, AtomicInteger> seats = new HashMap<>();
      a.forEach(row ->
          seats.computeIfAbsent(row.party(side), name -> new AtomicInteger()).incrementAndGet());
      List<Row<P, R>> best = new ArrayList<>();
      for (Row<P, R> row :
          Stream.concat(a.rows().stream(), b.rows().stream()).distinct().sorted(ranking).toList()) {
        if (seats.getOrDefault(row.party(side), new AtomicInteger()).getAndDecrement() > 0) {
          best.add(row);
        }
      }
      return new Matching<>(best.stream().sorted(byNames).toList());
    });
  }

  /**
   * How many there are. That is quick for everyday markets, but can take exponential time; an
   * interrupt ends it.
   */
  public BigInteger count() {
    return new ClosedSets(rotations.order()).count();
  }

  /**
   * The egalitarian one, in polynomial time: it has the least sum of both preferences over its
   * rows. Of several such, it is the best for the proposers.
   */
  public Matching<P, R> leastRankSum() {
    return after(
        LightestClosure.of(
            rotations.order(),
            rotations.gains(row ->
                BigDecimal.valueOf(rows.proposerPref(row))
                    .add(BigDecimal.valueOf(rows.receiverPref(row))))));
  }

  @Override
  public Iterator<Matching<P, R>> iterator() {
    ClosedSets sets = new ClosedSets(rotations.order());
    return io.vavr.collection.Iterator.iterate(
            Option.some(new BitSet()), set -> set.flatMap(sets::next))
        .takeWhile(Option::isDefined)
        .map(set -> after(set.get()));
  }

  private Matching<P, R> after(BitSet some) {
    return new Matching<>(rows.over(rotations.after(some)));
  }
}
