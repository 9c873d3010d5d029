package io.lawful.matching.cli;

import static io.lawful.matching.cli.Run.HEADER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * One market in every layout. North has two seats; d lists nobody, and only c lists the pair of c
 * and south.
 */
class LayoutsTest {
  private static final String RESULT = HEADER + "a,2,north,2\nb,1,south,1\nzoë,2,north,1\n";
  private static final String PROPOSER_LISTS =
      "a,south,north\nb,south,,south,north\nzoë,south,north\nd\n";
  private static final String RECEIVER_LISTS = "north,zoë,a,b\nsouth,b,a\n";

  @TempDir Path directory;

  private Run run(String verb, String... optionsAndTexts) throws IOException {
    List<Object> args = new ArrayList<>(List.of(verb));
    for (String text : optionsAndTexts) {
      args.add(
          text.contains("\n") ? Run.file(directory, "file" + args.size() + ".csv", text) : text);
    }
    args.addAll(
        List.of(
            "--receiver-capacity",
            Run.file(directory, "seats.csv", "Team;Places\nnorth;2,0\nsouth;1\n")));
    return Run.of("", args.toArray());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        PROPOSER_LISTS,
        "\uFEFFWishes, spring;;\r\n;;\r\nName;1st choice;2nd choice\r\na ;south;north\r\nb;south;north\r\nzoe\u0308;south;north\r\nd;;\r\n",
        "student\temail\tfirst choice\tsecond choice\na\ta@x\tsouth\tnorth\nb\tb@x\tsouth\tnorth\nzoë\t\tsouth\tnorth\nd\n",
        "Choice 2,Choice 1,Student\nnorth,south,a\nnorth,south,b\nnorth,south,zoë\n,,d\n",
        "name,rank,1,0\na,1,north,south\nb,2,north,south\nzoë,3,north,south\nd,4\n"
      })
  void listsByRow(String lists) throws IOException {
    Run run = run("solve", "--proposer-rows", lists, "--receiver-rows", RECEIVER_LISTS);
    assertThat(run.out()).isEqualTo(RESULT);
    assertThat(run.err())
        .contains(
            "Proposers matched: 3; unmatched: 1. Empty seats: 0.",
            "so are unacceptable: 1.",
            "choice 1: 1",
            "choice 2: 2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"north,south\nzoë,b\na,a\nb,\n", "Rankings\n,north,south,\n1,zoë,b\n2,a,a\n3,b\n"})
  void listsByColumn(String lists) throws IOException {
    assertThat(run("solve", "--proposer-rows", PROPOSER_LISTS, "--receiver-columns", lists).out())
        .isEqualTo(RESULT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ",north,south\na,5,1.5\nb,4,9\nzoë,7,\n",
        "Scores;;;\nteam;a;b;zoë\nnorth;5;4;7\nsouth;1,5;9;\n",
        ",north,south\na,5,1.5\nb,4,9\nzoë,7,\nTotal,16,10.5\n"
      })
  void aMatrixInEitherOrientation(String scores) throws IOException {
    assertThat(run("solve", "--proposer-rows", PROPOSER_LISTS, "--receiver-scores", scores).out())
        .isEqualTo(RESULT);
  }

  @Test
  void aLastLineCalledTotalCountsOnlyIfAnotherFileHasThatName() throws IOException {
    String ranking = "name,score\na,3\nTotal,5\n";
    Run summed = run("solve", "--proposer-rows", "a,south\n", "--receiver-ranking", ranking);
    assertThat(summed.out()).isEqualTo(HEADER + "a,1,south,1\n");
    assertThat(summed.err()).contains("line 3 was read as a total");
    assertThat(
            run("solve", "--proposer-rows", "Total,south\na,south\n", "--receiver-ranking", ranking)
                .out())
        .isEqualTo(HEADER + "Total,1,south,1\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"rows", "columns", "scores", "ranking"})
  void anEmptyFileIsRefused(String layout) throws IOException {
    assertThat(run("solve", "--proposer-rows", PROPOSER_LISTS, "--receiver-" + layout, "\n").err())
        .contains("but it is empty");
  }

  @Test
  void aZeroNeedsAThreshold() throws IOException {
    String scores = ",north,south\na,5,1.5\nb,4,9\nzoë,7,0\n";
    run("solve", "--proposer-rows", PROPOSER_LISTS, "--receiver-scores", scores)
        .assertRefused("line 4, column 3", "--receiver-threshold 0");
    assertThat(
            run(
                    "solve",
                    "--proposer-rows",
                    PROPOSER_LISTS,
                    "--receiver-scores",
                    scores,
                    "--receiver-threshold",
                    "0")
                .err())
        .contains("unacceptable: 1.");
    assertThat(
            run(
                    "solve",
                    "--proposer-rows",
                    PROPOSER_LISTS,
                    "--receiver-scores",
                    scores,
                    "--receiver-threshold",
                    "-1")
                .err())
        .contains("unacceptable: 0.");
  }

  @Test
  void anOrientationThatTheNamesDoNotProveMustBeStated() throws IOException {
    Path scores = Run.file(directory, "scores.csv", "id,1,2\n1.0,1,2\n2.0,,1\n");
    Run.of("", "solve", "--proposer-scores", scores, "--receiver-scores", scores)
        .assertRefused("--proposer-scores-down");
    assertThat(
            Run.of(
                    "",
                    "solve",
                    "--proposer-scores",
                    scores,
                    "--receiver-scores",
                    scores,
                    "--proposer-scores-down",
                    "proposers",
                    "--receiver-scores-down",
                    "proposers")
                .out())
        .isEqualTo(HEADER + "1,1,2,1\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "b\nzoë\na\n",
        "Merit list\nStudent\nb\nzoë\na\n",
        "student,rank,note\na,30,\nb,10,late\nzoë,20,\nd,,\n",
        "Category,Score,Student\n,1,a\n,9,b\nx,2.5,zoë\n",
        "Score,Name\n1,a\n9,b\n2.5,zoë\n"
      })
  void oneRankingForAWholeSide(String ranking) throws IOException {
    assertThat(run("solve", "--proposer-rows", PROPOSER_LISTS, "--receiver-ranking", ranking).out())
        .isEqualTo(HEADER + "a,2,north,3\nb,1,south,1\nzoë,2,north,2\n");
  }

  @Test
  void aLongTableWithItsOwnTitles() throws IOException {
    assertThat(
            run(
                    "solve",
                    "Team,Grade,Note,Student,Wish\nnorth,0.25,x,a,7\n",
                    "--columns",
                    "student,wish,team,grade")
                .out())
        .isEqualTo(HEADER + "a,7,north,0.25\n");
  }

  @Test
  void whatIsAmbiguousIsRefusedWithTheOptionThatSettlesIt() throws IOException {
    run("solve", "--proposer-rows", PROPOSER_LISTS + "e,North\n", "--receiver-rows", RECEIVER_LISTS)
        .assertRefused("\"north\" and \"North\" differ only in case", "--case-sensitive");
    assertThat(
            run(
                    "solve",
                    "--proposer-rows",
                    PROPOSER_LISTS + "e,North\n",
                    "--receiver-rows",
                    RECEIVER_LISTS,
                    "--case-sensitive")
                .err())
        .contains("\"North\" is no receiver");
    run("solve", "--proposer-rows", PROPOSER_LISTS + "a,north\n", "--receiver-rows", RECEIVER_LISTS)
        .assertRefused("lines 1 and 5", "two different lists");
    run("solve", "--proposer-rows", PROPOSER_LISTS).assertRefused("--receiver-rows");
    run("solve", "--proposer-rows", PROPOSER_LISTS + "e,nort\n", "--receiver-ranking", "a\ne\n")
        .assertRefused("\"nort\" is no receiver", "\"north\"");
    run("solve", "--proposer-rows", "a,north\n", "--receiver-rows", "south,a\nnorth\n")
        .assertRefused("no pair is listed by both sides");
    String old =
        Files.writeString(directory.resolve("old.csv"), PROPOSER_LISTS, StandardCharsets.ISO_8859_1)
            .toString();
    run("solve", "--proposer-rows", old, "--receiver-rows", RECEIVER_LISTS)
        .assertRefused("line 3, column 1", "--encoding");
    assertThat(
            run(
                    "solve",
                    "--proposer-rows",
                    old,
                    "--receiver-rows",
                    Files.writeString(
                            directory.resolve("too.csv"),
                            RECEIVER_LISTS,
                            StandardCharsets.ISO_8859_1)
                        .toString(),
                    "--encoding",
                    "windows-1252")
                .out())
        .isEqualTo(RESULT);
  }

  @Test
  void aMarketPastTheLimitIsRefusedBeforeItIsBuilt() throws IOException {
    Path names =
        Run.file(
            directory,
            "names.csv",
            IntStream.range(0, 10_001)
                .mapToObj(id -> "n" + id + "\n")
                .collect(Collectors.joining("", "name\n", "")));
    Run.of("", "solve", "--proposer-ranking", names, "--receiver-ranking", names)
        .assertRefused("over 100000000 pairs");
  }

  @Test
  void checkReadsTwoColumnsWithBlankPartners() throws IOException {
    for (String result :
        List.of(
            "student,team\na,north\nb,south\nd,\nzoë,north\n", "north,a\nsouth,b\nnorth,zoë\n")) {
      assertThat(
              run(
                      "check",
                      "--proposer-rows",
                      PROPOSER_LISTS,
                      "--receiver-rows",
                      RECEIVER_LISTS,
                      result)
                  .err())
          .contains("is stable");
    }
    assertThat(
            run(
                    "check",
                    "--proposer-rows",
                    PROPOSER_LISTS,
                    "--receiver-rows",
                    RECEIVER_LISTS,
                    "a,north\nb,\nzoë,north\n")
                .out())
        .isEqualTo("problem,name1,name2\nblocking pair,a,south\nblocking pair,b,south\n");
  }

  @Test
  void whyNamesEachConstraint() throws IOException {
    assertThat(
            run("why", "--proposer-rows", PROPOSER_LISTS, "--receiver-rows", RECEIVER_LISTS, "a")
                .out())
        .isEqualTo(
            "Proposer \"a\" got \"north\" (choice 2).\n  \"south\" (choice 1): capacity; ranked 2 there, 1 behind the cutoff of 1.\n");
    assertThat(
            run("why", "--proposer-rows", PROPOSER_LISTS, "--receiver-rows", RECEIVER_LISTS, "zoë")
                .out())
        .contains("\"south\" (choice 1): not listed there.");
    assertThat(
            run("why", "--proposer-rows", PROPOSER_LISTS, "--receiver-rows", RECEIVER_LISTS, "d")
                .out())
        .contains("is unmatched. It listed nothing");
    run("why", "--proposer-rows", PROPOSER_LISTS, "--receiver-rows", RECEIVER_LISTS, "nort")
        .assertRefused("nearest listed name is \"north\"");
  }
}
