package io.lawful.algebra.law;

import io.vavr.Function1;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/**
 * One side of a law: a variable, a constant, or a function applied to terms.
 *
 * @param <A> the type of the variables
 * @param <T> the type of the term's value
 */
public sealed interface Term<A, T> {
  /** The variable at this position, written a, b, c and so on. */
  static <A> Term<A, A> variable(int index) {
    return new Variable<>(index);
  }

  /** A fixed value of the variables' type, written as the symbol. */
  static <A> Term<A, A> constant(String symbol, A value) {
    return new Constant<>(symbol, value);
  }

  /** A fixed value of another type, written as the symbol. */
  static <A, T> Term<A, T> literal(String symbol, T value) {
    return new Literal<>(symbol, value);
  }

  /**
   * A function of this term, written {@code symbol(term)}. See {@link Infix} for functions of two
   * terms.
   */
  default <U> Term<A, U> apply(String symbol, Function1<T, U> function) {
    return new Unary<>(symbol, function, this);
  }

  /**
   * The term's value when its variables have these values, each use of a variable or constant being
   * copied.
   */
  T evaluate(List<A> variables, UnaryOperator<A> copy);

  /** How many variables {@link #evaluate} needs. */
  default int arity() {
    return 0;
  }

  /** The term as text, with each symbol passed through the notation. */
  String show(UnaryOperator<String> notation);

  /** See {@link Term#variable}. */
  record Variable<A>(int index) implements Term<A, A> {
    /** Checks that the variable has a letter. */
    public Variable {
      Objects.checkIndex(index, 26);
    }

    @Override
    public A evaluate(List<A> variables, UnaryOperator<A> copy) {
      return copy.apply(variables.get(index));
    }

    @Override
    public int arity() {
      return index + 1;
    }

    @Override
    public String show(UnaryOperator<String> notation) {
      return Character.toString('a' + index);
    }
  }

  /** See {@link Term#constant}. */
  record Constant<A>(String symbol, A value) implements Term<A, A> {
    @Override
    public A evaluate(List<A> variables, UnaryOperator<A> copy) {
      return copy.apply(value);
    }

    @Override
    public String show(UnaryOperator<String> notation) {
      return notation.apply(symbol);
    }
  }

  /** See {@link Term#literal}. */
  record Literal<A, T>(String symbol, T value) implements Term<A, T> {
    @Override
    public T evaluate(List<A> variables, UnaryOperator<A> copy) {
      return value;
    }

    @Override
    public String show(UnaryOperator<String> notation) {
      return notation.apply(symbol);
    }
  }

  /** See {@link Term#apply}. */
  record Unary<A, X, T>(String symbol, Function1<X, T> function, Term<A, X> argument)
      implements Term<A, T> {
    @Override
    public T evaluate(List<A> variables, UnaryOperator<A> copy) {
      return function.apply(argument.evaluate(variables, copy));
    }

    @Override
    public int arity() {
      return argument.arity();
    }

    @Override
    public String show(UnaryOperator<String> notation) {
      return notation.apply(symbol) + "(" + argument.show(notation) + ")";
    }
  }

  /** See {@link Infix#of}. */
  record Binary<A, X, Y, T>(Infix<X, Y, T> operator, Term<A, X> left, Term<A, Y> right)
      implements Term<A, T> {
    @Override
    public T evaluate(List<A> variables, UnaryOperator<A> copy) {
      return operator
          .function()
          .apply(left.evaluate(variables, copy), right.evaluate(variables, copy));
    }

    @Override
    public int arity() {
      return Math.max(left.arity(), right.arity());
    }

    @Override
    public String show(UnaryOperator<String> notation) {
      return operand(left, notation)
          + " "
          + notation.apply(operator.symbol())
          + " "
          + operand(right, notation);
    }

    private static String operand(Term<?, ?> term, UnaryOperator<String> notation) {
      return term instanceof Binary<?, ?, ?, ?>
          ? "(" + term.show(notation) + ")"
          : term.show(notation);
    }
  }
}
