package io.lawful.algebra.law;

import io.vavr.collection.HashSet;
import io.vavr.collection.Set;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * How a check treats values.
 *
 * @param equality for values of the variables' type
 * @param resultEquality for values of any other type, such as a function's results
 * @param copy applied at every use of a variable or constant, so that an operation may change its
 *     arguments
 * @param declared exceptions that mean "no result here", and discard the case
 */
public record Domain<A>(
    BiPredicate<A, A> equality,
    BiPredicate<@Nullable Object, @Nullable Object> resultEquality,
    UnaryOperator<A> copy,
    Set<Class<? extends RuntimeException>> declared) {
  /** Immutable values compared by {@code equals}, and arrays by their contents. */
  public static <A> Domain<A> plain() {
    return new Domain<>(Objects::deepEquals, Objects::deepEquals, value -> value, HashSet.empty());
  }

  /** This domain with more declared exceptions. */
  public Domain<A> declaring(Set<Class<? extends RuntimeException>> more) {
    return new Domain<>(equality, resultEquality, copy, declared.union(more));
  }

  /** Whether an exception means "no result here". */
  public boolean declares(Throwable thrown) {
    return declared.exists(type -> type.isInstance(thrown));
  }
}
