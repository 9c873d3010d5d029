package io.lawful.matching.cli.input;

import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The words that column titles are made of, and the titles of numbered choices. */
final class Titles {
  /** Nouns for a participant. */
  static final Set<String> NOUNS =
      Set.of(
          "student",
          "pupil",
          "applicant",
          "candidate",
          "participant",
          "person",
          "member",
          "mentee",
          "mentor",
          "intern",
          "resident",
          "doctor",
          "proposer",
          "receiver",
          "course",
          "elective",
          "module",
          "seminar",
          "workshop",
          "project",
          "topic",
          "program",
          "programme",
          "team",
          "school",
          "hospital",
          "company",
          "supervisor",
          "lecturer");

  private static final Set<String> CHOICE_WORDS =
      Set.of(
          "choice",
          "choices",
          "preference",
          "preferences",
          "pref",
          "preferred",
          "option",
          "wish",
          "wishes",
          "pick",
          "rank",
          "ranked",
          "priority");
  private static final Set<String> FILLER_WORDS =
      Set.of(
          "what",
          "which",
          "is",
          "your",
          "my",
          "the",
          "a",
          "of",
          "for",
          "please",
          "select",
          "choose",
          "enter",
          "no",
          "nr",
          "number",
          "name",
          "id",
          "code",
          "optional",
          "required");
  private static final Set<String> POSSIBLE_CHOICE_WORDS =
      Set.of("top", "backup", "alternative", "alternate", "fallback", "favourite", "favorite");
  private static final List<String> ORDINALS =
      List.of(
          "first",
          "second",
          "third",
          "fourth",
          "fifth",
          "sixth",
          "seventh",
          "eighth",
          "ninth",
          "tenth",
          "eleventh",
          "twelfth",
          "thirteenth",
          "fourteenth",
          "fifteenth",
          "sixteenth",
          "seventeenth",
          "eighteenth",
          "nineteenth",
          "twentieth");
  private static final List<String> CARDINALS =
      List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
  private static final Set<String> ORDINAL_SUFFIXES = Set.of("st", "nd", "rd", "th");

  private Titles() {}

  /**
   * A title such as {@code Choice 3} or {@code First preference}.
   *
   * @param explicit false for a title that could be a name or other data, such as {@code 3} or
   *     {@code Project 3}
   */
  record ChoiceTitle(int number, boolean explicit) {}

  /** A form grid's title, {@code Question [Item]}. */
  record GridTitle(String question, String item) {}

  /** The runs of letters and of digits, in lower case. */
  static List<String> splitWords(String title) {
    String text = title.toLowerCase(Locale.ROOT);
    List<String> words = new ArrayList<>();
    for (int start = 0, end = 1; start < text.length(); end++) {
      if (end == text.length()
          || !Character.isLetterOrDigit(text.charAt(start))
          || !Character.isLetterOrDigit(text.charAt(end))
          || Character.isDigit(text.charAt(start)) != Character.isDigit(text.charAt(end))) {
        if (Character.isLetterOrDigit(text.charAt(start))) {
          words.add(text.substring(start, end));
        }
        start = end;
      }
    }
    return words;
  }

  /** Whether a cell has the title that the user typed, whatever its case and spacing. */
  static boolean matches(String cell, String typedTitle) {
    return ParticipantNames.fold(cell)
        .equals(ParticipantNames.fold(ParticipantNames.normalize(typedTitle.strip())));
  }

  static Option<GridTitle> parseGrid(String title) {
    int open = title.indexOf('[');
    return Option.when(
        open >= 0 && title.endsWith("]"),
        () ->
            new GridTitle(
                title.substring(0, open).strip(),
                ParticipantNames.normalize(title.substring(open + 1, title.length() - 1).strip())));
  }

  static Option<ChoiceTitle> parseChoice(String title) {
    List<String> words = splitWords(parseGrid(title).map(GridTitle::item).getOrElse(title));
    List<Integer> numbers = new ArrayList<>();
    boolean explicit = false;
    for (String word : words) {
      int number = parseNumber(word);
      if (number >= 0) {
        numbers.add(number);
      } else if (CHOICE_WORDS.contains(word)) {
        explicit = true;
      } else if (!FILLER_WORDS.contains(word)
          && !NOUNS.contains(word)
          && !ORDINAL_SUFFIXES.contains(word)) {
        return Option.none();
      }
    }
    // "First name" is no choice. A form may put the question's number before the title.
    boolean isValid =
        (numbers.size() == 1
                || (numbers.size() == 2
                    && explicit
                    && Character.isDigit(title.charAt(0))
                    && words.size() > 2
                    && !ORDINAL_SUFFIXES.contains(words.get(1))))
            && (explicit || !words.contains("name"));
    return isValid ? Option.some(new ChoiceTitle(numbers.getLast(), explicit)) : Option.none();
  }

  /** Whether a title is a choice without a number, such as {@code Choices}. */
  static boolean isUnnumberedChoice(String title) {
    List<String> words = splitWords(title);
    return words.size() == 1
        && CHOICE_WORDS.contains(words.getFirst())
        && !Set.of("rank", "ranked", "priority").contains(words.getFirst());
  }

  /** Whether an unrecognised title may have been meant as that of a choice. */
  static boolean mayBeChoice(String title) {
    return splitWords(title).stream()
        .anyMatch(word ->
            parseNumber(word) >= 0
                || CHOICE_WORDS.contains(word)
                || POSSIBLE_CHOICE_WORDS.contains(word));
  }

  /** Whether a title says that smaller numbers are better. */
  static boolean mentionsRanks(String title) {
    String words = " " + String.join(" ", splitWords(title)) + " ";
    return Stream.of(
            " rank ",
            " ranks ",
            " ranking ",
            " rankings ",
            " ranked ",
            " 1 first ",
            " 1 best ",
            " 1 is best ",
            " 1 top ",
            " 1 most ",
            " 1 highest ",
            " first choice ",
            " order ")
        .anyMatch(words::contains);
  }

  /** Whether a title says that larger numbers are better. */
  static boolean mentionsScores(String title) {
    return splitWords(title).stream()
        .anyMatch(
            Set.of("score", "scores", "points", "rate", "rating", "ratings", "marks", "gpa")
                ::contains);
  }

  private static int parseNumber(String word) {
    if (Character.isDigit(word.charAt(0))) {
      return word.length() > 6 ? -1 : Integer.parseInt(word);
    }
    int index = Math.max(ORDINALS.indexOf(word), CARDINALS.indexOf(word));
    return index < 0 ? -1 : index + 1;
  }
}
