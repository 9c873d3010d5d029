package io.lawful.algebra;

import io.lawful.algebra.internal.Parts;
import io.lawful.algebra.law.Law;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.Iterator;

/**
 * An associative operation, so a sequence may be combined in chunks as long as their order is kept.
 *
 * <pre>{@code
 * Semigroup<String> concat = Semigroup.of(String::concat);
 * concat.combine("law", "ful"); // "lawful"
 * }</pre>
 *
 * <p>{@link #accumulator}, {@link #reduce}, {@link #repeat} and {@link #unboxed} are fast forms: a
 * structure may override them, and they must agree with {@link #combine}.
 *
 * <p>Only a factory or a class claims a law. A lambda of this type claims none, and is folded from
 * the left.
 */
public interface Semigroup<A> extends Structure<A> {
  /** Claims that an operation is associative. */
  static <A> Semigroup<A> of(Operation<A> operation) {
    return new Parts<>(operation).build();
  }

  /** Applies the operation, which laws write {@code left · right}. */
  A combine(A left, A right);

  /**
   * {@link #combine} as a function that carries its laws, for {@code Stream.reduce} and its like.
   */
  default @Associative Operation<A> operation() {
    return this::combine;
  }

  /**
   * A running total that starts at this value. By default it combines in a balanced tree, so
   * results that grow, as strings do, cost O(n log n) and nest only log n deep.
   */
  default Accumulator<A> accumulator(A first) {
    return new BalancedAccumulator<>(this, first, Parts.claimsLaws(this));
  }

  /** Combines the values from first to last, if there are any. */
  default Option<A> reduce(Iterable<? extends A> values) {
    Iterator<? extends A> rest = values.iterator();
    if (!rest.hasNext()) {
      return Option.none();
    }
    Accumulator<A> total = accumulator(rest.next());
    rest.forEachRemaining(total::add);
    return Option.some(total.result());
  }

  /** Combines one or more copies of a value, in O(log times) steps. */
  default A repeat(A value, long times) {
    if (times < 1) {
      throw new IllegalArgumentException(
          "Cannot combine " + times + " copies; it takes at least one");
    }
    A total = value;
    for (long bit = Long.highestOneBit(times) >>> 1; bit > 0; bit >>>= 1) {
      total = combine(total, total);
      total = (times & bit) == 0 ? total : combine(total, value);
    }
    return total;
  }

  /** The operation without boxing, which only a structure on {@link Long} can offer. */
  default Option<LongOperation> unboxed() {
    return Option.none();
  }

  /** This structure, declaring an exception by which its operation says that it has no result. */
  default Semigroup<A> throwing(Class<? extends RuntimeException> exception) {
    return Parts.of(this).throwing(List.of(exception)).build();
  }

  @Override
  default List<Law<A>> laws() {
    return List.of(new OperationLaws<>(this).associativity());
  }
}
