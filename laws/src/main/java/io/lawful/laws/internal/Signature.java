package io.lawful.laws.internal;

import io.lawful.algebra.CompleteDistributiveDioid;
import io.lawful.algebra.Group;
import io.lawful.algebra.Lattice;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.PreSemiring;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Structure;
import io.lawful.algebra.function.Bilinear;
import io.lawful.algebra.function.Commuting;
import io.lawful.algebra.function.Homomorphism;
import io.lawful.algebra.law.Infix;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.Term;
import io.vavr.Tuple;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiPredicate;

/**
 * The constants and operations of a structure. A program can pass any constant, or any result of an
 * operation, back to the structure, so the laws must hold for those values too.
 */
final class Signature {
  private Signature() {}

  /** A structure's semigroups, by the prefix of their laws' names. */
  static <A> Map<String, Semigroup<A>> getSemigroups(Structure<A> structure) {
    Map<String, Semigroup<A>> parts = new LinkedHashMap<>();
    if (structure instanceof Semigroup<A> semigroup) {
      parts.put("", semigroup);
    }
    if (structure instanceof Lattice<A> lattice) {
      parts.put("join: ", lattice.joins());
      parts.put("meet: ", lattice.meets());
    }
    if (structure instanceof PreSemiring<A> semiring) {
      parts.put("addition: ", semiring.addition());
      parts.put("multiplication: ", semiring.multiplication());
    }
    if (structure instanceof CompleteDistributiveDioid<A> dioid) {
      parts.put("meet: ", dioid.meets());
    }
    return parts;
  }

  /** Each operation that returns an {@code A}, applied to variables, by its closure law's name. */
  static <A> Map<String, Term<A, A>> getOperations(Structure<A> structure) {
    Term<A, A> a = Term.variable(0);
    Term<A, A> b = Term.variable(1);
    Map<String, Term<A, A>> operations = new LinkedHashMap<>();
    getSemigroups(structure)
        .forEach((prefix, semigroup) -> {
          operations.put(prefix + "closure", new Infix<A, A, A>("·", semigroup::combine).of(a, b));
          if (semigroup instanceof Group<A> group) {
            operations.put(prefix + "inverse closure", a.apply("inverse", group::inverse));
          }
        });
    if (structure instanceof CompleteDistributiveDioid<A> dioid) {
      operations.put("difference closure", new Infix<A, A, A>("⊖", dioid::minus).of(a, b));
    }
    if (structure instanceof Homomorphism<A, ?> homomorphism) {
      operations.put("closure", new Infix<A, A, A>("·", homomorphism.from()::combine).of(a, b));
    }
    if (structure instanceof Commuting<A> commuting) {
      operations.put("f: closure", a.apply("f", commuting.f()));
      operations.put("g: closure", a.apply("g", commuting.g()));
    }
    return operations;
  }

  /** The identities, ⊥, ⊤ and any other constant that a structure's laws mention. */
  static <A> List<A> getConstants(Structure<A> structure) {
    List<A> constants = structure.laws().flatMap(Signature::getConstants);
    if (structure instanceof Homomorphism<A, ?> homomorphism) {
      constants = constants.appendAll(getConstants(homomorphism.from()));
    }
    if (structure instanceof Bilinear<?, ?, ?> bilinear
        && bilinear.left() instanceof Monoid<?> left
        && bilinear.right() instanceof Monoid<?> right) {
      @SuppressWarnings("unchecked") // The variables of a Bilinear are pairs of its arguments.
      A identities = (A) Tuple.of(left.identity(), right.identity());
      constants = constants.append(identities);
    }
    return constants.distinct();
  }

  static <A> List<A> getConstants(Law<A> law) {
    return List.<Term<A, ?>>ofAll(law.claim().sides())
        .appendAll(law.premises())
        .flatMap(term -> getConstants(term));
  }

  @SuppressWarnings("unchecked") // A Constant has the type of the variables.
  private static <A> List<A> getConstants(Term<A, ?> term) {
    return switch (term) {
      case Term.Constant<?> constant -> List.of((A) constant.value());
      case Term.Unary<A, ?, ?> unary -> getConstants(unary.argument());
      case Term.Binary<A, ?, ?, ?> binary ->
          getConstants(binary.left()).appendAll(getConstants(binary.right()));
      case Term.Variable<?> _, Term.Literal<A, ?> _ -> List.empty();
    };
  }

  /** The values, followed by each constant that equals none of them. */
  static <A> java.util.List<A> appendConstants(
      java.util.List<A> values, List<A> constants, BiPredicate<A, A> equality) {
    java.util.List<A> inputs = new ArrayList<>(values);
    for (A constant : constants) {
      if (inputs.stream()
          .noneMatch(value -> Attempts.isTrue(() -> equality.test(value, constant)))) {
        inputs.add(constant);
      }
    }
    return inputs;
  }
}
