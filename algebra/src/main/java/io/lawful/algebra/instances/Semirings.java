package io.lawful.algebra.instances;

import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.CompleteDistributiveDioid;
import io.lawful.algebra.LongOperation;
import io.lawful.algebra.OrderedSemiring;
import io.lawful.algebra.PartialOrder;
import io.lawful.algebra.Ring;
import io.lawful.algebra.SelectiveDioid;
import io.lawful.algebra.StableSelectiveDioid;
import io.lawful.algebra.StableSemiring;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Semirings for queries over weighted facts. Those on longs throw {@link ArithmeticException} on
 * overflow.
 */
public final class Semirings {
  /** The length of no path, in the min-plus semirings. */
  public static final long INFINITY = Long.MAX_VALUE;

  // One object each, since relations, plans and reports know a structure by its identity.
  private static final StableSelectiveDioid<Boolean> BOOL = chain(Booleans.or(), Booleans.and());
  private static final OrderedSemiring<Long> COUNTING =
      OrderedSemiring.of(
          natural(Integers.longSum()), natural(Integers.longProduct()), PartialOrder.natural(), 0L);
  private static final Ring<Long> INTEGERS = Ring.of(Integers.longSum(), Integers.longProduct());
  private static final StableSelectiveDioid<Long> MIN_PLUS =
      StableSelectiveDioid.of(
          SelectiveDioid.of(BoundedSemilattice.ofLong(INFINITY, 0, Math::min), natural(lengths())),
          0);
  private static final SelectiveDioid<Long> SIGNED_MIN_PLUS =
      SelectiveDioid.of(Integers.longMin(), lengths());
  private static final StableSelectiveDioid<Long> MAX_MIN =
      chain(Integers.longMax(), Integers.longMin());
  private static final StableSemiring<Kleene> THREE_VALUED = createThreeValued();
  private static final CompleteDistributiveDioid<?> WHY = Sets.over(Sets.union());
  private static final Map<Integer, StableSemiring<List<Long>>> K_SHORTEST =
      new ConcurrentHashMap<>();

  private Semirings() {}

  /** Or and and: whether there is a derivation. It is 0-stable. */
  public static StableSelectiveDioid<Boolean> bool() {
    return BOOL;
  }

  /**
   * The natural numbers: how many derivations there are. Not stable, since a loop has endlessly
   * many.
   */
  public static OrderedSemiring<Long> counting() {
    return COUNTING;
  }

  /** The integers. */
  public static Ring<Long> integers() {
    return INTEGERS;
  }

  /**
   * Min and plus on lengths of 0 or more, and {@link #INFINITY}: the shortest path. It is 0-stable.
   */
  public static StableSelectiveDioid<Long> minPlus() {
    return MIN_PLUS;
  }

  /**
   * As {@link #minPlus}, with negative lengths too. Not stable, since a negative cycle has no
   * shortest path.
   */
  public static SelectiveDioid<Long> signedMinPlus() {
    return SIGNED_MIN_PLUS;
  }

  /** Max and min: the widest path. It is 0-stable. */
  public static StableSelectiveDioid<Long> maxMin() {
    return MAX_MIN;
  }

  /**
   * The k shortest lengths, as a sorted list of at most k that are 0 or more. It is (k - 1)-stable.
   */
  public static StableSemiring<List<Long>> kShortest(int k) {
    return K_SHORTEST.computeIfAbsent(k, Semirings::createKShortest);
  }

  private static StableSemiring<List<Long>> createKShortest(int k) {
    CommutativeMonoid<List<Long>> smallest = Orders.smallest(k, Comparator.<Long>naturalOrder());
    CommutativeMonoid<Long> plus = natural(Integers.longSum());
    CommutativeMonoid<List<Long>> sums =
        CommutativeMonoid.of(
            List.of(0L), (a, b) -> smallest.combineAll(a.map(x -> b.map(y -> plus.combine(x, y)))));
    PartialOrder<List<Long>> reachable =
        (lower, upper) ->
            smallest.combine(lower, lower.foldLeft(upper, List::remove)).equals(upper);
    return StableSemiring.of(
        OrderedSemiring.of(
            smallest, sums.throwing(ArithmeticException.class), reachable, List.empty()),
        k - 1);
  }

  /**
   * Or and and, ordered by knowledge, so that negation is monotone and may be used inside
   * recursion. It is 0-stable, and not strict: false and unknown is false.
   */
  public static StableSemiring<Kleene> threeValued() {
    return THREE_VALUED;
  }

  private static StableSemiring<Kleene> createThreeValued() {
    BoundedSemilattice<Kleene> or =
        BoundedSemilattice.of(Kleene.FALSE, Kleene.TRUE, Orders.<Kleene>max()::combine);
    BoundedSemilattice<Kleene> and =
        BoundedSemilattice.of(Kleene.TRUE, Kleene.FALSE, Orders.<Kleene>min()::combine);
    return StableSemiring.of(
        OrderedSemiring.of(
            or, and, (lower, upper) -> lower == Kleene.UNKNOWN || lower == upper, Kleene.UNKNOWN),
        0);
  }

  /** Why-provenance: the sets of source facts, each of which is enough to derive a fact. */
  @SuppressWarnings("unchecked") // It holds no value of type A.
  public static <A> CompleteDistributiveDioid<Set<Set<A>>> why() {
    return (CompleteDistributiveDioid<Set<Set<A>>>) WHY;
  }

  private static <A> StableSelectiveDioid<A> chain(
      BoundedSemilattice<A> up, BoundedSemilattice<A> down) {
    return StableSelectiveDioid.of(SelectiveDioid.of(up, down), 0);
  }

  private static CommutativeMonoid<Long> lengths() {
    LongOperation plus =
        (a, b) -> {
          if (a == INFINITY || b == INFINITY) {
            return INFINITY;
          }
          long sum = Math.addExact(a, b);
          if (sum == INFINITY) {
            throw new ArithmeticException("long overflow");
          }
          return sum;
        };
    return CommutativeMonoid.ofLong(0, plus).throwing(ArithmeticException.class);
  }

  /** Refuses negative values, on which the laws of order and stability fail. */
  private static CommutativeMonoid<Long> natural(CommutativeMonoid<Long> monoid) {
    LongOperation operation = monoid.unboxed().get();
    LongOperation guarded =
        (a, b) -> {
          if (a < 0 || b < 0) {
            throw new ArithmeticException(
                "This semiring has no negative values, but was given " + Math.min(a, b));
          }
          return operation.applyAsLong(a, b);
        };
    return CommutativeMonoid.ofLong(monoid.identity(), guarded).throwing(ArithmeticException.class);
  }
}
