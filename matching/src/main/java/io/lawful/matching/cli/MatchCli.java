package io.lawful.matching.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.lawful.matching.cli.input.InvalidInputException;
import io.lawful.matching.cli.output.ProgressReporter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point: parses the command line and turns failures into messages. */
@Command(
    name = "match",
    description =
        "Finds the stable matching of a market, checks or explains one, or keeps one current as the market changes.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "",
      "Example:",
      "  match solve prefs.csv --receiver-capacity teams.csv",
      "",
      "  prefs.csv                  teams.csv",
      "  name1,pref1,name2,pref2    name,capacity",
      "  intern-1,1,compilers,2     compilers,2",
      "  intern-2,1,compilers,1",
      "",
      "name1 proposes, name2 receives, and a smaller number is better.",
      "Exit status: 0 fine, 1 not stable, 2 bad input or usage."
    })
public final class MatchCli {
  static final String PREFS =
      "PREFS has the columns name1,pref1,name2,pref2, and a row for each acceptable pair. Leave it out if the sides have their own files. Any input file may be FILE.xlsx or FILE.xlsx:SHEET.";

  private static final List<String> COMMAND_NAMES =
      List.of("solve", "why", "check", "count", "watch");

  static final int SUCCESS = 0;
  static final int NOT_STABLE = 1;
  static final int INVALID_INPUT = 2;

  @CommandLine.Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private MatchCli() {}

  /** Runs the command and exits with its status. */
  public static void main(String[] args) {
    // Picocli looks for these by reflection, and System.exit starts the logging system; both slow a
    // short run.
    System.setProperty("picocli.converters.excludes", "java\\.(time|sql)\\..*");
    System.setProperty("picocli.disable.closures", "true");
    // System.out would hide a full disk.
    int status = run(System.in, new FileOutputStream(FileDescriptor.out), System.err, args);
    if (status != SUCCESS) {
      System.exit(status);
    }
  }

  static int run(InputStream in, OutputStream out, OutputStream err, String... args) {
    PrintWriter messages = new PrintWriter(err, true, UTF_8);
    CommandLine command = new CommandLine(new MatchCli());
    // Reading a command's options takes a noticeable part of a short run, so only the one that is
    // named is read.
    for (String name :
        args.length > 0 && COMMAND_NAMES.contains(args[0]) ? List.of(args[0]) : COMMAND_NAMES) {
      command.addSubcommand(createSubcommand(name));
    }
    command
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setOut(new PrintWriter(out, true, UTF_8))
        .setErr(messages);
    command.setExecutionStrategy(parsed -> {
      if (CommandLine.printHelpIfRequested(parsed)) {
        return SUCCESS;
      }
      if (!parsed.hasSubcommand()) {
        command.usage(messages);
        return INVALID_INPUT;
      }
      // Java cannot tell whether standard error is a terminal, so the script says.
      try (ProgressReporter progress =
          ProgressReporter.open(messages, Boolean.getBoolean("match.terminal"))) {
        return run((Subcommand) parsed.subcommand().commandSpec().userObject(), in, out, progress);
      }
    });
    // Status 1, the default for a crash, would read as "not stable".
    command.getCommandSpec().exitCodeOnExecutionException(INVALID_INPUT);
    return command.execute(args);
  }

  private static Subcommand createSubcommand(String name) {
    return switch (name) {
      case "solve" -> new SolveCommand();
      case "why" -> new WhyCommand();
      case "check" -> new CheckCommand();
      case "count" -> new CountCommand();
      default -> new WatchCommand();
    };
  }

  private static int run(
      Subcommand subcommand, InputStream in, OutputStream out, ProgressReporter progress) {
    try {
      return subcommand.run(in, out, progress);
    } catch (InvalidInputException | IllegalArgumentException invalid) {
      progress.printMessage("match: " + invalid.getMessage());
    } catch (IOException | UncheckedIOException failure) {
      progress.printMessage("match: input or output failed: " + failure.getMessage());
    } catch (OutOfMemoryError tooLarge) {
      progress.printMessage(
          "match: the market does not fit in "
              + (Runtime.getRuntime().maxMemory() >> 20)
              + " MB of heap; allow more, for example with JAVA_OPTS=-Xmx8g");
    }
    return INVALID_INPUT;
  }
}
