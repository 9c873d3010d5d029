package io.lawful.algebra;

import io.lawful.algebra.law.Law;
import io.vavr.collection.List;

/**
 * A selective dioid that is stable. If it is 0-stable, taking the best change first settles each
 * fact once.
 */
public interface StableSelectiveDioid<A> extends SelectiveDioid<A>, StableDioid<A> {
  /** Claims that every value of a selective dioid is p-stable. */
  static <A> StableSelectiveDioid<A> of(SelectiveDioid<A> dioid, int p) {
    return (StableSelectiveDioid<A>) StableDioid.of(dioid, p);
  }

  @Override
  default List<Law<A>> laws() {
    return SelectiveDioid.super.laws().append(new SemiringLaws<>(this).stability(stability()));
  }
}
