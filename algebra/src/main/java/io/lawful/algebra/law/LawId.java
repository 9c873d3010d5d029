package io.lawful.algebra.law;

/**
 * Identifies a law or a check. Laws are named by these constants, and capabilities require them.
 *
 * @param part the part of a larger structure that it is about, such as {@code addition}; or empty
 */
public record LawId(String part, String name) {
  public static final LawId ASSOCIATIVITY = of("associativity");
  public static final LawId COMMUTATIVITY = of("commutativity");
  public static final LawId IDEMPOTENCE = of("idempotence");
  public static final LawId LEFT_IDENTITY = of("left identity");
  public static final LawId RIGHT_IDENTITY = of("right identity");
  public static final LawId LEFT_INVERSE = of("left inverse");
  public static final LawId RIGHT_INVERSE = of("right inverse");
  public static final LawId TOP_ABSORBS = of("top absorbs");
  public static final LawId REFLEXIVITY = of("reflexivity");
  public static final LawId ANTISYMMETRY = of("antisymmetry");
  public static final LawId TRANSITIVITY = of("transitivity");
  public static final LawId BOTTOM_IS_LEAST = of("bottom is least");
  public static final LawId MONOTONE_ADDITION = of("addition is monotone");
  public static final LawId LEFT_MONOTONE_MULTIPLICATION =
      of("multiplication is monotone on the left");
  public static final LawId RIGHT_MONOTONE_MULTIPLICATION =
      of("multiplication is monotone on the right");
  public static final LawId LEFT_DISTRIBUTIVITY = of("left distributivity");
  public static final LawId RIGHT_DISTRIBUTIVITY = of("right distributivity");
  public static final LawId LEFT_ANNIHILATION = of("left annihilation");
  public static final LawId RIGHT_ANNIHILATION = of("right annihilation");
  public static final LawId SELECTIVITY = of("selectivity");
  public static final LawId ADDITION_ABSORBS_MEET = of("addition absorbs meet");
  public static final LawId MEET_ABSORBS_ADDITION = of("meet absorbs addition");
  public static final LawId COMPLETE_DISTRIBUTIVITY =
      of("complete distributivity (finite subsets only)");
  public static final LawId DIFFERENCE_RESTORES = of("difference restores");
  public static final LawId DIFFERENCE_IS_LEAST = of("difference is least");
  public static final LawId DIFFERENCE_DROPS_KNOWN = of("difference drops what is known");
  public static final LawId MONOTONICITY = of("monotonicity");
  public static final LawId KEY_WISE = of("key-wise");
  public static final LawId HOMOMORPHISM = of("homomorphism");
  public static final LawId IDENTITY_IS_KEPT = of("identity is kept");
  public static final LawId LEFT_LINEARITY = of("linear on the left");
  public static final LawId RIGHT_LINEARITY = of("linear on the right");
  public static final LawId COMMUTING = of("commuting");
  public static final LawId CLOSURE = of("closure");
  public static final LawId INVERSE_CLOSURE = of("inverse closure");
  public static final LawId DIFFERENCE_CLOSURE = of("difference closure");
  public static final LawId LONG_FOLD = of("long fold");
  public static final LawId FAST_FORMS = of("fast forms");
  public static final LawId ARGUMENTS_UNCHANGED = of("arguments unchanged");
  public static final LawId DETERMINISM = of("determinism");

  private static final String SEPARATOR = ": ";

  /** The id of a law of any part. */
  public static LawId of(String name) {
    return new LawId("", name);
  }

  /** The id that stands for every law of a part. */
  public static LawId ofPart(String part) {
    return new LawId(part, "");
  }

  /** The law that the sum of a value's powers stops growing at power {@code p}. */
  public static LawId ofStability(int p) {
    return of(p + "-stability");
  }

  /** The id of the check with this name in a report. */
  public static LawId parse(String checkName) {
    int separator = checkName.lastIndexOf(SEPARATOR);
    return separator < 0
        ? of(checkName)
        : new LawId(
            checkName.substring(0, separator), checkName.substring(separator + SEPARATOR.length()));
  }

  /** This law of one part. */
  public LawId within(String otherPart) {
    return new LawId(otherPart, name);
  }

  /** Whether this id, in which an empty part or name stands for any, includes another. */
  public boolean includes(LawId other) {
    return (part.isEmpty() || part.equals(other.part))
        && (name.isEmpty() || name.equals(other.name));
  }

  @Override
  public String toString() {
    return part.isEmpty() ? name : part + SEPARATOR + name;
  }
}
