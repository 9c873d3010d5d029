package io.lawful.algebra;

import io.lawful.algebra.law.Infix;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.LawId;
import io.lawful.algebra.law.Term;
import io.vavr.Function2;
import io.vavr.collection.List;

/** The laws that relate an addition, a multiplication and an order. */
final class SemiringLaws<A> {
  private final Term<A, A> a = Term.variable(0);
  private final Term<A, A> b = Term.variable(1);
  private final Term<A, A> c = Term.variable(2);
  private final PreSemiring<A> structure;
  private final Infix<A, A, A> plus;
  private final Infix<A, A, A> times;

  SemiringLaws(PreSemiring<A> structure) {
    this.structure = structure;
    plus = new Infix<>("⊕", structure::plus);
    times = new Infix<>("⊗", structure::times);
  }

  List<Law<A>> preSemiring() {
    return OperationLaws.asPart("addition", structure.addition(), "⊕", "0")
        .appendAll(OperationLaws.asPart("multiplication", structure.multiplication(), "⊗", "1"))
        .append(
            Law.equation(
                LawId.LEFT_DISTRIBUTIVITY.name(),
                times.of(a, plus.of(b, c)),
                plus.of(times.of(a, b), times.of(a, c))))
        .append(
            Law.equation(
                LawId.RIGHT_DISTRIBUTIVITY.name(),
                times.of(plus.of(a, b), c),
                plus.of(times.of(a, c), times.of(b, c))));
  }

  List<Law<A>> annihilation() {
    return absorbing("annihilation", Term.constant("0", structure.zero()));
  }

  List<Law<A>> strictness(A bottom) {
    return absorbing("strictness", Term.constant("⊥", bottom));
  }

  private List<Law<A>> absorbing(String name, Term<A, A> value) {
    return List.of(
        Law.equation("left " + name, times.of(value, a), value),
        Law.equation("right " + name, times.of(a, value), value));
  }

  Law<A> selectivity(PartialOrder<A> order) {
    Infix<A, A, Boolean> comparable =
        new Infix<>("⊑ or ⊒", (x, y) -> order.lessOrEqual(x, y) || order.lessOrEqual(y, x));
    return Law.fact(LawId.SELECTIVITY.name(), comparable.of(a, b));
  }

  Law<A> stability(int p) {
    Term<A, A> one = Term.constant("1", structure.one());
    // The sum of the powers of a up to p, in Horner's form.
    Term<A, A> sum = one;
    for (int power = 0; power < p; power++) {
      sum = plus.of(one, times.of(a, sum));
    }
    return Law.equation(LawId.ofStability(p).name(), plus.of(one, times.of(a, sum)), sum);
  }

  List<Law<A>> ordered(PartialOrder<A> order, A bottom) {
    Infix<A, A, Boolean> below = new Infix<>("⊑", order::lessOrEqual);
    List<Law<A>> monotone =
        List.of(
            Law.fact(LawId.MONOTONE_ADDITION.name(), below.of(plus.of(a, c), plus.of(b, c))),
            Law.fact(
                LawId.LEFT_MONOTONE_MULTIPLICATION.name(),
                below.of(times.of(a, c), times.of(b, c))),
            Law.fact(
                LawId.RIGHT_MONOTONE_MULTIPLICATION.name(),
                below.of(times.of(c, a), times.of(c, b))));
    return order
        .laws()
        .append(Law.fact(LawId.BOTTOM_IS_LEAST.name(), below.of(Term.constant("⊥", bottom), a)))
        .appendAll(monotone.map(law -> law.given(below.of(a, b))));
  }

  List<Law<A>> distributiveLattice(Semilattice<A> meets) {
    Infix<A, A, A> meet = new Infix<>("⊓", meets::combine);
    return OperationLaws.asPart("meet", meets, "⊓", "⊤")
        .append(Law.equation(LawId.ADDITION_ABSORBS_MEET.name(), plus.of(a, meet.of(a, b)), a))
        .append(Law.equation(LawId.MEET_ABSORBS_ADDITION.name(), meet.of(a, plus.of(a, b)), a))
        .append(
            Law.equation(
                LawId.COMPLETE_DISTRIBUTIVITY.name(),
                plus.of(a, meet.of(b, c)),
                meet.of(plus.of(a, b), plus.of(a, c))));
  }

  List<Law<A>> difference(PartialOrder<A> order, Function2<A, A, A> difference) {
    Infix<A, A, Boolean> below = new Infix<>("⊑", order::lessOrEqual);
    Infix<A, A, A> minus = new Infix<>("⊖", difference);
    return List.of(
        Law.equation(LawId.DIFFERENCE_RESTORES.name(), plus.of(a, minus.of(b, a)), plus.of(a, b)),
        Law.agreement(
            LawId.DIFFERENCE_IS_LEAST.name(),
            below.of(minus.of(b, a), c),
            below.of(b, plus.of(a, c))),
        Law.equation(
            LawId.DIFFERENCE_DROPS_KNOWN.name(),
            minus.of(plus.of(a, b), plus.of(a, c)),
            minus.of(b, plus.of(a, c))));
  }
}
