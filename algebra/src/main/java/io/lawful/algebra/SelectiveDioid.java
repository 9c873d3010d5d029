package io.lawful.algebra;

import io.lawful.algebra.internal.SemiringParts;
import io.lawful.algebra.law.Law;
import io.vavr.collection.List;

/** A dioid whose addition picks one of its arguments, so its values are totally ordered. */
public interface SelectiveDioid<A> extends CompleteDistributiveDioid<A> {
  /**
   * Claims that these form a dioid, and that the addition picks. Meets and differences follow from
   * that.
   */
  static <A> SelectiveDioid<A> of(BoundedSemilattice<A> addition, Monoid<A> multiplication) {
    PartialOrder<A> order = addition.order();
    SemiringParts<A> parts =
        SemiringParts.ofDioid(addition, multiplication)
            .complete(
                Semilattice.of((a, b) -> order.lessOrEqual(a, b) ? a : b),
                (target, known) -> order.lessOrEqual(target, known) ? addition.identity() : target);
    parts.selective = true;
    return (SelectiveDioid<A>) parts.build();
  }

  @Override
  default List<Law<A>> laws() {
    return CompleteDistributiveDioid.super
        .laws()
        .append(new SemiringLaws<>(this).selectivity(order()));
  }
}
