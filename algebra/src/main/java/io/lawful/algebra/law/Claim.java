package io.lawful.algebra.law;

import io.lawful.algebra.support.ValueFormatter;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** What a {@link Law} concludes. */
public sealed interface Claim<A> {
  /** The terms that it relates. */
  List<Term<A, ?>> sides();

  /** The claim as text, with each symbol passed through the notation. */
  String show(UnaryOperator<String> notation);

  /** The values of the claim's sides, if they break it. */
  Option<String> violation(List<A> values, Domain<A> domain, UnaryOperator<String> notation);

  /**
   * Claims that each side has the same value as its counterpart in a claim of the same form, or in
   * this one.
   */
  default List<Claim<A>> sameAs(Claim<A> twin) {
    if (this instanceof Equation<A> own && twin instanceof Equation<A> other) {
      return List.of(
          new Equation<>(own.left(), other.left()), new Equation<>(own.right(), other.right()));
    }
    List<Claim<A>> claims = new ArrayList<>();
    for (int side = 0; side < sides().size(); side++) {
      claims.add(new Agreement<>(sides().get(side), twin.sides().get(side)));
    }
    return List.copyOf(claims);
  }

  /** See {@link Law#equation}. */
  record Equation<A>(Term<A, A> left, Term<A, A> right) implements Claim<A> {
    @Override
    public List<Term<A, ?>> sides() {
      return List.of(left, right);
    }

    @Override
    public String show(UnaryOperator<String> notation) {
      return left.show(notation) + " = " + right.show(notation);
    }

    @Override
    public Option<String> violation(
        List<A> values, Domain<A> domain, UnaryOperator<String> notation) {
      A leftValue = left.evaluate(values, domain.copy());
      A rightValue = right.evaluate(values, domain.copy());
      return domain.equality().test(leftValue, rightValue)
          ? Option.none()
          : ValueFormatter.difference(
              left.show(notation), leftValue, right.show(notation), rightValue);
    }
  }

  /** See {@link Law#agreement}. */
  record Agreement<A>(Term<A, ?> left, Term<A, ?> right) implements Claim<A> {
    @Override
    public List<Term<A, ?>> sides() {
      return List.of(left, right);
    }

    @Override
    public String show(UnaryOperator<String> notation) {
      return left.show(notation) + " ≡ " + right.show(notation);
    }

    @Override
    public Option<String> violation(
        List<A> values, Domain<A> domain, UnaryOperator<String> notation) {
      Object leftValue = left.evaluate(values, domain.copy());
      Object rightValue = right.evaluate(values, domain.copy());
      return domain.resultEquality().test(leftValue, rightValue)
          ? Option.none()
          : ValueFormatter.difference(
              left.show(notation), leftValue, right.show(notation), rightValue);
    }
  }

  /** See {@link Law#fact}. */
  record Fact<A>(Term<A, Boolean> condition) implements Claim<A> {
    @Override
    public List<Term<A, ?>> sides() {
      return List.of(condition);
    }

    @Override
    public String show(UnaryOperator<String> notation) {
      return condition.show(notation);
    }

    @Override
    public Option<String> violation(
        List<A> values, Domain<A> domain, UnaryOperator<String> notation) {
      if (condition.evaluate(values, domain.copy())) {
        return Option.none();
      }
      String operands =
          condition instanceof Term.Binary<A, ?, ?, Boolean> relation
              ? ": its sides are "
                  + ValueFormatter.format(relation.left().evaluate(values, domain.copy()))
                  + " and "
                  + ValueFormatter.format(relation.right().evaluate(values, domain.copy()))
              : "";
      return Option.some(show(notation) + " is false" + operands);
    }
  }
}
