package io.lawful.algebra.plan;

import io.lawful.algebra.CommutativeSemigroup;
import io.lawful.algebra.CompleteDistributiveDioid;
import io.lawful.algebra.Group;
import io.lawful.algebra.IdempotentSemigroup;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Pops;
import io.lawful.algebra.PreSemiring;
import io.lawful.algebra.SelectiveDioid;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.StableSemiring;
import io.lawful.algebra.Structure;
import io.lawful.algebra.function.Bilinear;
import io.lawful.algebra.function.Commuting;
import io.lawful.algebra.function.Homomorphism;
import io.lawful.algebra.function.KeyWise;
import io.lawful.algebra.function.Monotone;
import io.lawful.algebra.law.LawId;
import io.vavr.collection.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * A group of laws that some strategy needs.
 *
 * @param claimedBy whether a structure's type claims it
 * @param laws the laws and checks that bear on it
 */
public record Capability(String name, Predicate<Structure<?>> claimedBy, List<LawId> laws) {
  private static final String ADDITION = "addition";
  private static final String MULTIPLICATION = "multiplication";

  public static final Capability ASSOCIATIVITY =
      of(
          "associativity",
          Semigroup.class,
          LawId.ASSOCIATIVITY,
          LawId.CLOSURE,
          LawId.LONG_FOLD,
          LawId.FAST_FORMS);
  public static final Capability COMMUTATIVITY =
      of("commutativity", CommutativeSemigroup.class, LawId.COMMUTATIVITY);
  public static final Capability IDEMPOTENCE =
      of("idempotence", IdempotentSemigroup.class, LawId.IDEMPOTENCE);
  public static final Capability IDENTITY =
      of("an identity", Monoid.class, LawId.LEFT_IDENTITY, LawId.RIGHT_IDENTITY);
  public static final Capability INVERSES =
      of(
          "inverses",
          Group.class,
          LawId.LEFT_INVERSE,
          LawId.RIGHT_INVERSE,
          LawId.INVERSE_CLOSURE,
          LawId.LEFT_IDENTITY,
          LawId.RIGHT_IDENTITY);
  public static final Capability TOP =
      new Capability(
          "a top",
          structure -> structure instanceof Semilattice<?> lattice && lattice.top().isDefined(),
          List.of(LawId.TOP_ABSORBS));
  public static final Capability GROWTH =
      new Capability(
          "totals that only grow",
          structure ->
              structure instanceof Semilattice<?>
                  || (structure instanceof Pops<?> pops
                      && Objects.equals(pops.bottom(), pops.zero())),
          List.of(
              LawId.ASSOCIATIVITY,
              LawId.COMMUTATIVITY,
              LawId.IDEMPOTENCE,
              LawId.MONOTONE_ADDITION,
              LawId.BOTTOM_IS_LEAST));
  public static final Capability MONOTONE_FUNCTION =
      of("monotonicity", Monotone.class, LawId.MONOTONICITY);
  public static final Capability KEY_WISE = of("key-wise", KeyWise.class, LawId.KEY_WISE);
  public static final Capability LINEARITY =
      of("linearity", Homomorphism.class, LawId.HOMOMORPHISM, LawId.CLOSURE);
  public static final Capability BILINEARITY =
      of("bilinearity", Bilinear.class, LawId.LEFT_LINEARITY, LawId.RIGHT_LINEARITY);
  public static final Capability COMMUTING =
      of("commuting", Commuting.class, LawId.COMMUTING, LawId.CLOSURE);
  public static final Capability DISTRIBUTIVITY =
      of(
          "distributivity",
          PreSemiring.class,
          LawId.CLOSURE,
          LawId.LEFT_DISTRIBUTIVITY,
          LawId.RIGHT_DISTRIBUTIVITY,
          LawId.ASSOCIATIVITY.within(ADDITION),
          LawId.COMMUTATIVITY.within(ADDITION));
  public static final Capability MONOTONICITY =
      of(
          "monotonicity",
          Pops.class,
          LawId.CLOSURE,
          LawId.MONOTONE_ADDITION,
          LawId.LEFT_MONOTONE_MULTIPLICATION,
          LawId.RIGHT_MONOTONE_MULTIPLICATION,
          LawId.BOTTOM_IS_LEAST,
          LawId.REFLEXIVITY,
          LawId.ANTISYMMETRY,
          LawId.TRANSITIVITY,
          LawId.LEFT_IDENTITY.within(ADDITION),
          LawId.RIGHT_IDENTITY.within(ADDITION));
  public static final Capability DIFFERENCE =
      of(
          "the difference ⊖ of a complete distributive dioid",
          CompleteDistributiveDioid.class,
          LawId.DIFFERENCE_RESTORES,
          LawId.DIFFERENCE_IS_LEAST,
          LawId.DIFFERENCE_DROPS_KNOWN,
          LawId.DIFFERENCE_CLOSURE,
          LawId.ofPart("meet"),
          LawId.ADDITION_ABSORBS_MEET,
          LawId.MEET_ABSORBS_ADDITION,
          LawId.COMPLETE_DISTRIBUTIVITY,
          LawId.LEFT_ANNIHILATION,
          LawId.RIGHT_ANNIHILATION,
          LawId.ofPart(ADDITION));
  public static final Capability SELECTIVITY =
      of("selectivity", SelectiveDioid.class, LawId.SELECTIVITY);
  public static final Capability ZERO_STABILITY =
      new Capability(
          "0-stability",
          structure -> structure instanceof StableSemiring<?> stable && stable.stability() == 0,
          List.of(
              LawId.ofStability(0),
              LawId.LEFT_IDENTITY.within(MULTIPLICATION),
              LawId.RIGHT_IDENTITY.within(MULTIPLICATION)));

  static final List<Capability> BUILT_IN =
      List.of(
          ASSOCIATIVITY,
          COMMUTATIVITY,
          IDEMPOTENCE,
          IDENTITY,
          INVERSES,
          TOP,
          GROWTH,
          MONOTONE_FUNCTION,
          KEY_WISE,
          LINEARITY,
          BILINEARITY,
          COMMUTING,
          DISTRIBUTIVITY,
          MONOTONICITY,
          DIFFERENCE,
          SELECTIVITY,
          ZERO_STABILITY);

  /** The capability that every structure of a type claims. */
  public static Capability of(String name, Class<?> type, LawId... laws) {
    return new Capability(name, type::isInstance, List.of(laws));
  }

  @Override
  public String toString() {
    return name;
  }
}
