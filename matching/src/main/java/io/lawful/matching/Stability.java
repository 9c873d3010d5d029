package io.lawful.matching;

import io.vavr.Tuple2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * What keeps a set of pairs from being a stable matching. The check follows the definition and
 * shares no code with the solvers, so it can vouch for them.
 *
 * @param blockingRows unmatched rows that both participants would take
 * @param overfullProposers proposers with more partners than their capacity
 * @param overfullReceivers receivers with more partners than their capacity
 * @param unknownPairs pairs that have no row in the market, and are otherwise ignored
 */
public record Stability<P, R>(
    List<Row<P, R>> blockingRows,
    List<P> overfullProposers,
    List<R> overfullReceivers,
    List<Tuple2<P, R>> unknownPairs) {
  /** Checks a matching against a market, which need not be the one that it came from. */
  public static <P, R> Stability<P, R> check(Market<P, R> market, Matching<P, R> matching) {
    return check(market, matching.pairs());
  }

  /** Checks pairs against a market, in time linear in both. A repeated pair counts once. */
  public static <P, R> Stability<P, R> check(Market<P, R> market, Iterable<Tuple2<P, R>> pairs) {
    Set<Tuple2<P, R>> matched = new LinkedHashSet<>();
    pairs.forEach(matched::add);
    Set<Tuple2<P, R>> unknown = new LinkedHashSet<>(matched);
    Holdings<P, Row<P, R>> proposers =
        new Holdings<>(market.proposers(), market::proposerCapacity, market.proposersRanking());
    Holdings<R, Row<P, R>> receivers =
        new Holdings<>(market.receivers(), market::receiverCapacity, market.receiversRanking());
    for (Row<P, R> row : market.rows()) {
      if (unknown.remove(row.pair())) {
        proposers.add(row.proposer(), row);
        receivers.add(row.receiver(), row);
      }
    }
    List<Row<P, R>> blocking = new ArrayList<>();
    for (Row<P, R> row : market.rows()) {
      if (proposers.wants(row.proposer(), row)
          && receivers.wants(row.receiver(), row)
          && !matched.contains(row.pair())) {
        blocking.add(row);
      }
    }
    return new Stability<>(
        Collections.unmodifiableList(blocking),
        proposers.overfull(),
        receivers.overfull(),
        unknown.stream().toList());
  }

  /** Whether nothing was found. */
  public boolean isStable() {
    return blockingRows.isEmpty()
        && overfullProposers.isEmpty()
        && overfullReceivers.isEmpty()
        && unknownPairs.isEmpty();
  }

  /** Each participant's free seats and worst matched row. */
  private static final class Holdings<T, W> {
    private final Map<T, Integer> freeSeats = new LinkedHashMap<>();
    private final Map<T, W> worst = new HashMap<>();
    private final Comparator<W> ranking;

    Holdings(List<T> participants, Function<T, Integer> capacity, Comparator<W> ranking) {
      this.ranking = ranking;
      for (T participant : participants) {
        freeSeats.put(participant, capacity.apply(participant));
      }
    }

    void add(T participant, W row) {
      freeSeats.merge(participant, -1, Integer::sum);
      W held = worst.get(participant);
      if (held == null || ranking.compare(row, held) > 0) {
        worst.put(participant, row);
      }
    }

    boolean wants(T participant, W row) {
      W held = worst.get(participant);
      return freeSeats.getOrDefault(participant, 0) > 0
          || (held != null && ranking.compare(row, held) < 0);
    }

    List<T> overfull() {
      List<T> overfull = new ArrayList<>();
      freeSeats.forEach((participant, free) -> {
        if (free < 0) {
          overfull.add(participant);
        }
      });
      return Collections.unmodifiableList(overfull);
    }
  }
}
