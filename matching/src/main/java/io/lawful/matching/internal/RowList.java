package io.lawful.matching.internal;

import io.lawful.matching.Row;
import io.vavr.Lazy;
import io.vavr.Tuple2;
import java.util.AbstractList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A table owned by the proposers, read as the user's rows. */
public final class RowList<P, R> extends AbstractList<Row<P, R>> implements RandomAccess {
  private final RowTable table;
  private final List<P> proposers;
  private final Scale proposerScale;
  private final List<R> receivers;
  private final Scale receiverScale;
  private final Lazy<RowTable> byReceiver;

  /** Takes each side's names by id, and the scale of its ranks. */
  public RowList(
      RowTable table,
      List<P> proposers,
      Scale proposerScale,
      List<R> receivers,
      Scale receiverScale) {
    this.table = table;
    this.proposers = proposers;
    this.proposerScale = proposerScale;
    this.receivers = receivers;
    this.receiverScale = receiverScale;
    byReceiver = Lazy.of(() -> Grouping.transposed(table, 1));
  }

  /** The rows by id. */
  public RowTable table() {
    return table;
  }

  /** Reads another table of the same participants. */
  public RowList<P, R> over(RowTable other) {
    return new RowList<>(other, proposers, proposerScale, receivers, receiverScale);
  }

  /** The rows of these pairs of ids, leaving out those that have none. */
  public RowList<P, R> select(Iterable<Tuple2<Integer, Integer>> pairs) {
    BitSet chosen = new BitSet();
    for (Tuple2<Integer, Integer> pair : pairs) {
      int row = pair._1() < 0 ? -1 : table.find(pair._1(), pair._2());
      if (row >= 0) {
        chosen.set(row);
      }
    }
    return over(table.select(chosen));
  }

  /** A proposer's rows; none for the id -1. */
  public List<Row<P, R>> ofProposer(int id) {
    return id < 0 ? List.of() : subList(table.start(id), table.start(id + 1));
  }

  /** A receiver's rows; none for the id -1. The first call indexes them all. */
  public List<Row<P, R>> ofReceiver(int id) {
    if (id < 0) {
      return List.of();
    }
    RowTable index = byReceiver.get();
    return IntStream.range(index.start(id), index.start(id + 1))
        .mapToObj(row ->
            new Row<>(
                proposers.get(index.partner(row)),
                proposerScale.pref(index.partnerRank(row)),
                receivers.get(id),
                receiverScale.pref(index.ownRank(row))))
        .toList();
  }

  /** Reads a matching, by ids if it came from these very rows. */
  @SuppressWarnings("ReferenceEquality") // Equal names need not have equal ranks.
  public Standings standings(
      List<Row<P, R>> matched,
      Supplier<RowList<P, R>> lookUp,
      Roster<P> proposerRoster,
      Roster<R> receiverRoster) {
    RowList<P, R> own =
        matched instanceof RowList<P, R> list && list.proposers == proposers ? list : lookUp.get();
    return new Standings(table, proposerScale, own.table, proposerRoster, receiverRoster);
  }

  /** The proposer's preference in a row. */
  public double proposerPref(int row) {
    return proposerScale.pref(table.ownRank(row));
  }

  /** The receiver's preference in a row. */
  public double receiverPref(int row) {
    return receiverScale.pref(table.partnerRank(row));
  }

  @Override
  public Row<P, R> get(int row) {
    Objects.checkIndex(row, size());
    return new Row<>(
        proposers.get(table.owner(row)),
        proposerPref(row),
        receivers.get(table.partner(row)),
        receiverPref(row));
  }

  @Override
  public int size() {
    return table.size();
  }
}
