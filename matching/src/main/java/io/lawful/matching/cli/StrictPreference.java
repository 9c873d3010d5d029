package io.lawful.matching.cli;

import io.lawful.matching.Market;
import io.lawful.matching.Matching;
import io.lawful.matching.Row;
import io.lawful.matching.Side;
import io.lawful.matching.cli.input.QuotaConfiguration;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Decides whether both participants of a row prefer it to a matching, however ties are broken. */
final class StrictPreference {
  private final Market<String, String> market;
  private final QuotaConfiguration quotas;
  private final Matching<String, String> matching;
  private final Map<Tuple2<Side, String>, Double> worstPreferences = new HashMap<>();
  private final Map<QuotaConfiguration.Chooser, List<Row<String, String>>> rowsByChooser;

  StrictPreference(
      Market<String, String> market, QuotaConfiguration quotas, Matching<String, String> matching) {
    this.market = market;
    this.quotas = quotas;
    this.matching = matching;
    rowsByChooser =
        matching.rows().stream()
            .collect(Collectors.groupingBy(row -> quotas.findChooser(row.receiver())));
  }

  boolean holdsForBoth(Row<String, String> row) {
    return row.proposerPref() < getWorstPreference(Side.PROPOSERS, row.proposer())
        && (quotas.isEmpty()
            ? row.receiverPref() < getWorstPreference(Side.RECEIVERS, row.receiver())
            : isChosenDespiteTies(row));
  }

  /** A free seat is worse than any row. */
  private double getWorstPreference(Side side, String name) {
    return worstPreferences.computeIfAbsent(
        Tuple.of(side, name),
        _ -> {
          List<Row<String, String>> held =
              side == Side.PROPOSERS ? matching.ofProposer(name) : matching.ofReceiver(name);
          int capacity =
              side == Side.PROPOSERS
                  ? market.proposerCapacity(name)
                  : market.receiverCapacity(name);
          return held.size() < capacity
              ? Double.POSITIVE_INFINITY
              : held.stream()
                  .mapToDouble(row -> row.pref(side))
                  .max()
                  .orElse(Double.NEGATIVE_INFINITY);
        });
  }

  /**
   * The row loses every tie with another proposer. It may still replace its own proposer's row in a
   * group.
   */
  private boolean isChosenDespiteTies(Row<String, String> candidate) {
    Comparator<Row<String, String>> ranking =
        Comparator.<Row<String, String>>comparingDouble(Row::receiverPref)
            .thenComparing(row -> row.proposer().equals(candidate.proposer()))
            .thenComparingDouble(Row::proposerPref)
            .thenComparing(candidate::equals)
            .thenComparing(QuotaConfiguration.getChooserRanking(market));
    QuotaConfiguration.Chooser chooser = quotas.findChooser(candidate.receiver());
    return quotas
        .createRule(chooser, ranking, market::receiverCapacity)
        .choose(
            io.vavr.collection.HashSet.ofAll(rowsByChooser.getOrDefault(chooser, List.of()))
                .add(candidate))
        .contains(candidate);
  }
}
