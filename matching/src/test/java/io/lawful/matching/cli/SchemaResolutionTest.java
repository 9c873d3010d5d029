package io.lawful.matching.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.matching.Lottery;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A column's role comes from an option or its title; a file with two readings is refused. */
class SchemaResolutionTest {
  private static final String RANKED =
      " --receiver-ranking scores.csv --receiver-capacity seats.csv";
  private static final String ROWS = "solve --proposer-rows form.csv" + RANKED;
  private static final String RANKS = "solve --proposer-ranks form.csv" + RANKED;
  private static final String QUOTAS =
      ROWS + " --proposer-categories scores.csv --receiver-quotas quotas.csv";
  private static final String BOTH_ROWS =
      "solve --proposer-rows form.csv --receiver-rows lists.csv";

  private InputDirectory files;

  @BeforeEach
  void writeDefaults(@TempDir Path directory) throws IOException {
    files =
        new InputDirectory(directory)
            .write("seats.csv", "Workshop,Seats|Clay,1|Dance,1|Film,1")
            .write("scores.csv", "Student,Score,Category|p1,9,|p2,8,local")
            .write("form.csv", "Student,Choice 1|p1,Clay|p2,Clay");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Student,Last year,First choice,Second choice|p1,Film,Clay,Dance|p2,Film,Clay,Dance",
        "Student,1st preference,2nd preference,Clashes with|p1,Clay,Dance,Film|p2,Clay,Dance,Film",
        "Second choice,Student,First choice|Dance,p1,Clay|Dance,p2,Clay",
        "Student,Choice 1,Choice 2,Choice 3|p1,Clay,-,N/A|p2,Clay,None,Dance",
        "Timestamp,Email Address,Choice 1,Choice 2|2030/05/01 8:00,p1,Clay,Dance|2030/05/01 8:10,p2,Clay,Dance",
        "Id,Start time,Respondent,Choice 1,Choice 2|1,5/1/30 8:00,p1,Clay,Dance|2,5/1/30 8:10,p2,Clay,Dance",
        "Student,Choice 1,Choice 2,Hobbies|p1,Clay,Dance,a;b;c;d;e;|p2,Clay,Dance,a;b;c;d;e;",
        "Student,What is your first choice?,What is your second choice?|p1,Clay,Dance|p2,Clay,Dance",
        "p1,Clay,Dance|p2,Clay,Dance"
      })
  void onlyTheChoiceColumnsAreChoices(String form) throws IOException {
    files.write("form.csv", form).run(ROWS).assertPairs("p1:Clay", "p2:Dance");
  }

  @Test
  void numbersInOtherColumnsAreNotNumericNames() throws IOException {
    files
        .write("seats.csv", "Project,Seats|1,1|2,1|3,1")
        .write("form.csv", "Student,Year,First choice,Second choice|p1,1,2,3|p2,1,2,3")
        .run(ROWS)
        .assertPairs("p1:2", "p2:3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          Student,Choice 1,Rank 1|p1,Clay,1|p2,Clay,2            > --proposer-choice-columns
          Student,Choice 1,Choice 3|p1,Clay,Film|p2,Clay,Film    > --proposer-choice-columns
          Student,Top,Backup|p1,Clay,Film|p2,Clay,Film           > --proposer-choice-columns
          Student,Choice 1,Backup|p1,Clay,Film|p2,Clay,Film      > --proposer-choice-columns
          Student,Choices|p1,Clay;Film;|p2,Clay;Film;            > --proposer-choice-columns
          Student,Choice 1|p1,Clay|p2,Cley                       > the nearest listed name is "Clay"
          Student,Choice 1|p1,Clay|p2,CLAY                       > differ only in case
          Student,Choice 1|p1,Clay|p2,Clay|p1,Film               > --duplicates last
          Id,Student,Choice 1|7,p1,Clay|8,p1,Clay|9,p2,Clay      > --proposer-name-column
          Mine,Partner,Choice 1|p1,p2,Clay|p2,p1,Film            > --proposer-name-column
          p1 Clay Film|p2 Clay Film                              > no pair is listed by both sides
          """)
  void aFormWithTwoReadingsIsRefusedWithTheOptionThatSettlesIt(String form, String expectedMessage)
      throws IOException {
    files.write("form.csv", form).run(ROWS).assertRefused(expectedMessage);
  }

  @Test
  void optionsGiveTheColumns() throws IOException {
    files
        .write("form.csv", "Partner,Mine,Backup,\"Top, if free\"|p2,p1,Film,Clay|p1,p2,Dance,Clay")
        .run(ROWS + " --proposer-name-column mine --proposer-choice-columns", "Top, if free,Backup")
        .assertPairs("p1:Clay", "p2:Dance");
    files
        .write("form.csv", "Name,Workshops|p1,Clay;Film;|p2,Clay;Dance;Film;")
        .run(ROWS + " --proposer-choice-columns Workshops")
        .assertPairs("p1:Clay", "p2:Dance");
    files
        .run(ROWS + " --proposer-choice-columns Courses")
        .assertRefused("the titles are \"Name\", \"Workshops\"");
    files
        .run(ROWS + " --proposer-choice-columns Workshops --proposer-name-column Login")
        .assertRefused("\"Login\"");
  }

  @Test
  void theLastSubmissionCountsOnRequest() throws IOException {
    files.write(
        "form.csv",
        "Timestamp,Name,Score,Choice 1|2030/05/01 8:00,p1,9,Clay|2030/05/01 8:10,p2,8,Clay|2030/05/02 8:00,p1,9,Film");
    String oneForm =
        "solve --proposer-rows form.csv --receiver-ranking form.csv --receiver-capacity seats.csv";
    files.run(oneForm).assertRefused("lines 2 and 4", "--duplicates last");
    files.run(oneForm + " --duplicates last").assertPairs("p1:Film", "p2:Clay");
  }

  @Test
  void bothSidesMayBeForms() throws IOException {
    files
        .write(
            "form.csv",
            "Timestamp,Name,First choice,Second choice|2030/05/01 8:00,p1,Clay,Film|2030/05/01 8:10,p2,Clay,Film")
        .write(
            "lists.csv",
            "Timestamp,Name,First choice,Second choice|2030/05/03 8:00,Clay,p2,p1|2030/05/03 8:10,Film,p1,p2")
        .run(BOTH_ROWS)
        .assertPairs("p1:Film", "p2:Clay");
  }

  @Test
  void aFirstRowThatMayBeDataIsRefused() throws IOException {
    files
        .write("form.csv", "p0,1,2|p1,1,2|p2,2,1")
        .write("lists.csv", "1,p1,p2|2,p1,p2")
        .run(BOTH_ROWS)
        .assertRefused("line 1", "header");
  }

  @Test
  void aGivenNameIsNoTitle() throws IOException {
    files
        .write("a.csv", ",Max,Mark,Year|Clay,2,2,1|Film,1,1,1")
        .write("b.csv", ",Max,Mark,Year|Clay,1,2,3|Film,1,2,3")
        .run("solve --proposer-scores a.csv --receiver-scores b.csv --receiver-capacity seats.csv")
        .assertPairs("Mark:Clay", "Max:Film");
    files
        .write("form.csv", "Max,1,2|Mark,1,2")
        .write("lists.csv", "1,Mark,Max|2,Mark,Max")
        .run(BOTH_ROWS)
        .assertPairs("Mark:1", "Max:2");
  }

  @Test
  void aChoiceNeedsADeclaredName() throws IOException {
    files
        .run("solve --proposer-rows form.csv --receiver-ranking scores.csv")
        .assertRefused("\"Clay\" is no receiver", "--receiver-capacity");
    files
        .write("seats.csv", "name,cap|Clay,1|None,1")
        .write("form.csv", "Student,Choice 1,Choice 2|p1,Clay|p2,Clay,None")
        .run(ROWS)
        .assertPairs("p1:Clay", "p2:None");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Student,Clay,Dance,Film|p1,1,2,3|p2,1,2,",
        "Workshop,p1,p2|Clay,1,1|Dance,2,2|Film,3,",
        "Timestamp,Name,Order [Dance],Order [Clay]|2030/05/01 8:00,p1,2nd choice,1st choice|2030/05/01 8:10,p2,Second,First"
      })
  void aMatrixOfRanks(String matrix) throws IOException {
    files.write("form.csv", matrix).run(RANKS).assertPairs("p1:Clay", "p2:Dance");
  }

  @Test
  void aTitleThatContradictsTheDirectionIsRefused() throws IOException {
    files
        .write("form.csv", "Rank (1 is best),Clay,Dance|p1,1,2|p2,1,2")
        .run("solve --proposer-scores form.csv" + RANKED)
        .assertRefused("--proposer-ranks");
    files
        .write("form.csv", "Rating,Clay,Dance|p1,1,2|p2,1,2")
        .run(RANKS)
        .assertRefused("--proposer-scores");

    files.write("long.csv", "Student,Choice,Workshop,Score|p1,1,Clay,20|p2,1,Clay,70");
    files.run("solve long.csv --columns Student,Choice,Workshop,Score").assertRefused("Score:desc");
    files.run("solve long.csv --columns Student,Choice,Workshop,Score:desc").assertPairs("p2:Clay");
    files.run("solve long.csv --columns Student,Choice,Workshop,Score:asc").assertPairs("p1:Clay");
  }

  @ParameterizedTest
  @CsvSource({"Student One,Student\u00A0One", "Student One,Student  One", "042,42", "s01,s1"})
  void namesThatDifferInSpacesOrZerosAreRefused(String first, String second) throws IOException {
    files.write("long.csv", Run.HEADER + first + ",1,Clay,1|" + second + ",1,Film,1");
    files.run("solve long.csv").assertRefused("differ only in", "--case-sensitive");
    assertThat(files.run("solve long.csv --case-sensitive").listPairs())
        .containsExactlyInAnyOrder(first + ":Clay", second + ":Film");
  }

  @Test
  void differentNumeralsStayDifferentNames() throws IOException {
    files
        .write("long.csv", Run.HEADER + "2.5,1,2e2,1|2.50,1,200,1")
        .run("solve long.csv")
        .assertPairs("2.5:2e2", "2.50:200");
  }

  @Test
  void aQuotaNeedsAnExplicitTitleAndOneCategory() throws IOException {
    files
        .write("quotas.csv", "Workshop,Category,Reserved seats,Max|Clay,local,1,1")
        .run(QUOTAS)
        .assertPairs("p2:Clay");
    files
        .write("quotas.csv", "Workshop,Category,Min,Max|Clay,local,1,1")
        .run(QUOTAS)
        .assertRefused("\"Min\" may be reserves or maxima");
    files
        .write("quotas.csv", "Workshop,Category,Quota|Clay,local,1")
        .run(QUOTAS)
        .assertRefused("\"Quota\"");
    files
        .write("quotas.csv", "Workshop,Category,Reserve|Clay,local,1")
        .write("scores.csv", "Student,Score,Category|p1,9,|p2,8,local; sibling|p3,1,local")
        .run(QUOTAS)
        .assertRefused("line 3", "at most one category");
  }

  @Test
  void aSummaryRowIsNoParticipant() throws IOException {
    Run total = files.write("seats.csv", "Workshop,Seats|Clay,1|Film,2|Total,3").run(ROWS);
    total.assertPairs("p1:Clay");
    assertThat(total.err()).contains("line 4 was read as a total", "Empty seats: 2.");

    files
        .write("a.csv", ",Clay,Film|p1,4,2|p2,2,4|Average,3,3")
        .write("b.csv", ",Clay,Film|p1,1,1|p2,5,5|Average,3,3")
        .run("solve --proposer-scores a.csv --receiver-scores b.csv --receiver-capacity seats.csv")
        .assertRefused("\"Average\" may be a summary");

    files
        .write("form.csv", "Student,Choice 1|p1,Clay|Sum,Clay")
        .write("scores.csv", "Student,Score|p1,8|Sum,9")
        .run(ROWS)
        .assertPairs("Sum:Clay");
  }

  @Test
  void standardErrorSaysHowEachFileWasReadAndWhoIsLeftOut() throws IOException {
    Run run =
        files
            .write(
                "form.csv",
                "Spring|Student,Year,Choice 2,Choice 1|p1,3,Film,Clay|p2,3|p3,3,Film,Clay")
            .run(ROWS);
    assertThat(run.err())
        .contains(
            "form.csv: header on line 2; name: \"Student\"; choices: \"Choice 1\", \"Choice 2\"; not used: \"Year\".",
            "scores.csv: header on line 1; name: \"Student\"; score: \"Score\"; not used: \"Category\".",
            "with no choices: \"p2\".",
            "scores or lists: \"p3\".");
  }

  @Test
  void aGroupsListServesAllOfItsReceivers() throws IOException {
    files
        .write("form.csv", "p1,Clay,Film|p2,Dance,Film")
        .write("seats.csv", "Project,Seats,Supervisor|Clay,1,g1|Dance,1,g1|Film,1,g2")
        .write("lists.csv", "g1,p2,p1|g2,p1,p2")
        .write("staff.csv", "name,capacity|g1,1|g2,1");
    String command =
        "solve --proposer-rows form.csv --group-rows lists.csv --receiver-capacity seats.csv --receiver-groups seats.csv";
    files.run(command).assertPairs("p1:Clay", "p2:Dance");
    files.run(command + " --group-capacity staff.csv").assertPairs("p1:Film", "p2:Dance");
  }

  @Test
  void theLotteryDecidesForASideWithNoPreferences() {
    String command = "solve --proposer-rows form.csv --receiver-capacity seats.csv";
    files.run(command).assertRefused("--lottery");
    for (String seed : List.of("a", "b", "c", "d")) {
      files
          .run(command + " --lottery " + seed)
          .assertPairs(Collections.min(List.of("p1", "p2"), new Lottery(seed)) + ":Clay");
    }
  }
}
