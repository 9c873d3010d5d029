package io.lawful.matching.cli;

import io.lawful.matching.ContractMarket;
import io.lawful.matching.Market;
import io.lawful.matching.Matching;
import io.lawful.matching.Row;
import io.lawful.matching.Stability;
import io.lawful.matching.cli.input.MatchingFile;
import io.lawful.matching.cli.output.ProgressReporter;
import io.lawful.matching.cli.output.ResultWriter;
import io.vavr.Tuple2;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "check",
    customSynopsis = "match check [PREFS] MATCHING [OPTIONS]",
    description = {
      "Say whether a matching is stable, and list as CSV what keeps it from being so. MATCHING has the columns name1,name2, or just two columns; a blank partner is no pair. Any way of breaking ties is accepted, unless --lottery is given.",
      MatchCli.PREFS
    },
    footer = {"", "Example:", "  match check prefs.csv matching.csv --receiver-capacity teams.csv"})
final class CheckCommand extends Subcommand {
  @Override
  List<String> listArgumentNames() {
    return List.of("MATCHING");
  }

  @Override
  boolean ignoresTies() {
    return true;
  }

  @Override
  CommandResult run(
      MarketSolver solver, InputStream in, ResultWriter out, ProgressReporter progress)
      throws IOException {
    Market<String, String> market = solver.market();
    List<Tuple2<String, String>> pairs =
        MatchingFile.readPairs(
            options.getLastArgument(), market, options.input, progress::printMessage);
    progress.setPhase("Checking");
    Stability<String, String> found = Stability.check(market, pairs);
    Matching<String, String> matching = market.matchingOf(pairs);
    List<Row<String, String>> blocking = found.blockingRows();
    List<Row<String, String>> overQuota = List.of();
    if (!solver.quotas().isEmpty()) {
      ContractMarket.Objections<Row<String, String>> objections =
          solver.quotas().applyTo(market).check(matching);
      blocking = objections.blocking().asJava();
      overQuota =
          objections
              .unwanted()
              .filter(row ->
                  !found.overfullProposers().contains(row.proposer())
                      && !found.overfullReceivers().contains(row.receiver()))
              .asJava();
    }
    if (options.seed == null) {
      blocking =
          blocking.stream()
              .filter(new StrictPreference(market, solver.quotas(), matching)::holdsForBoth)
              .toList();
    }
    progress.setPhase("");
    int overfull = found.overfullProposers().size() + found.overfullReceivers().size();
    if (blocking.isEmpty()
        && overQuota.isEmpty()
        && overfull == 0
        && found.unknownPairs().isEmpty()) {
      progress.printMessage("The matching is stable.");
      return new CommandResult(MatchCli.SUCCESS, () -> solver.explain(market, matching));
    }
    out.writeTexts("problem", "name1", "name2");
    blocking.stream()
        .sorted(ResultWriter.BY_NAMES)
        .forEach(row -> out.writeTexts("blocking pair", row.proposer(), row.receiver()));
    found.overfullProposers().forEach(name -> out.writeTexts("overfull proposer", name, ""));
    found.overfullReceivers().forEach(name -> out.writeTexts("overfull receiver", "", name));
    overQuota.forEach(row -> out.writeTexts("over quota", row.proposer(), row.receiver()));
    found.unknownPairs().forEach(pair -> out.writeTexts("unknown pair", pair._1(), pair._2()));
    out.flush();
    progress.printMessage(
        "The matching is not stable. Blocking pairs: "
            + blocking.size()
            + ". Overfull participants: "
            + overfull
            + ". Pairs over quota: "
            + overQuota.size()
            + ". Unknown pairs: "
            + found.unknownPairs().size()
            + ".");
    return new CommandResult(MatchCli.NOT_STABLE, () -> solver.explain(market, matching));
  }
}
