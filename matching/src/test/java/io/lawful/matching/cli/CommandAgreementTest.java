package io.lawful.matching.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.matching.Lottery;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands give answers that agree with each other. */
class CommandAgreementTest {
  private InputDirectory files;

  @BeforeEach
  void createDirectory(@TempDir Path directory) {
    files = new InputDirectory(directory);
  }

  @Test
  void checkAcceptsAnyTieBreakingUnlessALotteryIsGiven() throws IOException {
    files.write("prefs.csv", Run.HEADER + "a,1,x,1|b,1,x,1|c,1,x,2");
    String winner = Collections.min(List.of("a", "b"), new Lottery("seed"));
    for (String name : List.of("a", "b", "c")) {
      files.write("result.csv", "name1,name2|" + name + ",x");
      assertThat(files.run("check prefs.csv result.csv").status())
          .isEqualTo(name.equals("c") ? 1 : 0);
      assertThat(files.run("check prefs.csv result.csv --lottery seed").status())
          .isEqualTo(name.equals(winner) ? 0 : 1);
    }
  }

  @Test
  void aMoveWithinAGroupBlocksOnlyIfItDisplacesNobodyOfEqualRank() throws IOException {
    files
        .write("prefs.csv", Run.HEADER + "a,1,x,1|a,2,y,1|b,1,x,1")
        .write("groups.csv", "name,capacity|g,2")
        .write("result.csv", "a,y|b,x");
    String check =
        "check prefs.csv result.csv --receiver-capacity seats.csv --receiver-groups seats.csv --group-capacity groups.csv";
    assertThat(files.write("seats.csv", "name,capacity,group|x,1,g|y,1,g").run(check).status())
        .isZero();
    assertThat(files.write("seats.csv", "name,capacity,group|x,2,g|y,1,g").run(check).out())
        .endsWith("blocking pair,a,x\n");
  }

  /** With ties, under capacities, quotas and groups. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " --proposer-categories categories.csv --receiver-quotas quotas.csv",
        " --receiver-groups seats.csv --group-capacity groups.csv"
      })
  void checkAcceptsTheResultOfEveryLottery(String rules) throws IOException {
    files
        .write("seats.csv", "name,capacity,group|x,2,g|y,2,g|z,1,")
        .write("groups.csv", "name,capacity|g,3")
        .write("categories.csv", "name,category|a,k|b,|c,k|d,|e,m|f,m")
        .write("quotas.csv", "name,category,reserve,maximum|x,k,1,|x,m,,1|y,m,1,|y,k,,1");
    String market = " prefs.csv --receiver-capacity seats.csv" + rules;
    Random random = new Random(1);
    for (int trial = 0; trial < 40; trial++) {
      StringBuilder prefs = new StringBuilder(Run.HEADER);
      for (String proposer : List.of("a", "b", "c", "d", "e", "f")) {
        int priority = random.nextInt(2);
        for (String receiver : List.of("x", "y", "z")) {
          prefs.append("%s,%d,%s,%d|".formatted(proposer, random.nextInt(2), receiver, priority));
        }
      }
      files.write("prefs.csv", prefs.toString());
      assertThat(files.run("solve" + market + " --output result.csv --lottery " + trial).status())
          .isZero();
      Run check = files.run("check" + market + " result.csv");
      assertThat(check.status()).as("%s%n%s", prefs, check).isZero();
    }
  }

  @Test
  void whyAndTheCutoffsFileGiveTheSameCutoffs() throws IOException {
    files
        .write("prefs.csv", Run.HEADER + "a,1,x,1|b,1,x,2|c,1,x,3|d,1,x,4|d,2,y,1")
        .write("seats.csv", "name,capacity|x,2|y,2")
        .write("categories.csv", "name,category|a,|b,|c,local|d,local")
        .write("quotas.csv", "name,category,reserve|x,local,1");
    String market =
        " --receiver-capacity seats.csv --proposer-categories categories.csv --receiver-quotas quotas.csv";

    assertThat(files.run("why prefs.csv b --cutoffs cutoffs.csv" + market).out())
        .contains("behind the cutoff of 1.");
    assertThat(files.run("why prefs.csv d" + market).out())
        .contains("1 for the open seats, and 3 for those reserved for \"local\"");
    assertThat(files.path().resolve("cutoffs.csv"))
        .hasContent(
            """
            name,capacity,admitted,cutoff,last admitted,constraint,category
            x,2,2,1,a,capacity,
            x,1,1,3,c,reserve,local
            y,2,1,,,capacity,
            """);
  }

  @Test
  void watchRefusesACapacityForAnUnknownNameUnlessItsCommitGivesItARow() throws IOException {
    files.write("prefs.csv", Run.HEADER + "a,1,north,1|b,1,north,2");
    Run misspelt = files.runWithInput("receiver-capacity,nroth,2|commit", "watch prefs.csv");
    assertThat(misspelt.status()).isEqualTo(2);
    assertThat(misspelt.err()).contains("\"nroth\" is no receiver", "\"north\"");

    Run added =
        files.runWithInput(
            "receiver-capacity,south,2|put,b,2,south,1|commit|receiver-capacity,south,0|commit",
            "watch prefs.csv");
    assertThat(added.status()).isZero();
    assertThat(added.out()).endsWith("1,1,b,2,south,1\n2,-1,b,2,south,1\n");
  }
}
