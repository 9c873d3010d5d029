package io.lawful.algebra.internal;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.CompleteDistributiveDioid;
import io.lawful.algebra.Dioid;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.OrderedSemiring;
import io.lawful.algebra.PartialOrder;
import io.lawful.algebra.Pops;
import io.lawful.algebra.PreSemiring;
import io.lawful.algebra.Ring;
import io.lawful.algebra.SelectiveDioid;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.Semiring;
import io.lawful.algebra.StableDioid;
import io.lawful.algebra.StableSelectiveDioid;
import io.lawful.algebra.StableSemiring;
import io.lawful.algebra.StrictPops;

/** One class for each combination of a pre-semiring's capabilities. */
final class PreSemirings {
  private PreSemirings() {}

  static <A> PreSemiring<A> strongest(SemiringParts<A> parts) {
    if (parts.order.isEmpty()) {
      if (!parts.annihilating) {
        return new AsPreSemiring<>(parts);
      }
      return parts.addition instanceof AbelianGroup<?>
          ? new AsRing<>(parts)
          : new AsSemiring<>(parts);
    }
    if (!parts.annihilating) {
      return parts.order.get().strict() ? new AsStrictPops<>(parts) : new AsPops<>(parts);
    }
    if (parts.selective) {
      return parts.stability.isDefined()
          ? new AsStableSelectiveDioid<>(parts)
          : new AsSelectiveDioid<>(parts);
    }
    if (parts.difference.isDefined()) {
      return parts.stability.isDefined()
          ? new AsStableDioid<>(parts)
          : new AsCompleteDistributiveDioid<>(parts);
    }
    if (parts.stability.isDefined()) {
      return new AsStableSemiring<>(parts);
    }
    return parts.dioid ? new AsDioid<>(parts) : new AsOrderedSemiring<>(parts);
  }

  private static class AsPreSemiring<A> implements PreSemiring<A> {
    final SemiringParts<A> parts;

    AsPreSemiring(SemiringParts<A> parts) {
      this.parts = parts;
    }

    @Override
    public CommutativeMonoid<A> addition() {
      return parts.addition;
    }

    @Override
    public Monoid<A> multiplication() {
      return parts.multiplication;
    }
  }

  private static final class AsRing<A> extends AsPreSemiring<A> implements Ring<A> {
    AsRing(SemiringParts<A> parts) {
      super(parts);
    }

    @Override
    public AbelianGroup<A> addition() {
      return (AbelianGroup<A>) parts.addition;
    }
  }

  private static class AsPops<A> extends AsPreSemiring<A> implements Pops<A> {
    AsPops(SemiringParts<A> parts) {
      super(parts);
    }

    @Override
    public PartialOrder<A> order() {
      return parts.order.get().order();
    }

    @Override
    public A bottom() {
      return parts.order.get().bottom();
    }
  }

  private static class AsDioid<A> extends AsPops<A> implements Dioid<A> {
    AsDioid(SemiringParts<A> parts) {
      super(parts);
    }

    @Override
    public BoundedSemilattice<A> addition() {
      return (BoundedSemilattice<A>) parts.addition;
    }
  }

  private static class AsCompleteDistributiveDioid<A> extends AsDioid<A>
      implements CompleteDistributiveDioid<A> {
    AsCompleteDistributiveDioid(SemiringParts<A> parts) {
      super(parts);
    }

    @Override
    public Semilattice<A> meets() {
      return parts.difference.get().meets();
    }

    @Override
    public A minus(A target, A known) {
      return parts.difference.get().minus().apply(target, known);
    }
  }

  private static final class AsSemiring<A> extends AsPreSemiring<A> implements Semiring<A> {
    AsSemiring(SemiringParts<A> parts) {
      super(parts);
    }
  }

  private static final class AsStrictPops<A> extends AsPops<A> implements StrictPops<A> {
    AsStrictPops(SemiringParts<A> parts) {
      super(parts);
    }
  }

  private static final class AsOrderedSemiring<A> extends AsPops<A> implements OrderedSemiring<A> {
    AsOrderedSemiring(SemiringParts<A> parts) {
      super(parts);
    }
  }

  private static final class AsStableSemiring<A> extends AsPops<A> implements StableSemiring<A> {
    AsStableSemiring(SemiringParts<A> parts) {
      super(parts);
    }

    @Override
    public int stability() {
      return parts.stability.get();
    }
  }

  private static class AsStableDioid<A> extends AsCompleteDistributiveDioid<A>
      implements StableDioid<A> {
    AsStableDioid(SemiringParts<A> parts) {
      super(parts);
    }

    @Override
    public int stability() {
      return parts.stability.get();
    }
  }

  private static final class AsSelectiveDioid<A> extends AsCompleteDistributiveDioid<A>
      implements SelectiveDioid<A> {
    AsSelectiveDioid(SemiringParts<A> parts) {
      super(parts);
    }
  }

  private static final class AsStableSelectiveDioid<A> extends AsStableDioid<A>
      implements StableSelectiveDioid<A> {
    AsStableSelectiveDioid(SemiringParts<A> parts) {
      super(parts);
    }
  }
}
