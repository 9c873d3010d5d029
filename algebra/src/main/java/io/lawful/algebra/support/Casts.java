package io.lawful.algebra.support;

import org.checkerframework.checker.nullness.qual.NonNull;

/**
 * The plan and its columns hold plain objects; the public classes keep the types that they must
 * have.
 */
public final class Casts {
  private Casts() {}

  /** A value, or a function, at the type that the API has already checked. */
  @SuppressWarnings({
    "unchecked",
    "TypeParameterUnusedInFormals"
  }) // Every typed value enters and leaves a plan here.
  public static <T extends @NonNull Object> T uncheckedCast(Object value) {
    return (T) value;
  }
}
