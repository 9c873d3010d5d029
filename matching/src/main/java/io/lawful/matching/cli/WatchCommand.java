package io.lawful.matching.cli;

import io.lawful.algebra.instances.ZSet;
import io.lawful.matching.Market;
import io.lawful.matching.Row;
import io.lawful.matching.cli.input.ChangeLineReader;
import io.lawful.matching.cli.input.InvalidInputException;
import io.lawful.matching.cli.output.ProgressReporter;
import io.lawful.matching.cli.output.ResultWriter;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    name = "watch",
    customSynopsis = "match watch [PREFS] [OPTIONS] < CHANGES",
    description = {
      "Print the matching, then its net change after each commit on standard input.",
      MatchCli.PREFS
    },
    footer = {
      "",
      "Changes, one a line:",
      "  put,NAME1,PREF1,NAME2,PREF2     insert or replace a row",
      "  remove,NAME1,NAME2",
      "  proposer-capacity,NAME,N",
      "  receiver-capacity,NAME,N",
      "  commit                          apply the lines above, all or none",
      "",
      "Example:",
      "  match watch prefs.csv --receiver-capacity teams.csv < changes.csv"
    })
final class WatchCommand extends Subcommand {
  private static final Comparator<Tuple2<Row<String, String>, Long>> OUTPUT_ORDER =
      Tuple2.comparator(ResultWriter.BY_NAMES, Comparator.<Long>naturalOrder());

  @Override
  boolean allowsEmptyMarket() {
    return true;
  }

  @Override
  CommandResult run(
      MarketSolver solver, InputStream in, ResultWriter out, ProgressReporter progress)
      throws IOException {
    progress.setPhase("Solving");
    WatchSession session = WatchSession.of(solver);
    progress.setPhase("");
    out.writeChangesHeader();
    print(
        0,
        io.vavr.collection.Iterator.ofAll(session.matching()).map(row -> Tuple.of(row, 1L)),
        out);
    int status = MatchCli.SUCCESS;
    long version = 0;
    ChangeLineReader lines = new ChangeLineReader(in, options.input.encoding);
    while (lines.hasNext()) {
      try {
        ZSet<Row<String, String>> change =
            new PendingCommit(
                    session.beginCommit(), solver.input().proposers(), solver.input().receivers())
                .readAndCommit(lines);
        print(++version, change, out);
      } catch (InvalidInputException refused) {
        progress.printMessage("match: " + refused.getMessage());
        status = MatchCli.INVALID_INPUT;
      }
    }
    return new CommandResult(
        status,
        () -> {
          Market<String, String> market = session.market();
          return solver.explain(
              market,
              market.matchingOf(
                  io.vavr.collection.Iterator.ofAll(session.matching()).map(Row::pair)));
        });
  }

  private static void print(
      long version, Iterable<Tuple2<Row<String, String>, Long>> change, ResultWriter out)
      throws IOException {
    List<Tuple2<Row<String, String>, Long>> rows = new ArrayList<>();
    change.forEach(rows::add);
    rows.sort(OUTPUT_ORDER);
    rows.forEach(row -> out.writeChange(version, row._2(), row._1()));
    out.flush();
  }
}
