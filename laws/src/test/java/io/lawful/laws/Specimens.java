package io.lawful.laws;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.BoundedDistributiveLattice;
import io.lawful.algebra.BoundedLattice;
import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.CommutativeSemigroup;
import io.lawful.algebra.CompleteDistributiveDioid;
import io.lawful.algebra.Dioid;
import io.lawful.algebra.DistributiveLattice;
import io.lawful.algebra.Group;
import io.lawful.algebra.IdempotentMonoid;
import io.lawful.algebra.IdempotentSemigroup;
import io.lawful.algebra.Lattice;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Operation;
import io.lawful.algebra.OrderedSemiring;
import io.lawful.algebra.PartialOrder;
import io.lawful.algebra.Pops;
import io.lawful.algebra.PreSemiring;
import io.lawful.algebra.Ring;
import io.lawful.algebra.SelectiveDioid;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.Semiring;
import io.lawful.algebra.StableDioid;
import io.lawful.algebra.StableSelectiveDioid;
import io.lawful.algebra.StableSemiring;
import io.lawful.algebra.StrictPops;
import io.lawful.algebra.Structure;
import io.lawful.algebra.internal.SemiringParts;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import java.io.Serializable;

/**
 * One structure of exactly each kind, on the numbers 0 to 5. A flaw changes one cell of one
 * operation's table.
 */
record Specimens(String flawed, int row, int column, int result) implements Serializable {
  static final List<Integer> VALUES = List.range(0, 6);
  static final Specimens SOUND = new Specimens("", 0, 0, 0);

  static List<Specimens> withEachFlaw() {
    return List.of("first", "second", "meet", "minus", "order", "inverse")
        .flatMap(part ->
            VALUES
                .crossProduct(3)
                .map(cell -> new Specimens(part, cell.get(0), cell.get(1), cell.get(2))));
  }

  /** The interfaces of {@link #byKind} that a structure has. */
  static Set<Class<?>> capabilities(Object structure) {
    return SOUND.byKind().keySet().filter(kind -> kind.isInstance(structure));
  }

  Map<Class<?>, Structure<Integer>> byKind() {
    return operations().merge(lattices()).merge(semirings()).put(PartialOrder.class, order());
  }

  private Map<Class<?>, Structure<Integer>> operations() {
    // The symmetries of a triangle: 0 to 2 turn it, and 3 to 5 flip it too.
    Operation<Integer> symmetries =
        table("first", (a, b) -> (a + (a < 3 ? b : 2 * b)) % 3 + 3 * ((a / 3 + b / 3) % 2));
    Operation<Integer> rotations = table("first", (a, b) -> (a + b) % 6);
    Operation<Integer> firstNonZero = table("first", (a, b) -> a == 0 ? b : a);
    Operation<Integer> undo = table("inverse", (a, b) -> a < 3 ? 2 * a % 3 : a);
    return HashMap.of(
        Semigroup.class, Semigroup.of(symmetries),
        Monoid.class, Monoid.of(0, symmetries),
        Group.class, Group.of(0, symmetries, a -> undo.apply(a, 0)),
        CommutativeSemigroup.class, CommutativeSemigroup.of(rotations),
        CommutativeMonoid.class, CommutativeMonoid.of(0, rotations),
        AbelianGroup.class, modular(),
        IdempotentSemigroup.class, IdempotentSemigroup.of(firstNonZero),
        IdempotentMonoid.class, IdempotentMonoid.of(0, firstNonZero),
        Semilattice.class, Semilattice.of(table("first", Math::max)),
        BoundedSemilattice.class, max());
  }

  private Map<Class<?>, Structure<Integer>> lattices() {
    // 1 to 4 are incomparable, which is not distributive.
    Operation<Integer> join =
        table("first", (a, b) -> a == 0 || b == 0 || a.equals(b) ? Math.max(a, b) : 5);
    Operation<Integer> meet =
        table("second", (a, b) -> a == 5 || b == 5 || a.equals(b) ? Math.min(a, b) : 0);
    return HashMap.of(
        Lattice.class, Lattice.of(Semilattice.of(join), Semilattice.of(meet)),
        BoundedLattice.class,
            BoundedLattice.of(BoundedSemilattice.of(0, join), BoundedSemilattice.of(5, meet)),
        DistributiveLattice.class,
            DistributiveLattice.of(Semilattice.of(table("first", Math::max)), min("second")),
        BoundedDistributiveLattice.class, BoundedDistributiveLattice.of(max(), min("second")));
  }

  private Map<Class<?>, Structure<Integer>> semirings() {
    CommutativeMonoid<Integer> sum =
        CommutativeMonoid.of(0, table("first", (a, b) -> Math.min(5, a + b)));
    Monoid<Integer> product = Monoid.of(1, table("second", (a, b) -> Math.min(5, a * b)));
    OrderedSemiring<Integer> capped = OrderedSemiring.of(sum, product, order(), 0);
    CompleteDistributiveDioid<Integer> widest =
        CompleteDistributiveDioid.of(
            max(), min("second"), min("meet"), table("minus", (a, b) -> a > b ? a : 0));
    // Its meet and difference are tables too, so that flaws reach them.
    SemiringParts<Integer> picking = SemiringParts.of(widest);
    picking.selective = true;
    SelectiveDioid<Integer> selective = (SelectiveDioid<Integer>) picking.build();
    return HashMap.<Class<?>, Structure<Integer>>of(
            PreSemiring.class,
            PreSemiring.of(sum, product),
            Semiring.class,
            Semiring.of(sum, product),
            Ring.class,
            Ring.of(modular(), Monoid.of(1, table("second", (a, b) -> a * b % 6))),
            Pops.class,
            Pops.of(sum, product, order(), 0),
            StrictPops.class,
            StrictPops.of(sum, product, order(), 0),
            OrderedSemiring.class,
            capped,
            StableSemiring.class,
            StableSemiring.of(capped, 4),
            Dioid.class,
            Dioid.of(max(), min("second")),
            CompleteDistributiveDioid.class,
            widest,
            StableDioid.class,
            StableDioid.of(widest, 0))
        .put(SelectiveDioid.class, selective)
        .put(StableSelectiveDioid.class, StableSelectiveDioid.of(selective, 0));
  }

  private AbelianGroup<Integer> modular() {
    Operation<Integer> negate = table("inverse", (a, b) -> (6 - a) % 6);
    return AbelianGroup.of(0, table("first", (a, b) -> (a + b) % 6), a -> negate.apply(a, 0));
  }

  private BoundedSemilattice<Integer> max() {
    return BoundedSemilattice.of(0, 5, table("first", Math::max));
  }

  private BoundedSemilattice<Integer> min(String part) {
    return BoundedSemilattice.of(5, 0, table(part, Math::min));
  }

  private PartialOrder<Integer> order() {
    Operation<Integer> below = table("order", (a, b) -> a <= b ? 1 : 0);
    return (a, b) -> below.apply(a, b) > 0;
  }

  private Operation<Integer> table(String part, Operation<Integer> sound) {
    return (a, b) -> part.equals(flawed) && a == row && b == column ? result : sound.apply(a, b);
  }
}
