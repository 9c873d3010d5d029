package io.lawful.laws.checker;

import io.lawful.algebra.Associative;
import io.lawful.algebra.Commutative;
import io.lawful.algebra.Idempotent;
import org.checkerframework.common.basetype.BaseTypeChecker;
import org.checkerframework.common.basetype.BaseTypeVisitor;

/**
 * An annotation processor that allows only an operator known to be {@link Associative}, {@link
 * Commutative} or {@link Idempotent} where one is asked for. {@code Stream.reduce} and its like ask
 * for associativity.
 */
public final class LawChecker extends BaseTypeChecker {
  /** The compiler calls this. */
  public LawChecker() {}

  @Override
  protected BaseTypeVisitor<?> createSourceVisitor() {
    return new Demands(this);
  }
}
