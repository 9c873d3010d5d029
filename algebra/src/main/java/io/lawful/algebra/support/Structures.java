package io.lawful.algebra.support;

import io.lawful.algebra.Operation;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.internal.Parts;
import io.vavr.Function1;
import io.vavr.control.Option;

/** What other modules need to know about the classes that the structures' factories build. */
public final class Structures {
  private Structures() {}

  /** Whether an operation claims the laws of its type. A bare lambda does not. */
  public static boolean claimsLaws(Semigroup<?> semigroup) {
    return Parts.claimsLaws(semigroup);
  }

  /** Whether a class is one of those, whose fields do not change once the structure is built. */
  public static boolean isFactoryClass(Class<?> type) {
    return type.getPackageName().equals(Parts.class.getPackageName());
  }

  /** The strongest structure that has these laws. */
  public static <A> Semigroup<A> createStrongest(
      Operation<A> operation,
      boolean commutative,
      boolean idempotent,
      Option<A> identity,
      Option<Function1<A, A>> inverse,
      Iterable<Class<? extends RuntimeException>> declaredExceptions) {
    Parts<A> parts =
        new Parts<>(operation)
            .commutative(commutative)
            .idempotent(idempotent)
            .throwing(declaredExceptions);
    identity.forEach(parts::identity);
    inverse.forEach(parts::inverse);
    return parts.build();
  }
}
