package io.lawful.algebra.instances;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.Accumulator;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Operation;
import io.lawful.algebra.Ring;
import io.lawful.algebra.compose.Maps;
import io.lawful.algebra.internal.Parts;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import java.io.Serializable;
import java.util.Iterator;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A set whose elements carry whole-number weights, negative ones too. It describes a change: weight
 * 1 for an element that came, and -1 for one that went. Z-sets form an {@linkplain #group() Abelian
 * group}, so changes add up and undo.
 *
 * <p>Elements of weight zero are absent. Weights are exact: an overflow throws {@link
 * ArithmeticException}.
 */
public final class ZSet<A> implements Iterable<Tuple2<A, Long>>, Serializable {
  private final Map<A, Long> weights;

  private ZSet(Map<A, Long> weights) {
    this.weights = weights;
  }

  /** The Z-set with no elements. */
  public static <A> ZSet<A> empty() {
    return new ZSet<>(HashMap.empty());
  }

  /** One element with a weight. */
  public static <A> ZSet<A> of(A element, long weight) {
    return ZSet.<A>empty().add(element, weight);
  }

  /** The elements, each weighing as much as it occurs. */
  public static <A> ZSet<A> ofAll(Iterable<? extends A> elements) {
    ZSet<A> counted = empty();
    for (A element : elements) {
      counted = counted.add(element, 1);
    }
    return counted;
  }

  /** The elements with these weights, leaving out those of weight zero. */
  public static <A> ZSet<A> ofWeights(Map<A, Long> weights) {
    return new ZSet<>(
        weights instanceof HashMap<?, ?> && !weights.containsValue(0L)
            ? weights
            : HashMap.ofEntries(weights.filterValues(weight -> weight != 0)));
  }

  /** Z-sets under {@link #plus}. */
  public static <A> AbelianGroup<ZSet<A>> group() {
    CommutativeMonoid<Map<A, Long>> maps = Maps.merging(Integers.longSum());

    return (AbelianGroup<ZSet<A>>)
        new Parts<ZSet<A>>(ZSet::plus)
            .like(maps)
            .identity(empty())
            .inverse(ZSet::negate)
            .accumulator(first -> new WeightAccumulator<>(maps.accumulator(first.toMap())))
            .build();
  }

  /**
   * Z-sets of a monoid's values. The product combines each pair of elements, and multiplies their
   * weights.
   */
  public static <A> Ring<ZSet<A>> ring(Monoid<A> elements) {
    AbelianGroup<ZSet<A>> sums = group();
    Operation<ZSet<A>> times =
        (a, b) ->
            sums.combineAll(
                a.weights
                    .iterator()
                    .flatMap(x ->
                        b.weights
                            .iterator()
                            .map(y ->
                                of(
                                    elements.combine(x._1(), y._1()),
                                    Math.multiplyExact(x._2(), y._2())))));
    return Ring.of(
        sums,
        (Monoid<ZSet<A>>)
            new Parts<>(times).like(sums, elements).identity(of(elements.identity(), 1)).build());
  }

  private record WeightAccumulator<A>(Accumulator<Map<A, Long>> weights)
      implements Accumulator<ZSet<A>> {
    @Override
    public void add(ZSet<A> value) {
      weights.add(value.toMap());
    }

    @Override
    public void addAll(Accumulator<ZSet<A>> other) {
      weights.addAll(((WeightAccumulator<A>) other).weights);
    }

    @Override
    public ZSet<A> result() {
      return ofWeights(weights.result());
    }
  }

  /** This Z-set with a weight added to one element's. */
  public ZSet<A> add(A element, long weight) {
    long sum = Math.addExact(weight(element), weight);
    return new ZSet<>(sum == 0 ? weights.remove(element) : weights.put(element, sum));
  }

  /** Adds weights element by element, in time proportional to the smaller Z-set. */
  public ZSet<A> plus(ZSet<A> other) {
    return size() < other.size()
        ? other.plus(this)
        : other.weights.foldLeft(this, (sum, entry) -> sum.add(entry._1(), entry._2()));
  }

  /** The change that undoes this one. */
  public ZSet<A> negate() {
    return new ZSet<>(weights.mapValues(weight -> Math.negateExact(weight)));
  }

  /** An element's weight, which is zero if it is absent. */
  public long weight(A element) {
    return weights.getOrElse(element, 0L);
  }

  /** The elements of positive weight. */
  public Set<A> added() {
    return weights.filterValues(weight -> weight > 0).keySet();
  }

  /** The elements of negative weight. */
  public Set<A> removed() {
    return weights.filterValues(weight -> weight < 0).keySet();
  }

  /** The number of elements, whatever their weights. */
  public int size() {
    return weights.size();
  }

  /** Whether there are no elements. */
  public boolean isEmpty() {
    return weights.isEmpty();
  }

  /** Each element's weight. */
  public Map<A, Long> toMap() {
    return weights;
  }

  @Override
  public Iterator<Tuple2<A, Long>> iterator() {
    return weights.iterator();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ZSet<?> that && weights.equals(that.weights);
  }

  @Override
  public int hashCode() {
    return weights.hashCode();
  }

  @Override
  public String toString() {
    return weights
        .iterator()
        .map(entry -> entry._1() + " → " + entry._2())
        .mkString("ZSet(", ", ", ")");
  }
}
