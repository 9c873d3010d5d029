package io.lawful.algebra.instances;

/** A truth value that may be unknown. The constants are in order of truth. */
public enum Kleene {
  /** Known to be false. */
  FALSE,
  /** Not known yet. */
  UNKNOWN,
  /** Known to be true. */
  TRUE;

  /** Negation, which is monotone in the order of knowledge. */
  public Kleene not() {
    return switch (this) {
      case FALSE -> TRUE;
      case UNKNOWN -> UNKNOWN;
      case TRUE -> FALSE;
    };
  }
}
