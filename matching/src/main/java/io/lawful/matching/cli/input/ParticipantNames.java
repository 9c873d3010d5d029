package io.lawful.matching.cli.input;

import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** How the command orders, normalizes, shows and escapes participants' names. */
public final class ParticipantNames {
  /**
   * By code point. {@link String#compareTo} goes by UTF-16 unit, which puts emoji before some
   * letters.
   */
  public static final Comparator<String> ORDER =
      (a, b) -> {
        int common = Math.min(a.length(), b.length());
        for (int i = 0; i < common; i++) {
          if (a.charAt(i) != b.charAt(i)) {
            return a.codePointAt(i) - b.codePointAt(i);
          }
        }
        return a.length() - b.length();
      };

  private static final Set<String> ERROR_VALUES =
      Set.of("#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NULL!", "#NUM!", "#SPILL!");

  private ParticipantNames() {}

  /**
   * A name as written to a spreadsheet, where a leading apostrophe keeps a formula from running.
   */
  public static String escapeFormula(String name) {
    return looksLikeFormula(name) ? "'" + name : name;
  }

  /** Undoes {@link #escapeFormula}. */
  static String unescapeFormula(String written) {
    return written.startsWith("'") && looksLikeFormula(written) ? written.substring(1) : written;
  }

  /** Looks past apostrophes, so that =a and '=a stay different names when escaped. */
  private static boolean looksLikeFormula(String name) {
    int first = 0;
    while (first < name.length() && name.charAt(first) == '\'') {
      first++;
    }
    return first < name.length() && "=+-@".indexOf(name.charAt(first)) >= 0;
  }

  /** One spelling of accents and line breaks, and 3 for an id that a spreadsheet saved as 3.0. */
  public static String normalize(String text) {
    // Most names are printable ASCII, and loading the normalizer takes long.
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) < ' ' || text.charAt(at) > '~') {
        return removeZeroDecimals(
            Normalizer.normalize(text.replace("\r\n", "\n"), Normalizer.Form.NFC));
      }
    }
    return removeZeroDecimals(text);
  }

  static String removeZeroDecimals(String text) {
    if (text.length() < 3 || text.charAt(text.length() - 1) != '0') {
      return text;
    }
    int mark = text.length() - (text.charAt(text.length() - 2) == '0' ? 3 : 2);
    boolean suspect = mark > 0 && (text.charAt(mark) == '.' || text.charAt(mark) == ',');
    return suspect && text.substring(0, mark).matches("-?[0-9]+") ? text.substring(0, mark) : text;
  }

  static String requireValid(String name) {
    if (name.isEmpty()) {
      throw new InvalidInputException("the name is empty");
    }
    if (name.indexOf('\uFFFD') >= 0 || name.indexOf('\0') >= 0) {
      throw new InvalidInputException(
          quote(name)
              + " has bytes that are not UTF-8; save the file as CSV UTF-8, or name its encoding, as in --encoding windows-1252");
    }
    if (name.charAt(0) == '#'
        && (name.equals(WorkbookSource.MISSING_VALUE) || ERROR_VALUES.contains(name))) {
      throw new InvalidInputException(
          quote(name)
              + " is a spreadsheet's error value; correct or recalculate the formula, and save the file again");
    }
    return name;
  }

  /** Whether a cell stands for a blank, provided that nobody has this name. */
  static boolean isPlaceholder(String text) {
    return switch (text.length()) {
      case 1 -> "-\u2013\u2014".contains(text);
      case 3, 4 -> text.equalsIgnoreCase("n/a") || text.equalsIgnoreCase("none");
      default -> false;
    };
  }

  /** A name without its differences in case, kind and number of spaces, and leading zeros. */
  static String fold(String name) {
    String lowerCase = name.toLowerCase(Locale.ROOT);
    StringBuilder folded = null;
    char previous = ' ';
    for (int index = 0; index < lowerCase.length(); index++) {
      char character = lowerCase.charAt(index);
      boolean isSpace = character <= ' ' || (character >= 0xA0 && Character.isSpaceChar(character));
      boolean isDropped =
          isSpace
              ? previous == ' '
              : character == '\u200B'
                  || (character == '0'
                      && !isDigit(previous)
                      && previous != '.'
                      && previous != ','
                      && index + 1 < lowerCase.length()
                      && isDigit(lowerCase.charAt(index + 1)));
      if (folded == null && (isDropped || (isSpace && character != ' '))) {
        folded = new StringBuilder(lowerCase.length()).append(lowerCase, 0, index);
      }
      if (!isDropped) {
        previous = isSpace ? ' ' : character;
        if (folded != null) {
          folded.append(previous);
        }
      }
    }
    return folded == null ? lowerCase : folded.toString();
  }

  private static boolean isDigit(char character) {
    return character >= '0' && character <= '9';
  }

  static String quoteAll(Collection<String> texts) {
    return texts.stream().map(ParticipantNames::quote).collect(Collectors.joining(", "));
  }

  /** The end of a message about a name that is not among some others. */
  public static String describeNearest(String name, Collection<String> others) {
    return others.stream()
        .filter(other -> !other.isEmpty())
        .map(other ->
            Tuple.of(
                LevenshteinDistance.getDefaultInstance().apply(abbreviate(name), abbreviate(other)),
                other))
        .min(Tuple2.comparator(Comparator.<Integer>naturalOrder(), ORDER))
        .map(nearest -> "; the nearest listed name is " + quote(nearest._2()))
        .orElse("; nobody is listed");
  }

  /** Text for a message. */
  public static String quote(String text) {
    return "\"" + abbreviate(text).replaceAll("\\p{Cc}", "?") + "\"";
  }

  private static String abbreviate(String text) {
    return text.length() <= 100 ? text : text.substring(0, 100) + "...";
  }
}
