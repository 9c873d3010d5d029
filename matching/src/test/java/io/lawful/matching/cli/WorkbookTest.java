package io.lawful.matching.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbookTest {
  private static final List<List<String>> PREFS =
      List.of(
          List.of("name1", "pref1", "name2", "pref2"),
          List.of("101", "1", "x", "2"),
          List.of("102", "1", "x", "1"));
  private static final String WORKSHEET = "xl/worksheets/sheet1.xml";

  @TempDir Path directory;

  private Path writeWorkbook(Consumer<Workbook> fill) throws IOException {
    Path file = directory.resolve("market.xlsx");
    try (OutputStream out = Files.newOutputStream(file);
        Workbook workbook = new Workbook(out, "test", null)) {
      fill.accept(workbook);
    }
    return file;
  }

  /** A workbook of PREFS in which a part has some copies of a text inserted before a tag. */
  private Path writeWithInsertion(String part, String tag, String text, int copyCount)
      throws IOException {
    Path original =
        writeWorkbook(workbook -> SavedTable.fillSheet(workbook.newWorksheet("Pairs"), PREFS));
    Path file = directory.resolve("edited.xlsx");
    try (ZipFile in = new ZipFile(original.toFile());
        ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file))) {
      out.setLevel(Deflater.BEST_SPEED);
      for (ZipEntry entry : in.stream().toList()) {
        String xml = new String(in.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8);
        int offset = entry.getName().equals(part) ? xml.indexOf(tag) : 0;
        byte[] inserted = text.getBytes(StandardCharsets.UTF_8);
        out.putNextEntry(new ZipEntry(entry.getName()));
        out.write(xml.substring(0, offset).getBytes(StandardCharsets.UTF_8));
        for (int copy = 0; entry.getName().equals(part) && copy < copyCount; copy++) {
          out.write(inserted);
        }
        out.write(xml.substring(offset).getBytes(StandardCharsets.UTF_8));
      }
    }
    return file;
  }

  private Run solveWithLastCell(String cell) throws IOException {
    String row =
        "<row r=\"4\"><c r=\"A4\"><v>103</v></c><c r=\"B4\"><v>1</v></c><c r=\"C4\" t=\"inlineStr\"><is><t>x</t></is></c>"
            + cell
            + "</row>";
    return Run.of("", "solve", writeWithInsertion(WORKSHEET, "</sheetData>", row, 1));
  }

  @Test
  void severalSheetsAreReadByName() throws IOException {
    Path file =
        writeWorkbook(workbook -> {
          SavedTable.fillSheet(
              workbook.newWorksheet("Seats 2"),
              List.of(List.of("name", "capacity"), List.of("x", "2")));
          SavedTable.fillSheet(workbook.newWorksheet("Pairs"), PREFS);
        });
    Run.of("", "solve", file + ":pairs", "--receiver-capacity", file + ":Seats 2")
        .assertPairs("101:x", "102:x");
    Run.of("", "solve", file).assertRefused("\"Pairs\"", "name one of them");
    Run.of("", "solve", file + ":Pair").assertRefused("\"Pairs\"");
    Run.of("", "solve", file + ":Pairs", "--output", file).assertRefused("results are CSV");
  }

  @Test
  void anEmptySheetIsNoSecondReading() throws IOException {
    Path file =
        writeWorkbook(workbook -> {
          workbook.newWorksheet("Sheet1");
          SavedTable.fillSheet(workbook.newWorksheet("Pairs"), PREFS);
        });
    Run.of("", "solve", file).assertPairs("102:x");
  }

  @Test
  void aFormulaGivesItsSavedValue() throws IOException {
    assertThat(solveWithLastCell("<c r=\"D4\"><f>1/10</f><v>0.10000000000000001</v></c>").out())
        .endsWith("103,1,x,0.1\n");
  }

  /** As a blank, either would silently make a pair unacceptable. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "<c r=\"D4\"><f>1+1</f></c>",
        "<c r=\"D4\"><f>1+1</f><v/></c>",
        "<c r=\"D4\" t=\"e\"><f>1/0</f><v>#DIV/0!</v></c>"
      })
  void aFormulaWithoutAValueIsRefused(String cell) throws IOException {
    solveWithLastCell(cell).assertRefused("line 4, column 4", "\"#");
  }

  @Test
  void anotherFormatIsRefused() throws IOException {
    Run.of("", "solve", Run.file(directory, "text.xlsx", Run.HEADER))
        .assertRefused("as an .xlsx workbook");
    Run.of("", "solve", directory.resolve("missing.xlsx")).assertRefused("no such file");
    SavedTable.writeWorkbook(directory.resolve("renamed.csv"), PREFS);
    Run.of("", "solve", directory.resolve("renamed.csv")).assertRefused("not a CSV file");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          xl/worksheets/sheet1.xml | </sheetData> | <row/>              | 45 | 256 MB of XML
          xl/sharedStrings.xml     | </sst>       | <si><t>ab</t></si>  | 2  | 32 MB in xl/sharedStrings.xml
          xl/sharedStrings.xml     | </t>         | a                   | 20 | 1 MB in one cell
          xl/worksheets/sheet1.xml | </row>       | <c><v>1</v></c>     | 6  | 5000000 cells
          """)
  void aWorkbookPastALimitIsRefusedInASmallHeap(
      String part, String tag, String text, int millionCopies, String limit) throws Exception {
    Path file = writeWithInsertion(part, tag, text.repeat(1000), 1000 * millionCopies);
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                MatchCli.class.getName(),
                "solve",
                file.toString())
            .redirectErrorStream(true)
            .start();
    assertThat(process.getInputStream())
        .asString(StandardCharsets.UTF_8)
        .contains("exceeds the limit of " + limit);
    assertThat(process.waitFor()).isEqualTo(2);
  }
}
