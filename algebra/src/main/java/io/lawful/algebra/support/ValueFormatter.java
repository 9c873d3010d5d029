package io.lawful.algebra.support;

import io.vavr.control.Option;
import java.util.Arrays;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Values as they appear in reports. */
public final class ValueFormatter {
  private ValueFormatter() {}

  /** Text in quotes, so that an empty string can be seen, and arrays by their contents. */
  public static String format(@Nullable Object value) {
    if (value instanceof CharSequence) {
      return "\"" + value + "\"";
    }
    String bracketed = Arrays.deepToString(new @Nullable Object[] {value});
    return bracketed.substring(1, bracketed.length() - 1);
  }

  /** A finding that two things which should be equal are not. */
  public static Option<String> difference(
      String left, @Nullable Object leftValue, String right, @Nullable Object rightValue) {
    return Option.some(
        left + " is " + format(leftValue) + ", but " + right + " is " + format(rightValue));
  }
}
