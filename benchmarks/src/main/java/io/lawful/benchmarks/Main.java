package io.lawful.benchmarks;

import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Runs one group of benchmarks. */
@Command(name = "benchmarks/run")
public final class Main implements Callable<Integer> {
  @Parameters(paramLabel = "GROUP", description = "One of: ${COMPLETION-CANDIDATES}.")
  Suite suite = Suite.MATCHING;

  @CommandLine.Option(names = "--seed", description = "Makes the inputs. Default: 1.")
  long seed = 1;

  @CommandLine.Option(
      names = "--only",
      paramLabel = "TEXT",
      description = "Runs only the rows whose name has this text.")
  String only = "";

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Main()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    suite.benchmarks().run(new Bench(suite, seed, only));
    return 0;
  }
}
