package io.lawful.matching;

/**
 * A choice rule was caught breaking path independence, so a stable matching may not exist. The
 * message shows how.
 */
public final class UnlawfulRuleException extends IllegalArgumentException {
  /** With the counterexample. */
  public UnlawfulRuleException(String message) {
    super(message);
  }
}
