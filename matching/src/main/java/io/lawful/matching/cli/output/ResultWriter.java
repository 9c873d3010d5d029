package io.lawful.matching.cli.output;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import io.lawful.matching.Row;
import io.lawful.matching.cli.input.ParticipantNames;
import io.lawful.matching.internal.Scale;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.stream.Stream;

/** A result of the command, in UTF-8. */
public final class ResultWriter {
  public static final Comparator<Row<String, String>> BY_NAMES =
      (a, b) ->
          a.proposer().equals(b.proposer())
              ? ParticipantNames.ORDER.compare(a.receiver(), b.receiver())
              : ParticipantNames.ORDER.compare(a.proposer(), b.proposer());

  private final OutputStream out;
  private final CsvWriter csv;

  public ResultWriter(OutputStream out) {
    this.out = out;
    // FastCSV quotes a first field that starts with the comment character, and these files have no
    // comments.
    csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).commentCharacter('\0').build(out);
  }

  public void writeHeader() {
    csv.writeRecord("name1", "pref1", "name2", "pref2");
  }

  public void writeRow(Row<String, String> row) {
    finishRecord(csv.writeRecord(), row);
  }

  public void writeChangesHeader() {
    csv.writeRecord("version", "diff", "name1", "pref1", "name2", "pref2");
  }

  public void writeChange(long version, long diff, Row<String, String> row) {
    finishRecord(
        csv.writeRecord().writeField(Long.toString(version)).writeField(Long.toString(diff)), row);
  }

  /** A record whose every field stays text in a spreadsheet. */
  public void writeTexts(String... texts) {
    csv.writeRecord(Stream.of(texts).map(ParticipantNames::escapeFormula).toList());
  }

  public void writeFields(String... fields) {
    csv.writeRecord(fields);
  }

  /** A line that is no CSV. */
  public void writeLine(String text) throws IOException {
    out.write((text + "\n").getBytes(StandardCharsets.UTF_8));
  }

  public void flush() throws IOException {
    csv.flush();
  }

  private static void finishRecord(CsvWriter.CsvWriterRecord line, Row<String, String> row) {
    line.writeField(ParticipantNames.escapeFormula(row.proposer()))
        .writeField(Scale.text(row.proposerPref()))
        .writeField(ParticipantNames.escapeFormula(row.receiver()))
        .writeField(Scale.text(row.receiverPref()))
        .endRecord();
  }
}
