package io.lawful.algebra.support;

import io.lawful.algebra.Accumulator;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.internal.Parts;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Selects the k least values. It throws a {@link TieException} exactly when a selected value ties
 * with an unequal one, whatever the order in which they were added.
 *
 * @param distinct whether equal values count once
 */
public record Selection<A>(
    int k, Comparator<? super A> order, StrictComparison.Equality equality, boolean distinct)
    implements Serializable {
  private static final int MIN_BUFFER_SIZE = 8;

  /** The monoid of the k least values, repeats included, as sorted lists. */
  public static <A> CommutativeMonoid<io.vavr.collection.List<A>> createMonoid(
      int k, Comparator<? super A> order, StrictComparison.Equality equality) {
    if (k < 1) {
      throw new IllegalArgumentException("k must be 1 or more, but was " + k);
    }
    Selection<A> selection = new Selection<>(k, order, equality, false);
    Parts<io.vavr.collection.List<A>> parts =
        new Parts<>((left, right) -> {
          Accumulator<io.vavr.collection.List<A>> both = selection.createListAccumulator(left);
          both.add(right);
          return both.result();
        });
    return (CommutativeMonoid<io.vavr.collection.List<A>>)
        parts
            .commutative(true)
            .identity(io.vavr.collection.List.empty())
            .accumulator(selection::createListAccumulator)
            .build();
  }

  private Accumulator<io.vavr.collection.List<A>> createListAccumulator(
      io.vavr.collection.List<A> first) {
    return createAccumulator(first, list -> list, io.vavr.collection.List::ofAll);
  }

  /**
   * An accumulator of containers.
   *
   * @param unpack returns a container's values, in any order
   * @param pack makes a container of the selected values, least first
   */
  public <C> Accumulator<C> createAccumulator(
      Iterable<? extends A> initialValues,
      Function<C, Iterable<? extends A>> unpack,
      Function<List<A>, C> pack) {
    Buffer<A, C> buffer = new Buffer<>(this, unpack, pack);
    initialValues.forEach(buffer::offer);
    return buffer;
  }

  private static final class Buffer<A, C> implements Accumulator<C> {
    private final Selection<A> selection;
    private final Function<C, Iterable<? extends A>> unpack;
    private final Function<List<A>, C> pack;
    private final List<A> candidates = new ArrayList<>();
    // Whether the first k candidates are sorted, so that the last of them is a cutoff.
    private boolean hasCutoff;
    // If the least tie is not selected, then no tie is.
    private @Nullable Tuple2<A, A> leastTie;

    Buffer(
        Selection<A> selection,
        Function<C, Iterable<? extends A>> unpack,
        Function<List<A>, C> pack) {
      this.selection = selection;
      this.unpack = unpack;
      this.pack = pack;
    }

    @Override
    public void add(C container) {
      unpack.apply(container).forEach(this::offer);
    }

    @Override
    public void addAll(Accumulator<C> other) {
      @SuppressWarnings("unchecked") // Accumulators of one operation have one class.
      Buffer<A, C> buffer = (Buffer<A, C>) other;
      buffer.candidates.forEach(this::offer);
      if (buffer.leastTie != null) {
        recordTie(buffer.leastTie);
      }
    }

    private void offer(A value) {
      if (!hasCutoff || selection.order.compare(value, candidates.get(selection.k - 1)) <= 0) {
        candidates.add(value);
        if (candidates.size() > Math.max(MIN_BUFFER_SIZE, 2L * selection.k)) {
          prune();
        }
      }
    }

    private void prune() {
      candidates.sort(selection.order);
      int selectedCount = Math.min(1, Math.min(selection.k, candidates.size()));
      for (int index = 1; selectedCount > 0 && index < candidates.size(); index++) {
        A previous = candidates.get(selectedCount - 1);
        A value = candidates.get(index);
        boolean tied = selection.order.compare(previous, value) == 0;
        if (tied && !selection.equality.test(previous, value)) {
          recordTie(Tuple.of(previous, value));
        }
        if (selectedCount < selection.k && !(tied && selection.distinct)) {
          candidates.set(selectedCount++, value);
        } else if (!tied) {
          break;
        }
      }
      candidates.subList(selectedCount, candidates.size()).clear();
      hasCutoff = selectedCount > 0 && selectedCount == selection.k;
    }

    private void recordTie(Tuple2<A, A> tie) {
      Tuple2<A, A> least = leastTie;
      if (least == null || selection.order.compare(tie._1(), least._1()) < 0) {
        leastTie = tie;
      }
    }

    @Override
    public C result() {
      prune();
      Tuple2<A, A> tie = leastTie;
      if (tie != null && selection.order.compare(tie._1(), candidates.getLast()) <= 0) {
        throw new TieException(tie._1(), tie._2());
      }
      return pack.apply(candidates);
    }
  }
}
