package io.lawful.matching.internal;

import io.lawful.algebra.support.Cancellation;
import io.vavr.control.Option;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntComparators;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The sets that have, with each item, all that it comes after. Each item comes only after items
 * with smaller numbers.
 */
public final class ClosedSets {
  private final List<int[]> earlier;
  private final List<IntArrayList> later;
  private final Map<IntArrayList, BigInteger> counted = new HashMap<>();

  public ClosedSets(List<int[]> earlier) {
    this.earlier = earlier;
    List<IntArrayList> following =
        Stream.generate(IntArrayList::new).limit(earlier.size()).toList();
    IntStream.range(0, earlier.size())
        .forEach(item ->
            Arrays.stream(earlier.get(item)).forEach(before -> following.get(before).add(item)));
    later = following;
  }

  /** The set after this one in lexicographic order, in which the empty set is first. */
  public Option<BitSet> next(BitSet set) {
    for (int item = earlier.size() - 1; item >= 0; item--) {
      if (!set.get(item) && Arrays.stream(earlier.get(item)).allMatch(set::get)) {
        BitSet next = set.get(0, item);
        next.set(item);
        return Option.some(next);
      }
    }
    return Option.none();
  }

  /**
   * Unrelated parts multiply. In each, the middle item is in a set with all before it, or out with
   * all after it.
   */
  public BigInteger count() {
    return count(IntOpenHashSet.toSet(IntStream.range(0, earlier.size())));
  }

  private BigInteger count(IntOpenHashSet items) {
    Cancellation.throwIfInterrupted();
    BigInteger product = BigInteger.ONE;
    for (int start : items.toIntArray()) {
      if (items.contains(start)) {
        IntArrayList part = take(items, start, true, true);
        part.sort(IntComparators.NATURAL_COMPARATOR);
        BigInteger sets = part.size() == 1 ? BigInteger.TWO : counted.get(part);
        if (sets == null) {
          IntOpenHashSet with = new IntOpenHashSet(part);
          IntOpenHashSet without = new IntOpenHashSet(part);
          take(with, part.getInt(part.size() / 2), true, false);
          take(without, part.getInt(part.size() / 2), false, true);
          sets = count(with).add(count(without));
          counted.put(part, sets);
        }
        product = product.multiply(sets);
      }
    }
    return product;
  }

  /** Removes an item, and those that it leads to backwards or forwards. */
  private IntArrayList take(IntOpenHashSet items, int start, boolean backwards, boolean forwards) {
    IntArrayList taken = new IntArrayList();
    IntConsumer visit =
        item -> {
          if (items.remove(item)) {
            taken.add(item);
          }
        };
    visit.accept(start);
    for (int at = 0; at < taken.size(); at++) {
      if (backwards) {
        Arrays.stream(earlier.get(taken.getInt(at))).forEach(visit);
      }
      if (forwards) {
        later.get(taken.getInt(at)).forEach(visit);
      }
    }
    return taken;
  }
}
