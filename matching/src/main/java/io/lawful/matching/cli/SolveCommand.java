package io.lawful.matching.cli;

import io.lawful.matching.Outcome;
import io.lawful.matching.Row;
import io.lawful.matching.Summary;
import io.lawful.matching.cli.output.ProgressReporter;
import io.lawful.matching.cli.output.ReportWriter;
import io.lawful.matching.cli.output.ResultWriter;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;

@Command(
    name = "solve",
    customSynopsis = "match solve [PREFS] [OPTIONS]",
    description = {
      "Print the stable matching as CSV, sorted by name1 and then name2, and a summary.",
      MatchCli.PREFS
    },
    footer = {
      "",
      "Examples:",
      "  match solve prefs.csv --receiver-capacity teams.csv > matching.csv",
      "  match solve --proposer-rows choices.csv --receiver-ranking grades.csv --receiver-capacity courses.csv"
    })
final class SolveCommand extends Subcommand {
  @Override
  CommandResult run(
      MarketSolver solver, InputStream in, ResultWriter out, ProgressReporter progress)
      throws IOException {
    Outcome<String, String> outcome = solver.solve();
    progress.setPhase("");
    CompletableFuture<Summary> summary = CompletableFuture.supplyAsync(outcome::summary);
    List<Row<String, String>> rows = outcome.matching().rows();
    out.writeHeader();
    // A matching is in the order that breaks ties.
    (options.seed == null ? rows : rows.stream().sorted(ResultWriter.BY_NAMES).toList())
        .forEach(out::writeRow);
    out.flush();
    ReportWriter.printSummary(solver.input(), options.seed, summary.join(), progress);
    return new CommandResult(MatchCli.SUCCESS, () -> outcome);
  }
}
