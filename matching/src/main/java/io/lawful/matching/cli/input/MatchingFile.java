package io.lawful.matching.cli.input;

import io.lawful.matching.Market;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The pairs that {@code check} is given. */
public final class MatchingFile {
  private MatchingFile() {}

  /**
   * Reads the columns name1 and name2, or else a file's two columns. A row with a blank partner is
   * no pair.
   */
  public static List<Tuple2<String, String>> readPairs(
      String file, Market<String, String> market, InputOptions options, Consumer<String> notes)
      throws IOException {
    Sheet sheet = Sheet.read(file, options);
    Set<String> proposers = new HashSet<>(market.proposers());
    Set<String> receivers = new HashSet<>(market.receivers());
    int headerIndex =
        sheet.findHeadRow(row ->
            Stream.of("name1", "name2")
                .allMatch(title -> row.cells().stream().anyMatch(title::equalsIgnoreCase)));
    Schema schema;
    int proposerColumn;
    int receiverColumn;
    if (headerIndex >= 0) {
      schema = Schema.withHeader(sheet, headerIndex);
      schema.rows.forEach(schema::requireNoSurplusCells);
      proposerColumn = schema.requireColumn("name1", "check");
      receiverColumn = schema.requireColumn("name2", "check");
    } else {
      if (sheet.rows.isEmpty() || sheet.getWidth() > 2) {
        throw new InvalidInputException(
            sheet.name + " needs a header with the columns name1,name2, or else just two columns");
      }
      BiPredicate<SheetRow, Integer> fits =
          (row, column) ->
              proposers.contains(ParticipantNames.unescapeFormula(row.getCell(column)))
                  || receivers.contains(ParticipantNames.unescapeFormula(row.getCell(1 - column)));
      int firstKnownIndex = sheet.findHeadRow(row -> fits.test(row, 0) || fits.test(row, 1));
      // Only one row of two cells can be a header; any other is a pair, however unknown.
      int start =
          Math.min(
              firstKnownIndex < 0 ? sheet.rows.size() : firstKnownIndex,
              sheet.findHeadRow(row -> row.getWidth() == 2) + 1);
      schema = Schema.withoutHeader(sheet, start);
      proposerColumn =
          schema.rows.stream().noneMatch(row -> fits.test(row, 0))
                  && schema.rows.stream().anyMatch(row -> fits.test(row, 1))
              ? 1
              : 0;
      receiverColumn = 1 - proposerColumn;
    }
    schema.setNameColumn(proposerColumn);
    schema.assign("partner", List.of(receiverColumn));
    notes.accept(schema.describe());
    BiPredicate<String, Set<String>> isName =
        (cell, names) ->
            !cell.isEmpty() && (!ParticipantNames.isPlaceholder(cell) || names.contains(cell));
    return schema.rows.stream()
        .filter(row ->
            isName.test(row.getCell(proposerColumn), proposers)
                && isName.test(row.getCell(receiverColumn), receivers))
        .map(row ->
            Tuple.of(
                ParticipantNames.unescapeFormula(sheet.readName(row, proposerColumn)),
                ParticipantNames.unescapeFormula(sheet.readName(row, receiverColumn))))
        .toList();
  }
}
