package io.lawful.matching.cli.input;

import io.lawful.matching.Row;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/**
 * Numbers as spreadsheets write them. An error's message continues the sentence "the preference …".
 */
final class NumberParser {
  private static final int MAX_CHARS = 400;
  private static final int DOUBLE_DIGITS = 17;
  private static final Pattern MAYBE_THOUSANDS =
      Pattern.compile("[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}");

  private NumberParser() {}

  static double parsePreference(String text, char separator) {

    BigDecimal exact = parseDecimal(text, separator);
    double pref = exact.doubleValue();
    if (exact.precision() > DOUBLE_DIGITS
        || Math.abs(pref) >= Row.PREF_LIMIT
        || (exact.signum() != 0 && Math.abs(pref) < Double.MIN_NORMAL)) {
      throw createError(
          text, "cannot be kept exactly; use at most 17 digits, and stay below 9007199254740992");
    }
    return pref;
  }

  /** A capacity beyond any int is as good as the largest. */
  static int parseCapacity(String text, char separator) {
    if (text.length() == 1 && Character.isDigit(text.charAt(0))) {
      return Character.digit(text.charAt(0), 10);
    }

    BigDecimal exact = parseDecimal(text, separator);
    if (exact.signum() < 0 || exact.scale() > 0) {
      throw createError(
          text,
          (exact.signum() < 0 ? "is negative" : "is fractional")
              + "; use a whole number of 0 or more");
    }
    return (int) exact.doubleValue();
  }

  /** Whether a text has the form of a number, so that its column may hold numbers. */
  static boolean looksNumeric(String text) {
    boolean hasDigit = false;
    for (int index = 0; index < text.length(); index++) {
      char character = text.charAt(index);
      hasDigit |= character >= '0' && character <= '9';
      if ("0123456789.,+-\u2212eE% ".indexOf(character) < 0) {
        return false;
      }
    }
    return hasDigit;
  }

  private static BigDecimal parseDecimal(String text, char separator) {
    if (text.isEmpty()) {
      throw new InvalidInputException("is missing");
    }
    // Semicolons suggest a language in which a point may group thousands; a comma may do so
    // anywhere.
    if ((separator == ';' || text.contains(",")) && MAYBE_THOUSANDS.matcher(text).matches()) {
      throw createError(
          text,
          "could have decimals or thousands; drop the mark if it groups thousands, or else add a 0 at the end");
    }
    if (text.length() > MAX_CHARS) {
      throw createError(text, "is too long to be a number");
    }
    try {
      return new BigDecimal(text.replace(',', '.').replace('\u2212', '-')).stripTrailingZeros();
    } catch (NumberFormatException | ArithmeticException notANumber) {
      throw createError(text, "is not a number");
    }
  }

  private static InvalidInputException createError(String text, String cause) {
    return new InvalidInputException(ParticipantNames.quote(text) + " " + cause);
  }
}
