package io.lawful.algebra.compose;

import io.lawful.algebra.Accumulator;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.DistributiveLattice;
import io.lawful.algebra.Group;
import io.lawful.algebra.Lattice;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Operation;
import io.lawful.algebra.PartialOrder;
import io.lawful.algebra.PreSemiring;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.internal.Lattices;
import io.lawful.algebra.internal.Parts;
import io.lawful.algebra.internal.SemiringParts;
import io.lawful.algebra.support.InvertibleAccumulator;
import io.vavr.Function1;
import io.vavr.Function2;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.control.Option;
import java.io.Serializable;
import java.util.function.BiFunction;

/** How two values make one of a type R, and how they are got back. */
@SuppressWarnings(
    "overloads") // A bare lambda claims no capability, so it is right that it fits no one overload.
record Shape<A, B, R>(Function2<A, B, R> make, Function1<R, A> first, Function1<R, B> second)
    implements Serializable {
  static <A, B> Shape<A, B, Tuple2<A, B>> pair() {
    return new Shape<>(Tuple::of, Tuple2::_1, Tuple2::_2);
  }

  Semigroup<R> of(Semigroup<A> a, Semigroup<B> b) {
    return new Parts<>(operation(a::combine, b::combine))
        .like(a, b)
        .carrying(
            both(Parts.identityOf(a), Parts.identityOf(b), make),
            both(Parts.topOf(a), Parts.topOf(b), make),
            both(Parts.inverseOf(a), Parts.inverseOf(b), this::function))
        .accumulator(start ->
            new PairAccumulator<>(
                this, a, a.accumulator(first.apply(start)), b, b.accumulator(second.apply(start))))
        .build();
  }

  Lattice<R> of(Lattice<A> a, Lattice<B> b) {
    return Lattices.build(
        (Semilattice<R>) of(a.joins(), b.joins()),
        (Semilattice<R>) of(a.meets(), b.meets()),
        a instanceof DistributiveLattice<?> && b instanceof DistributiveLattice<?>);
  }

  PartialOrder<R> of(PartialOrder<A> a, PartialOrder<B> b) {
    return (x, y) ->
        a.lessOrEqual(first.apply(x), first.apply(y))
            && b.lessOrEqual(second.apply(x), second.apply(y));
  }

  PreSemiring<R> of(PreSemiring<A> left, PreSemiring<B> right) {
    return parts(left, right).build();
  }

  SemiringParts<R> parts(PreSemiring<A> left, PreSemiring<B> right) {
    SemiringParts<A> a = SemiringParts.of(left);
    SemiringParts<B> b = SemiringParts.of(right);
    SemiringParts<R> parts =
        new SemiringParts<>(
            (CommutativeMonoid<R>) of(a.addition, b.addition),
            (Monoid<R>) of(a.multiplication, b.multiplication));
    parts.dioid = a.dioid && b.dioid;
    parts.order =
        both(
            a.order,
            b.order,
            (x, y) ->
                new SemiringParts.Order<>(
                    of(x.order(), y.order()),
                    make.apply(x.bottom(), y.bottom()),
                    x.strict() && y.strict()));
    parts.difference =
        both(
            a.difference,
            b.difference,
            (x, y) ->
                new SemiringParts.Difference<>(
                    (Semilattice<R>) of(x.meets(), y.meets()), operation(x.minus(), y.minus())));
    parts.stability = both(a.stability, b.stability, Math::max);
    return parts.annihilating(a.annihilating && b.annihilating);
  }

  private Operation<R> operation(Operation<A> a, Operation<B> b) {
    return (x, y) ->
        make.apply(
            a.apply(first.apply(x), first.apply(y)), b.apply(second.apply(x), second.apply(y)));
  }

  private Function1<R, R> function(Function1<A, A> a, Function1<B, B> b) {
    return x -> make.apply(a.apply(first.apply(x)), b.apply(second.apply(x)));
  }

  private record PairAccumulator<A, B, R>(
      Shape<A, B, R> shape,
      Semigroup<A> firstOperation,
      Accumulator<A> firstTotal,
      Semigroup<B> secondOperation,
      Accumulator<B> secondTotal)
      implements InvertibleAccumulator<R> {
    @Override
    public void add(R value) {
      firstTotal.add(shape.first.apply(value));
      secondTotal.add(shape.second.apply(value));
    }

    @Override
    public void addAll(Accumulator<R> other) {
      @SuppressWarnings("unchecked") // Accumulators of one operation have one class.
      PairAccumulator<A, B, R> pair = (PairAccumulator<A, B, R>) other;
      firstTotal.addAll(pair.firstTotal);
      secondTotal.addAll(pair.secondTotal);
    }

    /** Called only if the product is a group, and so both of its parts are. */
    @Override
    public void subtract(R value) {
      InvertibleAccumulator.subtract(
          (Group<A>) firstOperation, firstTotal, shape.first.apply(value));
      InvertibleAccumulator.subtract(
          (Group<B>) secondOperation, secondTotal, shape.second.apply(value));
    }

    @Override
    public R result() {
      return shape.make.apply(firstTotal.result(), secondTotal.result());
    }
  }

  private static <X, Y, Z> Option<Z> both(Option<X> x, Option<Y> y, BiFunction<X, Y, Z> join) {
    return x.isDefined() && y.isDefined()
        ? Option.some(join.apply(x.get(), y.get()))
        : Option.none();
  }
}
