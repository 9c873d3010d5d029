package io.lawful.matching.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** A table with a header, and the ways in which people edit and save one. */
record SavedTable(List<List<String>> rows) {
  SavedTable() {
    this(new ArrayList<>());
  }

  SavedTable addRow(String first, List<String> rest) {
    rows.add(new ArrayList<>(rest));
    rows.getLast().addFirst(first);
    return this;
  }

  SavedTable transpose() {
    SavedTable transposed = new SavedTable();
    for (int column = 0; column < rows.getFirst().size(); column++) {
      int index = column;
      transposed.rows.add(new ArrayList<>(rows.stream().map(row -> row.get(index)).toList()));
    }
    return transposed;
  }

  void addColumn(String title, IntFunction<String> createCell) {
    for (int index = 0; index < rows.size(); index++) {
      rows.get(index).add(index == 0 ? title : createCell.apply(index));
    }
  }

  void shuffleColumns(Random random) {
    long seed = random.nextLong();
    rows.forEach(row -> Collections.shuffle(row, new Random(seed)));
  }

  /**
   * Saves it with title rows, padding, a separator and an encoding, or as a workbook. Returns the
   * file's name.
   */
  String save(Path directory, String stem, Random random) throws IOException {
    List<List<String>> saved =
        new ArrayList<>(
            pick(
                random,
                List.<List<List<String>>>of(
                    List.of(),
                    List.of(),
                    List.of(List.of("Allocation for the spring term")),
                    List.of(
                        List.of("Spring term, second round"),
                        List.of(""),
                        List.of("Exported on Monday")),
                    List.of(List.of(""), List.of("Term:", "Spring")))));
    String padding = pick(random, List.of("", "", " ", "\u00A0"));
    rows.forEach(row -> saved.add(row.stream().map(cell -> padding + cell + padding).toList()));
    if (random.nextInt(5) == 0) {
      writeWorkbook(directory.resolve(stem + ".xlsx"), saved);
      return stem + ".xlsx";
    }
    int width = random.nextBoolean() ? 0 : rows.getFirst().size() + random.nextInt(2);
    StringWriter text = new StringWriter();
    try (CsvWriter csv =
        CsvWriter.builder()
            .fieldSeparator(pick(random, List.of(',', ';', '\t')))
            .lineDelimiter(pick(random, List.of(LineDelimiter.values())))
            .build(text)) {
      saved.forEach(row ->
          csv.writeRecord(
              Stream.concat(row.stream(), Stream.generate(() -> ""))
                  .limit(Math.max(width, row.size()))
                  .toList()));
    }
    Charset encoding =
        pick(
            random,
            List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_8, StandardCharsets.UTF_16LE));
    boolean hasByteOrderMark = !encoding.equals(StandardCharsets.UTF_8) || random.nextBoolean();
    Files.writeString(
        directory.resolve(stem + ".csv"), (hasByteOrderMark ? "\uFEFF" : "") + text, encoding);
    return stem + ".csv";
  }

  static void writeWorkbook(Path file, List<List<String>> rows) throws IOException {
    try (OutputStream out = Files.newOutputStream(file);
        Workbook workbook = new Workbook(out, "test", null)) {
      fillSheet(workbook.newWorksheet("Responses"), rows);
    }
  }

  /** Whole numbers become numeric cells, as when they are typed. */
  static void fillSheet(Worksheet sheet, List<List<String>> rows) {
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).size(); column++) {
        String cell = rows.get(row).get(column);
        if (cell.matches("[1-9]\\d*")) {
          sheet.value(row, column, Double.valueOf(cell));
        } else if (!cell.isEmpty()) {
          sheet.value(row, column, cell);
        }
      }
    }
  }

  static <T> T pick(Random random, List<T> values) {
    return values.get(random.nextInt(values.size()));
  }
}
