package io.lawful.laws.internal;

import java.util.function.BooleanSupplier;

/** Calls user code outside a trial, where an exception is not a finding. */
final class Attempts {
  private Attempts() {}

  /** Whether the condition returns true. If it throws, the trials of the laws report that. */
  static boolean isTrue(BooleanSupplier condition) {
    try {
      return condition.getAsBoolean();
    } catch (Exception | StackOverflowError | AssertionError | LinkageError _) {
      return false;
    }
  }
}
