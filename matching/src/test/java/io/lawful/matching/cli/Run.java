package io.lawful.matching.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One run of the command, in this JVM. */
record Run(int status, String out, String err) {
  static final String HEADER = "name1,pref1,name2,pref2\n";

  static Run of(String input, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        MatchCli.run(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            out,
            err,
            Stream.of(args).map(String::valueOf).toArray(String[]::new));
    return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  static Path file(Path directory, String name, String text) throws IOException {
    return Files.writeString(directory.resolve(name), text);
  }

  /** The matched pairs of a result, as {@code proposer:receiver}. */
  List<String> listPairs() {
    return CsvReader.builder().ofCsvRecord(out).stream()
        .skip(1)
        .map(row -> row.getField(0) + ":" + row.getField(2))
        .toList();
  }

  void assertPairs(String... expectedPairs) {
    assertThat(status).as(err).isZero();
    assertThat(listPairs()).containsExactly(expectedPairs);
  }

  void assertRefused(String... phrases) {
    assertThat(status).isEqualTo(2);
    assertThat(out).isEmpty();
    assertThat(err).contains(phrases).doesNotContain("Exception", "\tat ");
  }
}
