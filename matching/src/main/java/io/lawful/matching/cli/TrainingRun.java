package io.lawful.matching.cli;

import java.io.InputStream;
import java.util.List;

/** The run, in {@code docs/examples}, from which {@code ./match} lists the classes to archive. */
final class TrainingRun {
  private TrainingRun() {}

  public static void main(String[] args) {
    String longTable = " mentoring/prefs.csv --receiver-capacity mentoring/teams.csv";
    String form =
        " --proposer-rows electives/responses.csv --receiver-capacity electives/courses.csv --duplicates last --receiver-ranking electives/students.csv";
    for (String commandLine :
        List.of(
            "solve" + longTable + " --strategy partitioned",
            "watch" + longTable,
            "solve" + form,
            "why s101"
                + form
                + " --proposer-categories electives/students.csv --receiver-quotas electives/quotas.csv --lottery seed")) {
      MatchCli.run(InputStream.nullInputStream(), System.out, System.err, commandLine.split(" "));
    }
  }
}
