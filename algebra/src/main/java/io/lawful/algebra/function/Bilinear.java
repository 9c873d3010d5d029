package io.lawful.algebra.function;

import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Structure;
import io.lawful.algebra.law.Infix;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.LawId;
import io.lawful.algebra.law.Term;
import io.vavr.Function2;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Set;

/**
 * A function that is a homomorphism in each of its two arguments, as a join is, so its change
 * follows from theirs. Its laws range over pairs of arguments.
 */
public record Bilinear<A, B, C>(
    Semigroup<A> left, Semigroup<B> right, Semigroup<C> to, Function2<A, B, C> function)
    implements Structure<Tuple2<A, B>> {
  @Override
  public List<Law<Tuple2<A, B>>> laws() {
    Term<Tuple2<A, B>, Tuple2<A, B>> a = Term.variable(0);
    Term<Tuple2<A, B>, Tuple2<A, B>> b = Term.variable(1);
    Term<Tuple2<A, B>, A> x = a.apply("left", Tuple2::_1);
    Term<Tuple2<A, B>, A> moreX = b.apply("left", Tuple2::_1);
    Term<Tuple2<A, B>, B> y = a.apply("right", Tuple2::_2);
    Term<Tuple2<A, B>, B> moreY = b.apply("right", Tuple2::_2);
    Infix<A, B, C> f = new Infix<>("×", function);
    Infix<A, A, A> lefts = new Infix<>("·", left::combine);
    Infix<B, B, B> rights = new Infix<>("·", right::combine);
    Infix<C, C, C> results = new Infix<>("·", to::combine);
    return List.of(
        Law.agreement(
            LawId.LEFT_LINEARITY.name(),
            f.of(lefts.of(x, moreX), y),
            results.of(f.of(x, y), f.of(moreX, y))),
        Law.agreement(
            LawId.RIGHT_LINEARITY.name(),
            f.of(x, rights.of(y, moreY)),
            results.of(f.of(x, y), f.of(x, moreY))));
  }

  @Override
  public Set<Class<? extends RuntimeException>> declaredExceptions() {
    return left.declaredExceptions()
        .union(right.declaredExceptions())
        .union(to.declaredExceptions());
  }
}
