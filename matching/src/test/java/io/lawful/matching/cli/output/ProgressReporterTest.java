package io.lawful.matching.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProgressReporterTest {
  @Test
  void progressIsShownAfterASecondAndErasedBeforeAMessage() {
    StringWriter text = new StringWriter();
    try (ProgressReporter progress = ProgressReporter.open(new PrintWriter(text), false)) {
      progress.setPhase("Reading");
      progress.setRowCounter(() -> 7);
      IntStream.range(0, 4).forEach(_ -> progress.tick());
      progress.printMessage("done");
    }
    assertThat(text.toString()).isEqualToIgnoringNewLines("Reading, 7 rows, 1 s\r\033[Kdone");
  }
}
