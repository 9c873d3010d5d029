package io.lawful.joins.internal.data;

import io.lawful.algebra.support.Casts;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.lang.invoke.MethodHandles;

/**
 * Copies of a template class, one for each class of user function. The JIT inlines a call, and
 * removes the boxes around it, only where it has seen one or two classes.
 */
final class ClassCopies<T> extends ClassValue<ClassCopies<T>> {
  private static final int MIN_ROW_COUNT = 128;

  private final Class<?> template;
  private final T prototype;

  ClassCopies(T prototype) {
    this(prototype.getClass(), prototype);
  }

  private ClassCopies(Class<?> template, T prototype) {
    this.template = template;
    this.prototype = prototype;
  }

  /** An instance of this copy. */
  T getPrototype() {
    return prototype;
  }

  /** The copy for a function that is about to get this many rows. It can be specialized further. */
  ClassCopies<T> specializeFor(Object function, int rowCount) {
    return rowCount < MIN_ROW_COUNT ? this : get(function.getClass());
  }

  @Override
  protected ClassCopies<T> computeValue(Class<?> functionClass) {
    return new ClassCopies<>(
        template,
        Try.withResources(() ->
                Option.of(template.getResourceAsStream(template.getSimpleName() + ".class")).get())
            .of(classFile ->
                Casts.<T>uncheckedCast(
                    MethodHandles.lookup()
                        .defineHiddenClass(classFile.readAllBytes(), true)
                        .lookupClass()
                        .getDeclaredConstructor()
                        .newInstance()))
            .getOrElse(prototype));
  }
}
