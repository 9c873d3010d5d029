package io.lawful.docs.programs;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.laws.Generators;
import io.lawful.laws.Laws;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Combinators;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated("It takes over standard output")
class ProgramsTest {
  private static final String MANUAL = System.getProperty("manual", "examples.md");

  private static void assertPrintsWhatTheManualShows(Consumer<String[]> program)
      throws IOException {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream usual = System.out;
    System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
    try {
      program.accept(new String[0]);
    } finally {
      System.setOut(usual);
    }
    String block =
        printed
            .toString(StandardCharsets.UTF_8)
            .lines()
            .collect(Collectors.joining("\n", "```\n", "\n```"));
    assertThat(Files.readString(Path.of(MANUAL))).contains(block);
  }

  @Test
  void dashboard() throws IOException {
    assertPrintsWhatTheManualShows(Dashboard::main);
  }

  @Test
  void dependencies() throws IOException {
    assertPrintsWhatTheManualShows(Dependencies::main);
  }

  @Test
  void admissions() throws IOException {
    assertPrintsWhatTheManualShows(Admissions::main);
  }

  // quote dashboard-laws
  @TestFactory
  Stream<DynamicTest> theDashboardsSumIsLawful() {
    return Laws.tests(
        Dashboard.SUM,
        Combinators.combine(Generators.longs(), Generators.longs()).as(Dashboard.Sales::new));
  }
  // end quote
}
