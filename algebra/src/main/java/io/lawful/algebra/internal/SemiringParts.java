package io.lawful.algebra.internal;

import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.CompleteDistributiveDioid;
import io.lawful.algebra.Dioid;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Operation;
import io.lawful.algebra.PartialOrder;
import io.lawful.algebra.Pops;
import io.lawful.algebra.PreSemiring;
import io.lawful.algebra.SelectiveDioid;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.Semiring;
import io.lawful.algebra.StableSemiring;
import io.lawful.algebra.StrictPops;
import io.vavr.control.Option;
import java.io.Serializable;

/** A pre-semiring taken apart, as {@link Parts} is for one operation. */
public final class SemiringParts<A> implements Serializable {
  /** The order of a POPS. */
  public record Order<A>(PartialOrder<A> order, A bottom, boolean strict) implements Serializable {}

  /** What a complete distributive dioid has beyond a dioid. */
  public record Difference<A>(Semilattice<A> meets, Operation<A> minus) implements Serializable {}

  public final CommutativeMonoid<A> addition;
  public final Monoid<A> multiplication;
  public boolean annihilating;

  /** Whether the order is that of an idempotent addition. */
  public boolean dioid;

  /** Whether that order is total. */
  public boolean selective;

  public Option<Order<A>> order = Option.none();
  public Option<Difference<A>> difference = Option.none();
  public Option<Integer> stability = Option.none();

  /** A bare pre-semiring. */
  public SemiringParts(CommutativeMonoid<A> addition, Monoid<A> multiplication) {
    this.addition = addition;
    this.multiplication = multiplication;
  }

  /** A dioid. */
  public static <A> SemiringParts<A> ofDioid(
      BoundedSemilattice<A> addition, Monoid<A> multiplication) {
    SemiringParts<A> parts = new SemiringParts<>(addition, multiplication);
    parts.dioid = true;
    return parts.annihilating(true).ordered(addition.order(), addition.identity(), true);
  }

  /** Everything that a structure has. */
  public static <A> SemiringParts<A> of(PreSemiring<A> structure) {
    SemiringParts<A> parts = new SemiringParts<>(structure.addition(), structure.multiplication());
    parts.dioid = structure instanceof Dioid<?>;
    parts.selective = structure instanceof SelectiveDioid<?>;
    if (structure instanceof Pops<A> pops) {
      parts.ordered(pops.order(), pops.bottom(), pops instanceof StrictPops<?>);
    }
    if (structure instanceof CompleteDistributiveDioid<A> complete) {
      parts.complete(complete.meets(), complete::minus);
    }
    if (structure instanceof StableSemiring<A> stable) {
      parts.stable(stable.stability());
    }
    return parts.annihilating(structure instanceof Semiring<?>);
  }

  /** Claims that zero annihilates, or not. */
  public SemiringParts<A> annihilating(boolean annihilating) {
    this.annihilating = annihilating;
    return this;
  }

  /** Claims a POPS. */
  public SemiringParts<A> ordered(PartialOrder<A> order, A bottom, boolean strict) {
    this.order = Option.some(new Order<>(order, bottom, strict));
    return this;
  }

  /** Claims that a dioid is complete and distributive. */
  public SemiringParts<A> complete(Semilattice<A> meets, Operation<A> minus) {
    difference = Option.some(new Difference<>(meets, minus));
    return this;
  }

  /** Claims p-stability. */
  public SemiringParts<A> stable(int p) {
    if (p < 0) {
      throw new IllegalArgumentException("Stability is 0 or more, not " + p);
    }
    stability = Option.some(p);
    return this;
  }

  /** The strongest structure. These parts must not change afterwards. */
  public PreSemiring<A> build() {
    return PreSemirings.strongest(this);
  }
}
