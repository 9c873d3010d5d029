package io.lawful.matching.cli;

import io.lawful.matching.cli.output.ProgressReporter;
import io.lawful.matching.cli.output.ResultWriter;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import picocli.CommandLine.Command;

@Command(
    name = "count",
    customSynopsis = "match count [PREFS] [OPTIONS]",
    description = {"Print the number of stable matchings, once ties are broken.", MatchCli.PREFS},
    footer = {"", "Example:", "  match count prefs.csv --receiver-capacity teams.csv"})
final class CountCommand extends Subcommand {
  @Override
  CommandResult run(
      MarketSolver solver, InputStream in, ResultWriter out, ProgressReporter progress)
      throws IOException {
    solver.requireCapacitiesOnly("count");
    progress.setPhase("Counting");
    BigInteger count = solver.market().stableMatchings().count();
    progress.setPhase("");
    out.writeLine(count.toString());
    return new CommandResult(MatchCli.SUCCESS, () -> solver.solve());
  }
}
