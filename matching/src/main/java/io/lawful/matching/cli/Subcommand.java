package io.lawful.matching.cli;

import io.lawful.matching.Lottery;
import io.lawful.matching.Outcome;
import io.lawful.matching.cli.input.InvalidInputException;
import io.lawful.matching.cli.input.MarketInput;
import io.lawful.matching.cli.input.MarketLoader;
import io.lawful.matching.cli.output.AtomicOutputFiles;
import io.lawful.matching.cli.output.ProgressReporter;
import io.lawful.matching.cli.output.ReportWriter;
import io.lawful.matching.cli.output.ResultWriter;
import io.vavr.Lazy;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Mixin;

/** One subcommand, such as {@code solve}. */
abstract class Subcommand {
  @Mixin CommandOptions options = new CommandOptions();

  /**
   * How a command ended.
   *
   * @param outcome the matching that it was about, which is computed only if a report is requested
   */
  record CommandResult(int status, Supplier<Outcome<String, String>> outcome) {}

  /** The names of its arguments after PREFS. */
  List<String> listArgumentNames() {
    return List.of();
  }

  abstract CommandResult run(
      MarketSolver solver, InputStream in, ResultWriter out, ProgressReporter progress)
      throws IOException;

  /** Returns the exit status. */
  final int run(InputStream in, OutputStream standard, ProgressReporter progress)
      throws IOException {
    options.validateArguments(listArgumentNames());
    try (AtomicOutputFiles files = new AtomicOutputFiles(options.listInputFiles())) {
      ResultWriter out =
          new ResultWriter(options.output == null ? standard : files.open(options.output));
      Option<ResultWriter> roster = open(files, options.roster);
      Option<ResultWriter> cutoffs = open(files, options.cutoffs);
      Option<ResultWriter> tickets = open(files, options.tickets);
      MarketSolver solver = loadMarket(progress);
      CommandResult result = run(solver, in, out, progress);
      Lazy<Outcome<String, String>> outcome = Lazy.of(result.outcome);
      roster.forEach(file -> ReportWriter.writeRoster(outcome.get(), file));
      cutoffs.forEach(file -> ReportWriter.writeCutoffs(outcome.get(), solver.quotas(), file));
      tickets.forEach(file ->
          ReportWriter.writeTickets(outcome.get().market(), (Lottery) solver.tieOrder(), file));
      for (ResultWriter written :
          io.vavr.collection.List.of(out).appendAll(roster).appendAll(cutoffs).appendAll(tickets)) {
        written.flush();
      }
      files.publish();
      return result.status;
    }
  }

  /** Whether its result is the same under every way of breaking ties. */
  boolean ignoresTies() {
    return false;
  }

  /** Whether it is useful on a market with no pairs. */
  boolean allowsEmptyMarket() {
    return false;
  }

  private MarketSolver loadMarket(ProgressReporter progress) throws IOException {
    progress.setPhase("Reading");
    Comparator<String> tieOrder = options.createTieOrder();
    MarketInput input =
        options.input.hasSideFiles()
            ? MarketLoader.loadSides(
                options.input, tieOrder, options.seed != null || ignoresTies(), progress)
            : MarketLoader.loadLongTable(
                options.arguments.getFirst(), options.input, tieOrder, progress);
    if (input.market().rows().isEmpty() && !allowsEmptyMarket()) {
      throw new InvalidInputException(
          options.arguments.getFirst() + " has no pairs below its header");
    }
    return new MarketSolver(options, input, tieOrder, progress);
  }

  private static Option<ResultWriter> open(AtomicOutputFiles files, @Nullable String file)
      throws IOException {
    return file == null ? Option.none() : Option.some(new ResultWriter(files.open(file)));
  }
}
