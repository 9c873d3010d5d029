package io.lawful.matching.internal.rules;

import io.lawful.matching.Side;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.function.BiConsumer;

/** Keeps a book's matching as the book changes. */
interface Upkeep<T> {
  /**
   * Changes that have just been made to the book.
   *
   * @param proposers those whose rows or rule changed
   * @param receivers likewise
   */
  record Edits(
      IntArrayList removed,
      IntArrayList added,
      IntOpenHashSet proposers,
      IntOpenHashSet receivers,
      boolean changesRules) {
    static <T> Edits ofAll(Book<T> book) {
      return new Edits(
          new IntArrayList(),
          IntArrayList.toList(
              book.proposers
                  .members()
                  .flatMap(member -> book.proposers.rows.get(member).intStream())),
          IntOpenHashSet.toSet(book.proposers.members()),
          IntOpenHashSet.toSet(book.receivers.members()),
          true);
    }

    IntOpenHashSet of(Side side) {
      return side == Side.PROPOSERS ? proposers : receivers;
    }
  }

  /**
   * Follows some edits, and tells of each row that may have come into the matching or left it
   * whether it is in now.
   */
  void apply(Edits edits, BiConsumer<Integer, Boolean> matched);
}
