package io.lawful.algebra;

import io.lawful.algebra.law.Infix;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.LawId;
import io.lawful.algebra.law.Term;
import io.vavr.Function1;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;

/**
 * The laws that one binary operation may obey. Each is stated once, and the structures pick theirs.
 */
final class OperationLaws<A> {
  private final Term<A, A> a = Term.variable(0);
  private final Term<A, A> b = Term.variable(1);
  private final Term<A, A> c = Term.variable(2);
  private final Infix<A, A, A> op;

  OperationLaws(Semigroup<A> semigroup) {
    op = new Infix<>("·", semigroup::combine);
  }

  /** The laws of a structure that is part of a larger one, in the larger one's notation. */
  static <A> List<Law<A>> asPart(
      String part, Semigroup<A> structure, String operation, String identity) {
    return structure
        .laws()
        .map(law ->
            law.within(
                part,
                HashMap.of("·", operation, "ε", identity, "⊤", identity.equals("⊤") ? "⊥" : "⊤")));
  }

  Law<A> associativity() {
    return Law.equation(LawId.ASSOCIATIVITY.name(), op.of(op.of(a, b), c), op.of(a, op.of(b, c)));
  }

  Law<A> commutativity() {
    return Law.equation(LawId.COMMUTATIVITY.name(), op.of(a, b), op.of(b, a));
  }

  Law<A> idempotence() {
    return Law.equation(LawId.IDEMPOTENCE.name(), op.of(a, a), a);
  }

  List<Law<A>> identity(A identity) {
    Term<A, A> e = Term.constant("ε", identity);
    return List.of(
        Law.equation(LawId.LEFT_IDENTITY.name(), op.of(e, a), a),
        Law.equation(LawId.RIGHT_IDENTITY.name(), op.of(a, e), a));
  }

  List<Law<A>> inverses(A identity, Function1<A, A> inverse) {
    Term<A, A> e = Term.constant("ε", identity);
    return List.of(
        Law.equation(LawId.LEFT_INVERSE.name(), op.of(a.apply("inverse", inverse), a), e),
        Law.equation(LawId.RIGHT_INVERSE.name(), op.of(a, a.apply("inverse", inverse)), e));
  }

  Law<A> top(A top) {
    Term<A, A> greatest = Term.constant("⊤", top);
    return Law.equation(LawId.TOP_ABSORBS.name(), op.of(a, greatest), greatest);
  }
}
