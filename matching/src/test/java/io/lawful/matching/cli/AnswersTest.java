package io.lawful.matching.cli;

import static io.lawful.matching.cli.Run.HEADER;
import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.matching.Lottery;
import io.lawful.matching.Strategy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AnswersTest {
  // Three stable matchings, of which the middle one has the least rank sum.
  private static final String CYCLE =
      HEADER + "a,1,x,5\na,2,y,2\na,5,z,1\nb,1,y,5\nb,2,z,2\nb,5,x,1\nc,1,z,5\nc,2,x,2\nc,5,y,1\n";
  private static final String QUEUE = HEADER + "a,1,x,1\nb,1,x,2\nc,1,x,3\nd,1,x,4\nb,2,y,2\n";

  @TempDir Path directory;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(directory.resolve(name), text);
  }

  private static Run run(String changes, String verb, List<Object> market, Object... more) {
    return Run.of(
        changes,
        Stream.of(List.<Object>of(verb), market, List.of(more)).flatMap(List::stream).toArray());
  }

  @Test
  void theLatticeIsCountedAndItsLeastRankSumFound() throws IOException {
    List<Object> market = List.of(file("prefs.csv", CYCLE));
    assertThat(run("", "count", market).out()).isEqualTo("3\n");
    assertThat(run("", "solve", market, "--optimal-for", "both").out())
        .isEqualTo(HEADER + "a,2,y,2\nb,2,z,2\nc,2,x,2\n");
    assertThat(
            run(
                    "put,a,2,y,4\nput,b,4,z,4\nput,c,4,x,4\ncommit\n",
                    "watch",
                    market,
                    "--optimal-for",
                    "both")
                .out())
        .contains("0,1,a,2,y,2\n", "1,1,a,1,x,5\n1,-1,a,2,y,2\n");
  }

  @ParameterizedTest
  @EnumSource
  void aStrategyCanBeForcedAndShown(Strategy strategy) throws IOException {
    List<Object> market =
        List.of(file("prefs.csv", CYCLE), "--plan", "--strategy", strategy.label());
    Run solved = run("", "solve", market);
    assertThat(solved.out()).isEqualTo(HEADER + "a,1,x,5\nb,1,y,5\nc,1,z,5\n");
    assertThat(solved.err()).contains("strategy: " + strategy.label() + " (forced)");
    String changes =
        "remove,a,x\ncommit\nremove,a,x\ncommit\nreceiver-capacity,y,2\nproposer-capacity,c,2\nput,d,1,y,9\ncommit\n";
    Run watched = run(changes, "watch", market);
    assertThat(watched.out()).isEqualTo(run(changes, "watch", market.subList(0, 1)).out());
    assertThat(watched.err())
        .contains(strategy.label() + " (forced)", "line 3: there is no row for a and x");
  }

  @Test
  void quotasComeFromFiles() throws IOException {
    List<Object> market =
        List.of(
            file("prefs.csv", QUEUE),
            "--receiver-capacity",
            file("seats.csv", "name,capacity\nx,2\ny,0\n"),
            "--proposer-categories",
            file("kinds.csv", "name,category\na,town\nb,town\nc,\nd,farm\n"),
            "--receiver-quotas",
            file("quotas.csv", "name,category,reserve,maximum\nx,town,,1\nx,farm,1,\n"));
    assertThat(run("", "solve", market).out()).isEqualTo(HEADER + "a,1,x,1\nd,1,x,4\n");
    assertThat(run("", "why", market, "b").out())
        .contains(
            "quota for \"town\"; ranked 2 there, 1 behind",
            "\"y\" (choice 2): capacity, with no seat");
    assertThat(run("", "why", market, "c").out()).contains("reserve: ", "2 behind the cutoff of 1");
    assertThat(run("", "check", market, file("result.csv", "a,x\nb,x\n")).out())
        .isEqualTo("problem,name1,name2\nblocking pair,c,x\nblocking pair,d,x\nover quota,b,x\n");
    Run watched =
        run(
            "receiver-capacity,x,0\ncommit\nput,e,1,x,1\ncommit\nreceiver-capacity,x,3\ncommit\n",
            "watch",
            market);
    assertThat(watched.out()).endsWith("0,1,d,1,x,4\n1,1,c,1,x,3\n");
    assertThat(watched.err())
        .contains(
            "line 2: the quotas of \"x\" cannot be met", "no category for the proposer \"e\"");
    run("", "count", market).assertRefused("capacities alone");
    file("quotas.csv", "name,category,reserve\nx,fram,1\n");
    run("", "solve", market).assertRefused("line 2, column 2", "nearest listed name is \"farm\"");
  }

  @Test
  void groupsComeFromFilesAndNeedOneRanking() throws IOException {
    Path projects = file("projects.csv", "code,capacity,supervisor\nx,1,s\ny,2,s\n");
    List<Object> market =
        List.of(
            file("prefs.csv", QUEUE + "c,2,y,3\n"),
            "--receiver-capacity",
            projects,
            "--receiver-groups",
            projects,
            "--group-capacity",
            file("staff.csv", "name,capacity\ns,2\n"));
    assertThat(run("", "solve", market).out()).isEqualTo(HEADER + "a,1,x,1\nb,2,y,2\n");
    assertThat(run("", "why", market, "c").out())
        .contains(
            "(choice 1): capacity;",
            "(choice 2): quota of the group \"s\"; ranked 3 there, 1 behind");
    file("prefs.csv", QUEUE + "c,2,y,1\n");
    run("", "solve", market).assertRefused("are in one group but rank \"c\" differently");
  }

  @Test
  void aLotteryDecidesTiesAndIsExported() throws IOException {
    List<String> names = List.of("a", "b", "c", "d", "e");
    List<Object> market =
        List.of(
            file(
                "prefs.csv",
                HEADER
                    + names.stream().map(name -> name + ",1,x,1\n").collect(Collectors.joining())));
    assertThat(run("", "solve", market).err())
        .contains("first by Unicode code point", "Refusals that ties decided: 4.");
    assertThat(run("", "why", market, "b").out()).contains("lost a tie");
    Set<String> winners = new HashSet<>();
    for (String seed : names) {
      Lottery lottery = new Lottery(seed);
      String winner = Collections.min(names, lottery);
      assertThat(
              run(
                      "",
                      "solve",
                      market,
                      "--lottery",
                      seed,
                      "--tickets",
                      directory.resolve("tickets.csv"))
                  .out())
          .isEqualTo(HEADER + winner + ",1,x,1\n");
      assertThat(Files.readString(directory.resolve("tickets.csv")))
          .startsWith(
              "side,place,name,ticket\nproposer,1," + winner + ",#" + lottery.ticket(winner));
      winners.add(winner);
    }
    assertThat(winners).hasSizeGreaterThan(1);
  }

  @Test
  void filesAreWrittenWholeOrNotAtAll() throws IOException {
    Path prefs = file("prefs.csv", HEADER + "a,1,x,-1\n=b,1,x,2\na,2,y,1\n");
    Path result = file("result.csv", "last year's");
    List<Object> market =
        List.of(
            prefs,
            "--output",
            result,
            "--roster",
            directory.resolve("roster.csv"),
            "--cutoffs",
            directory.resolve("cutoffs.csv"));
    run("", "solve", market, "--receiver-capacity", directory.resolve("none.csv"))
        .assertRefused("cannot read");
    assertThat(result).hasContent("last year's");
    assertThat(directory.toFile().list()).containsExactlyInAnyOrder("prefs.csv", "result.csv");
    assertThat(run("", "solve", market).out()).isEmpty();
    assertThat(result).hasContent(HEADER + "a,1,x,-1\n");
    assertThat(directory.resolve("roster.csv")).hasContent(HEADER + "'=b,,,\na,1,x,-1\n,,y,\n");
    assertThat(directory.resolve("cutoffs.csv"))
        .hasContent("name,capacity,admitted,cutoff,last admitted\nx,1,1,-1,a\ny,1,0,,\n");
    assertThat(Run.of("", "check", prefs, directory.resolve("roster.csv")).status()).isZero();
    Run.of("", "solve", prefs, "--output", prefs).assertRefused("this run reads it");
  }
}
