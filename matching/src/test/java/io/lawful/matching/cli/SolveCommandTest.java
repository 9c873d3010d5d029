package io.lawful.matching.cli;

import static io.lawful.matching.cli.Run.HEADER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveCommandTest {
  @TempDir Path directory;

  private Run solve(String prefs) throws IOException {
    return Run.of("", "solve", Run.file(directory, "prefs.csv", prefs));
  }

  private Run solveWithSeats(String capacities) throws IOException {
    return Run.of(
        "",
        "solve",
        Run.file(directory, "prefs.csv", HEADER + "a,1,north,1\nb,1,north,2\n"),
        "--receiver-capacity",
        Run.file(directory, "seats.csv", "name,capacity\n" + capacities));
  }

  @Test
  void capacityIsOneWithoutAFileAndARepeatedRowCountsOnce() throws IOException {
    Run run = solve(HEADER + "b,1,x,2\na,1,x,1\na,1,x,1\n");
    assertThat(run.out()).isEqualTo(HEADER + "a,1,x,1\n");
    assertThat(run.status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"2", "2.0", "99999999999999999999"})
  void capacitiesComeFromAFile(String seats) throws IOException {
    assertThat(solveWithSeats("north," + seats + "\nunused,3\n").out())
        .isEqualTo(HEADER + "a,1,north,1\nb,1,north,2\n");
  }

  @Test
  void tiesAndOutputGoByCodePoint() throws IOException {
    assertThat(solve(HEADER + "😀,1,x,1\n～,1,x,1\n").out()).isEqualTo(HEADER + "～,1,x,1\n");
  }

  @Test
  void onlyWhatCsvNeedsIsQuoted() throws IOException {
    String rows = HEADER + "#1,-2,\"x, \"\"y\"\"\",0.25\n\"two\nlines\",3000000000,z,1\n";
    assertThat(solve(rows).out()).isEqualTo(rows);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFFname1,pref1,name2,pref2\r\nzoë,1.5,x,3\r\n",
        "name1;pref1;name2;pref2\nzoë;1,5;x;3,0",
        "name1\tpref1\tname2\tpref2\nzoë\t1.50\tx\t3e0\n",
        "Spring round,,,\n\n Name1 , PREF1,name2,pref2,\n,,,\n zoe\u0308\u00A0, 1.5 , \"x\",3.0,\n\n",
        "note,name2,name1,pref2,pref1\nlate,x,zoë,3,1.5\n"
      })
  void aFileAsPeopleSaveItGivesTheCleanResult(String saved) throws IOException {
    assertThat(solve(saved).out()).isEqualTo(HEADER + "zoë,1.5,x,3\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ,1,x,1                   | line 3, column 1 (name1): the name is empty
          b,1                      | line 3, column 3 (name2): the name is empty
          b,first,x,1              | line 3, column 2 (pref1): the preference "first" is not a number
          b,1,x,NaN                | line 3, column 4 (pref2): the preference "NaN" is not a number
          b,1,x,                   | line 3, column 4 (pref2): the preference is missing
          b,1,x,9007199254740993   | line 3, column 4 (pref2): the preference "9007199254740993" cannot be kept
          b,"1,234",x,1            | line 3, column 2 (pref1): the preference "1,234" could have decimals or
          b,1,"x,1                 | line 3, column 3 (name2): an unclosed quote
          b,1,x,1,5                | line 3, column 5: more fields than the 4
          a,2,x,1                  | lines 2 and 3: the pair (a, x) has two different preferences
          """)
  void aBadRowIsRefusedWithItsPosition(String row, String message) throws IOException {
    solve(HEADER + "a,1,x,1\n" + row + "\nc,1,y,1\n").assertRefused("prefs.csv, " + message);
  }

  @Test
  void aBadCapacityFileIsRefused() throws IOException {
    solveWithSeats("north,-1\n")
        .assertRefused("seats.csv, line 2, column 2: the capacity", "negative");
    solveWithSeats("north,1.5\n")
        .assertRefused("seats.csv, line 2, column 2: the capacity", "fractional");
    solveWithSeats("north,1\nnorth,2\n").assertRefused("seats.csv, lines 2 and 3");
    solveWithSeats("south,1\nnorht,2\neast,1\n")
        .assertRefused(
            "no capacity for the receiver \"north\"", "nearest listed name is \"norht\"");
  }

  @Test
  void anUnreadableFileIsRefused() throws IOException {
    solve("").assertRefused("needs a header", "empty");
    solve("a,1,x,1\n").assertRefused("needs a header with the columns name1,pref1,name2,pref2");
    solve("a,1,x,1\n" + HEADER).assertRefused("line 1: this looks like data");
    solve(HEADER + "a,1,\"x" + "b,1,y,1\n".repeat(200_000))
        .assertRefused("line 2, column 3", "unclosed quote");
    Run.of("", "solve", directory.resolve("none.csv")).assertRefused("cannot read", "none.csv");
    Path latin1 =
        Files.writeString(
            directory.resolve("old.csv"), HEADER + "zoë,1,x,1\n", StandardCharsets.ISO_8859_1);
    Run.of("", "solve", latin1).assertRefused("line 2, column 1", "not UTF-8");
  }

  @Test
  void usageErrorsExitWithTwoAndHelpShowsAnExample() {
    Run.of("").assertRefused("Usage");
    Run.of("", "solve").assertRefused("PREFS");
    for (Run help : List.of(Run.of("", "--help"), Run.of("", "watch", "--help"))) {
      assertThat(help.status()).isZero();
      assertThat(help.out()).contains("Example:");
    }
  }
}
