package io.lawful.joins.internal.data;

import io.vavr.Function1;
import io.vavr.Function2;
import java.util.Arrays;

/** Names the operator in an exception that it throws. */
public final class OperatorErrors {
  private OperatorErrors() {}

  private static final class OperatorContext extends RuntimeException {
    OperatorContext(String operator) {
      super("in " + operator, null, false, false);
    }
  }

  /**
   * Returns the exception to throw. A user's exception stays the same object, and names the
   * operator in a suppressed one. Only the innermost operator is named.
   */
  public static RuntimeException annotate(RuntimeException failure, String operator) {
    if (Arrays.stream(failure.getSuppressed()).anyMatch(OperatorContext.class::isInstance)) {
      return failure;
    }
    StackTraceElement[] stack = failure.getStackTrace();
    RuntimeException annotated = failure;
    if (stack.length > 0 && stack[0].getClassName().startsWith("io.lawful.joins.internal.")) {
      String message = failure.getMessage() + " (in " + operator + ")";
      annotated =
          failure.getClass() == IllegalArgumentException.class
              ? new IllegalArgumentException(message)
              : failure.getClass() == IllegalStateException.class
                  ? new IllegalStateException(message)
                  : failure;
      annotated.setStackTrace(stack);
    }
    annotated.addSuppressed(new OperatorContext(operator));
    return annotated;
  }

  public static <A, R> Function1<A, R> wrap(Function1<A, R> function, String operator) {
    return argument -> {
      try {
        return function.apply(argument);
      } catch (RuntimeException failure) {
        throw annotate(failure, operator);
      }
    };
  }

  public static <A, B, R> Function2<A, B, R> wrap(Function2<A, B, R> function, String operator) {
    return (first, second) -> {
      try {
        return function.apply(first, second);
      } catch (RuntimeException failure) {
        throw annotate(failure, operator);
      }
    };
  }
}
