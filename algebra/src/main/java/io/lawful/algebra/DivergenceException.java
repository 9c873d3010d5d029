package io.lawful.algebra;

/** An iteration was still changing when it reached its limit on rounds. */
public final class DivergenceException extends RuntimeException {
  /** With a message that names what was still changing. */
  public DivergenceException(String message) {
    super(message);
  }
}
