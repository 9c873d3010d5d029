package io.lawful.algebra.function;

import io.lawful.algebra.Monoid;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Structure;
import io.lawful.algebra.law.Infix;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.LawId;
import io.lawful.algebra.law.Term;
import io.vavr.Function1;
import io.vavr.collection.List;
import io.vavr.collection.Set;

/**
 * A function that may be applied before or after combining, so it can work on partitions, or on
 * changes alone. Between groups it is called linear. Between monoids it must keep the identity too.
 */
public record Homomorphism<A, B>(Semigroup<A> from, Semigroup<B> to, Function1<A, B> function)
    implements Structure<A> {
  @Override
  public List<Law<A>> laws() {
    Term<A, A> a = Term.variable(0);
    Term<A, A> b = Term.variable(1);
    Infix<A, A, A> before = new Infix<>("·", from::combine);
    Infix<B, B, B> after = new Infix<>("·", to::combine);
    List<Law<A>> laws =
        List.of(
            Law.agreement(
                LawId.HOMOMORPHISM.name(),
                before.of(a, b).apply("f", function),
                after.of(a.apply("f", function), b.apply("f", function))));
    if (from instanceof Monoid<A> source && to instanceof Monoid<B> target) {
      return laws.append(
          Law.agreement(
              LawId.IDENTITY_IS_KEPT.name(),
              Term.constant("ε", source.identity()).apply("f", function),
              Term.<A, B>literal("ε", target.identity())));
    }
    return laws;
  }

  @Override
  public Set<Class<? extends RuntimeException>> declaredExceptions() {
    return from.declaredExceptions().union(to.declaredExceptions());
  }
}
