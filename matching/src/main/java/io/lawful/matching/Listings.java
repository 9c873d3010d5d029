package io.lawful.matching;

import io.lawful.matching.internal.ColumnBuilder;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Both sides' preferences. A pair is acceptable only if each lists the other.
 *
 * <pre>{@code
 * Market<String, String> market = new Listings<>(Preferences.ofLists(wishes), Preferences.ofScores(grades))
 *         .market(lottery, lottery);
 * }</pre>
 */
public record Listings<P, R>(Preferences<P, R> proposers, Preferences<R, P> receivers) {
  /**
   * The market of the acceptable pairs, with ties going by these orders. Those who have no such
   * pair are in it too.
   */
  public Market<P, R> market(
      Comparator<? super P> proposerOrder, Comparator<? super R> receiverOrder) {
    List<P> proposerNames = List.copyOf(proposers.owners());
    List<R> receiverNames = List.copyOf(receivers.owners());
    ColumnBuilder<P> proposerColumn = new ColumnBuilder<>();
    ColumnBuilder<R> receiverColumn = new ColumnBuilder<>();
    PreferenceJoin.forEachPair(
        proposers,
        receivers,
        (proposer, proposerRank, receiver, receiverRank) -> {
          proposerColumn.add(proposerNames.get(proposer), proposerRank);
          receiverColumn.add(receiverNames.get(receiver), receiverRank);
        });
    return Market.of(proposerColumn.build(proposerOrder), receiverColumn.build(receiverOrder))
        .withProposerCapacities(oneSeatEach(proposers))
        .withReceiverCapacities(oneSeatEach(receivers));
  }

  private static <A> Map<A, Integer> oneSeatEach(Preferences<A, ?> side) {
    Map<A, Integer> seats = new HashMap<>();
    side.owners().forEach(owner -> seats.put(owner, 1));
    return seats;
  }

  /** How many pairs are on one side's own lists alone, and so are unacceptable. */
  public long oneSidedPairs() {
    long[] pairCount = {0};
    if (!proposers.overall || !receivers.overall) {
      PreferenceJoin.forEachPair(proposers, receivers, (_, _, _, _) -> pairCount[0]++);
    }
    long mutual = pairCount[0];
    return (proposers.overall ? 0 : proposers.size() - mutual)
        + (receivers.overall ? 0 : receivers.size() - mutual);
  }
}
