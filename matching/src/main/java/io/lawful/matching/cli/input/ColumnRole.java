package io.lawful.matching.cli.input;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** What a column holds, and the titles that show it. */
@SuppressWarnings("ImmutableEnumChecker") // The sets are unmodifiable.
enum ColumnRole {
  NAME("name", "full name,your name,your full name"),
  /** A name column if no other is. Two rows that differ here are different participants. */
  IDENTIFIER(
      "id,code,number,username,email,e mail,email address,e mail address,your email,your email address",
      ""),
  TIMESTAMP(
      "timestamp,time,date,start time,completion time,last modified time,start date,end date,startdate,enddate,recordeddate,submitted,submitted at,submitted on,submission date",
      ""),
  CAPACITY(
      "capacity,capacities,cap,places,seats,positions,slots,spots",
      "quota,vacancies,spaces,openings,number of seats,number of places,available seats,seats available,places available,total seats,max students,maximum students,max capacity,maximum capacity"),
  RANK("rank,ranking", ""),
  SCORE(
      "score,points",
      "scores,mark,marks,gpa,total score,exam score,test score,final score,total points"),
  CATEGORY("category", "categories,applicant category,student category"),
  RESERVE(
      "reserve,reserved,reserves,reserved seats,reserved places,seats reserved,places reserved",
      ""),
  MAXIMUM("maximum,max,maximum seats,max seats,maximum places,max places,upper limit", ""),
  GROUP("group", "supervisor,lecturer,advisor,adviser,tutor,teacher,department"),
  /** Numbers the rows. */
  ROW_NUMBER("no,nr,row,index,response", ""),
  /** Describes a participant, so that a matrix does not take it for one. */
  ATTRIBUTE("year,age,class,room,gender,phone,comment,comments,note,notes", "");

  /** The priority of a title that does not show the role. */
  static final int UNRECOGNISED = 9;

  private final Set<String> titles;
  private final Set<String> secondaryTitles;

  ColumnRole(String titles, String secondaryTitles) {
    this.titles = Set.of(titles.split(",", -1));
    this.secondaryTitles =
        secondaryTitles.isEmpty() ? Set.of() : Set.of(secondaryTitles.split(",", -1));
  }

  /**
   * 0 for a standard title, 1 for one that counts if there is no standard one, or {@link
   * #UNRECOGNISED}.
   */
  int getPriority(String title) {
    return getPriority(splitTitle(title));
  }

  private int getPriority(List<String> words) {
    String phrase = String.join(" ", words);
    if (titles.contains(phrase)) {
      return 0;
    }
    boolean startsWithNoun = !words.isEmpty() && Titles.NOUNS.contains(words.getFirst());
    String rest = startsWithNoun ? String.join(" ", words.subList(1, words.size())) : "";
    boolean isSecondary =
        secondaryTitles.contains(phrase)
            || (startsWithNoun && (this == NAME || this == IDENTIFIER) && titles.contains(rest))
            || (startsWithNoun && this == NAME && (rest.isEmpty() || rest.equals("title")));
    return isSecondary ? 1 : UNRECOGNISED;
  }

  private static List<String> splitTitle(String title) {
    return Titles.splitWords(title.equals("#") ? "no" : title);
  }

  boolean matches(String title) {
    return getPriority(title) != UNRECOGNISED;
  }

  /** Whether a cell shows any role, and so is no participant's name. */
  static boolean isRecognised(String title) {
    if (title.equalsIgnoreCase("Max") || title.equalsIgnoreCase("Mark")) {
      return false;
    }
    List<String> words = splitTitle(title);
    for (ColumnRole role : values()) {
      if (role.getPriority(words) != UNRECOGNISED) {
        return true;
      }
    }
    return false;
  }

  /** Whether a title shows that its column holds no names. */
  static boolean excludesNames(String title) {
    return Stream.of(TIMESTAMP, CAPACITY, RANK, SCORE, CATEGORY, RESERVE, MAXIMUM)
        .anyMatch(role -> role.matches(title));
  }

  String getLabel() {
    return name().toLowerCase(Locale.ROOT);
  }
}
