package io.lawful.matching;

import java.util.Arrays;

/** Finds the pairs that list each other, in time linear in both sides' lists. */
final class PreferenceJoin {
  private PreferenceJoin() {}

  /** Receives two owners by index, each with the rank that it gives the other. */
  @FunctionalInterface
  interface PairConsumer {
    void accept(int left, int leftRank, int right, int rightRank);
  }

  static <A, B> void forEachPair(
      Preferences<A, B> left, Preferences<B, A> right, PairConsumer pairs) {
    if (left.overall && !right.overall) {
      forEachPair(
          right,
          left,
          (first, firstRank, second, secondRank) ->
              pairs.accept(second, secondRank, first, firstRank));
      return;
    }
    int[] rightOwners = left.choices.stream().mapToInt(right.ownerIndexes::getInt).toArray();
    int[] leftOwners = right.choices.stream().mapToInt(left.ownerIndexes::getInt).toArray();
    int listCount = right.listStarts.size() - 1;

    // The right side's entries, sorted by the left owner that they name.
    int[] ends = new int[left.ownerIndexes.size() + 2];
    for (int entry = 0; entry < right.ranks.size(); entry++) {
      ends[leftOwners[right.choiceIndexes.getInt(entry)] + 1]++;
    }
    for (int index = 0, start = 0; index < ends.length; index++) {
      int count = ends[index];
      ends[index] = start;
      start += count;
    }
    int[] lists = new int[right.ranks.size()];
    int[] ranks = new int[lists.length];
    for (int list = 0; list < listCount; list++) {
      for (int entry = right.getStart(list), end = right.getEnd(list); entry < end; entry++) {
        int position = ends[leftOwners[right.choiceIndexes.getInt(entry)] + 1]++;
        lists[position] = list;
        ranks[position] = right.ranks.getInt(entry);
      }
    }

    // For each right list, the position of its entry for the current left owner, if that is not
    // below the owner's first.
    int[] positions = new int[listCount];
    Arrays.fill(positions, -1);
    for (int owner = 0; owner < left.ownerIndexes.size(); owner++) {
      for (int position = ends[owner]; position < ends[owner + 1]; position++) {
        positions[lists[position]] = position;
      }
      for (int entry = left.getStart(owner), end = left.getEnd(owner); entry < end; entry++) {
        int other = rightOwners[left.choiceIndexes.getInt(entry)];
        int position = other < 0 ? -1 : positions[right.overall ? 0 : other];
        if (position >= ends[owner]) {
          pairs.accept(owner, left.ranks.getInt(entry), other, ranks[position]);
        }
      }
    }
  }
}
