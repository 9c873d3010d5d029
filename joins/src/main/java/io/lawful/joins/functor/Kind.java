package io.lawful.joins.functor;

import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A container of As, for code that is generic in the container, which Java cannot say directly.
 *
 * @param <F> names the container
 */
@SuppressWarnings("UnusedTypeParameter") // They are what the instances check.
public final class Kind<F, A> {
  private final Object container;

  private Kind(Object container) {
    this.container = container;
  }

  /** Puts a container under the name F. Only the instance for F should call this. */
  public static <F, A> Kind<F, A> of(Object container) {
    return new Kind<>(container);
  }

  /** The container, which the instance for F knows the type of. */
  public Object container() {
    return container;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Kind<?, ?> kind && container.equals(kind.container);
  }

  @Override
  public int hashCode() {
    return container.hashCode();
  }

  @Override
  public String toString() {
    return container.toString();
  }
}
