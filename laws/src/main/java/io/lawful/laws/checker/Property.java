package io.lawful.laws.checker;

import io.lawful.algebra.Associative;
import io.lawful.algebra.Commutative;
import io.lawful.algebra.CommutativeSemigroup;
import io.lawful.algebra.Idempotent;
import io.lawful.algebra.IdempotentSemigroup;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Semilattice;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Set;

/** A law that a type can carry. */
enum Property {
  ASSOCIATIVE(Associative.class, KnownAssociative.class, MaybeAssociative.class, Semigroup.class),
  COMMUTATIVE(
      Commutative.class,
      KnownCommutative.class,
      MaybeCommutative.class,
      CommutativeSemigroup.class),
  IDEMPOTENT(
      Idempotent.class, KnownIdempotent.class, MaybeIdempotent.class, IdempotentSemigroup.class);

  private static final Set<Property> SEMILATTICE = Set.of(values());
  private static final Set<Property> ANY_ORDER = Set.of(ASSOCIATIVE, COMMUTATIVE);

  final Class<? extends Annotation> written;
  final Class<? extends Annotation> known;
  final Class<? extends Annotation> unknown;
  final Class<?> structure;

  Property(
      Class<? extends Annotation> written,
      Class<? extends Annotation> known,
      Class<? extends Annotation> unknown,
      Class<?> structure) {
    this.written = written;
    this.known = known;
    this.unknown = unknown;
    this.structure = structure;
  }

  /**
   * The laws of a JDK method such as {@code java.lang.Long.sum(long,long)}. Those named exact obey
   * them unless they throw.
   */
  static Set<Property> ofJdk(String method) {
    if (method.matches(
            "java\\.lang\\.(Math|StrictMath|Integer|Long)\\.(min|max)\\((int,int|long,long)\\)")
        || method.matches("java\\.lang\\.Boolean\\.logical(And|Or)\\(.*")
        || method.matches("java\\.math\\.BigInteger\\.(min|max|and|or)\\(.*")) {
      return SEMILATTICE;
    }
    if (method.matches(
            "java\\.lang\\.(Math|StrictMath|Integer|Long)\\.(sum|addExact|multiplyExact)\\((int,int|long,long)\\)")
        || method.matches("java\\.lang\\.Boolean\\.logicalXor\\(.*")
        || method.matches("java\\.math\\.Big(Integer|Decimal)\\.(add|multiply|xor)\\([^,]*\\)")) {
      return ANY_ORDER;
    }
    return method.matches("java\\.(lang\\.String\\.concat|math\\.BigDecimal\\.(min|max))\\(.*")
        ? Set.of(ASSOCIATIVE)
        : Set.of();
  }

  /** The structure whose factory claims all of some laws. */
  static String claiming(List<Property> laws) {
    return (laws.contains(COMMUTATIVE) && laws.contains(IDEMPOTENT)
            ? Semilattice.class
            : laws.get(laws.size() - 1).structure)
        .getSimpleName();
  }
}
