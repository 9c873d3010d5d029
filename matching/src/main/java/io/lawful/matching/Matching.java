package io.lawful.matching;

import io.vavr.Lazy;
import io.vavr.Tuple2;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The matched rows of a market, sorted by proposer and then by receiver. Immutable. */
public final class Matching<P, R> implements Iterable<Row<P, R>>, Serializable {
  private final List<Row<P, R>> rows;
  private final Lazy<Map<P, List<Row<P, R>>>> byProposer;
  private final Lazy<Map<R, List<Row<P, R>>>> byReceiver;

  Matching(List<Row<P, R>> rows) {
    this.rows = rows;
    byProposer = Lazy.of(() -> index(rows, Row::proposer));
    byReceiver = Lazy.of(() -> index(rows, Row::receiver));
  }

  private static <K, V> Map<K, List<V>> index(List<V> rows, Function<V, K> key) {
    Map<K, List<V>> index = new HashMap<>();
    rows.forEach(
        row -> index.computeIfAbsent(key.apply(row), absent -> new ArrayList<>()).add(row));
    return index;
  }

  private Object writeReplace() {
    return new Saved<>(new ArrayList<>(rows));
  }

  /** The rows alone, without the market that they are a view of. */
  private record Saved<P, R>(List<Row<P, R>> rows) implements Serializable {
    private Object readResolve() {
      return new Matching<>(Collections.unmodifiableList(rows));
    }
  }

  /** Every matched row. */
  public List<Row<P, R>> rows() {
    return rows;
  }

  /** Every matched pair, without its preferences. */
  public List<Tuple2<P, R>> pairs() {
    return rows.stream().map(Row::pair).toList();
  }

  /** A proposer's matched rows, by receiver; none if it is unmatched or unknown. */
  public List<Row<P, R>> ofProposer(P proposer) {
    return Collections.unmodifiableList(byProposer.get().getOrDefault(proposer, List.of()));
  }

  /** A receiver's matched rows, by proposer; none if it is unmatched or unknown. */
  public List<Row<P, R>> ofReceiver(R receiver) {
    return Collections.unmodifiableList(byReceiver.get().getOrDefault(receiver, List.of()));
  }

  /** The number of matched rows. */
  public int size() {
    return rows.size();
  }

  @Override
  public Iterator<Row<P, R>> iterator() {
    return rows.iterator();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Matching<?, ?> that && rows.equals(that.rows);
  }

  @Override
  public int hashCode() {
    return rows.hashCode();
  }

  @Override
  public String toString() {
    return rows.toString();
  }
}
