package io.lawful.docs;

import io.lawful.matching.ChoiceRule;
import io.lawful.matching.ContractMarket;
import io.vavr.collection.List;
import java.io.Serializable;
import java.util.Comparator;
import java.util.Random;

/** A row of a random market. One pair may have several, with different terms. */
record Deal(int buyer, int seller, int terms, int buyersRank, int sellersRank)
    implements Serializable {
  enum Ranking implements Comparator<Deal> {
    BUYERS,
    SELLERS;

    @Override
    public int compare(Deal a, Deal b) {
      int byRank = this == BUYERS ? a.buyersRank - b.buyersRank : a.sellersRank - b.sellersRank;
      return byRank != 0 ? byRank : a.toString().compareTo(b.toString());
    }
  }

  static Deal random(Random random, int participants, int terms) {
    return new Deal(
        random.nextInt(participants),
        random.nextInt(participants),
        random.nextInt(terms),
        random.nextInt(9),
        random.nextInt(9));
  }

  /** Kind 0 is best k, 1 has reserves and maxima, 2 is nested, and 3 is a user's. */
  static ChoiceRule<Deal> rule(Random random, Ranking ranking, int kind) {
    int seats = random.nextInt(8) == 0 ? 0 : 1 + random.nextInt(3);
    int reserve = random.nextInt(seats + 1);
    return switch (kind) {
      case 0 -> ChoiceRule.best(seats, ranking);
      case 1 ->
          ChoiceRule.withQuotas(
              seats,
              ranking,
              deal -> deal.category() % 3,
              java.util.Map.of(0, reserve, 1, random.nextInt(Math.min(1, seats - reserve) + 1)),
              java.util.Map.of(0, reserve + random.nextInt(2), 2, 1));
      case 2 ->
          ChoiceRule.nested(
              seats,
              ranking,
              deal -> List.of("wing " + deal.category() % 2, "room " + deal.category() % 4),
              java.util.Map.of("wing 0", 2, "room 0", 1, "room 1", 1, "room 2", 2));
      default ->
          offers ->
              offers
                  .groupBy(deal -> deal.category() % 2)
                  .values()
                  .flatMap(same -> same.minBy(ranking))
                  .toSet();
    };
  }

  private int category() {
    return buyer + seller + terms;
  }

  /** A market whose rules are of the first so many kinds. */
  static ContractMarket<Integer, Integer, Deal> market(
      Random random, int participants, int rows, int kinds, int terms) {
    List<ChoiceRule<Deal>> buyers =
        List.fill(participants, () -> rule(random, Ranking.BUYERS, random.nextInt(kinds)));
    List<ChoiceRule<Deal>> sellers =
        List.fill(participants, () -> rule(random, Ranking.SELLERS, random.nextInt(kinds)));
    return ContractMarket.of(
        List.fill(rows, () -> random(random, participants, terms))
            .distinctBy(deal -> List.of(deal.buyer, deal.seller, deal.terms)),
        Deal::buyer,
        Deal::seller,
        buyers::get,
        sellers::get);
  }
}
