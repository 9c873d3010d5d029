package io.lawful.laws;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.CommutativeSemigroup;
import io.lawful.algebra.Group;
import io.lawful.algebra.IdempotentMonoid;
import io.lawful.algebra.IdempotentSemigroup;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Semilattice;
import io.vavr.control.Option;
import java.util.List;

/**
 * What a bare operation turned out to be.
 *
 * @param report each law tried, with a counterexample for each that fails
 * @param structure the strongest that the operation was found to be, or none if it is not even a
 *     sound semigroup
 */
public record Discovery<A>(LawReport report, Option<Semigroup<A>> structure) {
  private static final List<Class<?>> STRONGEST_FIRST =
      List.of(
          AbelianGroup.class,
          Group.class,
          BoundedSemilattice.class,
          CommutativeMonoid.class,
          IdempotentMonoid.class,
          Monoid.class,
          Semilattice.class,
          CommutativeSemigroup.class,
          IdempotentSemigroup.class,
          Semigroup.class);

  /** The interface of the strongest structure, such as {@code CommutativeMonoid.class}. */
  public Option<Class<?>> strongest() {
    for (Class<?> type : STRONGEST_FIRST) {
      if (type.isInstance(structure.getOrNull())) {
        return Option.some(type);
      }
    }
    return Option.none();
  }

  @Override
  public String toString() {
    return "Strongest structure: "
        + strongest().map(Class::getSimpleName).getOrElse("none")
        + "\n"
        + report;
  }
}
