package io.lawful.algebra;

import io.lawful.algebra.law.Law;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import java.io.Serializable;

/**
 * Operations on values of one type, with the laws that they claim to obey.
 *
 * @param <A> the type that the laws' variables range over
 */
public interface Structure<A> extends Serializable {
  /** Every law claimed, inherited ones first. */
  List<Law<A>> laws();

  /**
   * The exceptions by which an operation says that it has no result, such as {@link
   * ArithmeticException} on overflow. The laws are claimed wherever both of their sides are
   * defined.
   */
  default Set<Class<? extends RuntimeException>> declaredExceptions() {
    return HashSet.empty();
  }
}
