package io.lawful.matching.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A directory of input files, which a command line names without the directory. */
record InputDirectory(Path path) {
  /** Writes a file, in which {@code |} ends a line. */
  InputDirectory write(String name, String text) throws IOException {
    Files.writeString(path.resolve(name), text.replace('|', '\n') + "\n");
    return this;
  }

  /** Runs a command line, and then further arguments that may contain spaces. */
  Run run(String commandLine, String... arguments) {
    return runWithInput("", commandLine, arguments);
  }

  Run runWithInput(String input, String commandLine, String... arguments) {
    return Run.of(
        input.replace('|', '\n'),
        Stream.concat(Stream.of(commandLine.split(" ")), Stream.of(arguments))
            .map(argument ->
                argument.matches(".*\\.(csv|xlsx(:.*)?)")
                    ? path + File.separator + argument
                    : argument)
            .toArray());
  }
}
