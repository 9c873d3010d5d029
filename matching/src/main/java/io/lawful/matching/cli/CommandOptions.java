package io.lawful.matching.cli;

import io.lawful.matching.Lottery;
import io.lawful.matching.Side;
import io.lawful.matching.Solver;
import io.lawful.matching.Strategy;
import io.lawful.matching.cli.input.InputOptions;
import io.lawful.matching.cli.input.InvalidInputException;
import io.lawful.matching.cli.input.ParticipantNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The arguments that every command takes. */
final class CommandOptions {
  /** Whose best stable matching is requested. */
  enum Goal {
    PROPOSERS,
    RECEIVERS,
    BOTH
  }

  @Parameters(paramLabel = "PREFS", hidden = true)
  List<String> arguments = new ArrayList<>();

  @Mixin InputOptions input = new InputOptions();

  @CommandLine.Option(
      names = "--optimal-for",
      paramLabel = "proposers|receivers|both",
      description =
          "The side that gets its best stable matching; both gives the least rank sum. Default: proposers.")
  Goal goal = Goal.PROPOSERS;

  @CommandLine.Option(
      names = "--lottery",
      paramLabel = "SEED",
      description = "Break ties by a lottery. Default: by name.")
  @Nullable String seed;

  @CommandLine.Option(
      names = "--strategy",
      paramLabel = "sequential|incremental|partitioned|replicated",
      description = "Force a strategy. All give the same result.")
  @Nullable Strategy strategy;

  @CommandLine.Option(
      names = "--plan",
      description = "Print the strategy and its reasons on standard error.")
  boolean plan;

  @CommandLine.Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Write the result there, whole or not at all.")
  @Nullable String output;

  @CommandLine.Option(
      names = "--roster",
      paramLabel = "FILE",
      description = "Write every participant's result, the unmatched too.")
  @Nullable String roster;

  @CommandLine.Option(
      names = "--cutoffs",
      paramLabel = "FILE",
      description = "Write each receiver's cutoffs.")
  @Nullable String cutoffs;

  @CommandLine.Option(
      names = "--tickets",
      paramLabel = "FILE",
      description = "Write everyone's lottery ticket.")
  @Nullable String tickets;

  /** Checks that the arguments are PREFS, unless each side has its own file, and then these. */
  void validateArguments(List<String> more) {
    List<String> expected =
        Stream.concat(input.hasSideFiles() ? Stream.empty() : Stream.of("PREFS"), more.stream())
            .toList();
    if (arguments.size() != expected.size()) {
      throw new InvalidInputException(
          "expected "
              + (expected.isEmpty()
                  ? "no PREFS, as each side has its own file"
                  : String.join(" ", expected))
              + ", but got "
              + (arguments.isEmpty() ? "nothing" : String.join(" ", arguments))
              + "; see --help");
    }
    if (tickets != null && seed == null) {
      throw new InvalidInputException("--tickets needs --lottery SEED");
    }
  }

  String getLastArgument() {
    return arguments.get(arguments.size() - 1);
  }

  /** The files that may be read. */
  Stream<String> listInputFiles() {
    return Stream.concat(arguments.stream(), input.listFiles().stream());
  }

  Comparator<String> createTieOrder() {
    return seed == null ? ParticipantNames.ORDER : new Lottery(seed);
  }

  Solver createSolver() {
    Solver solver = Solver.bestFor(goal == Goal.RECEIVERS ? Side.RECEIVERS : Side.PROPOSERS);
    return strategy == null ? solver : solver.forcing(strategy);
  }
}
