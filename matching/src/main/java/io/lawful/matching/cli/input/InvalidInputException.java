package io.lawful.matching.cli.input;

/** An error in the user's input, with a message for the user. */
public final class InvalidInputException extends RuntimeException {
  public InvalidInputException(String message) {
    super(message);
  }
}
