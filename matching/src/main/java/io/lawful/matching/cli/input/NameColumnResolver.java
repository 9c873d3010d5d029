package io.lawful.matching.cli.input;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Decides which column identifies a participant: by an option, by the names in the other files, or
 * by its title.
 */
final class NameColumnResolver {
  private NameColumnResolver() {}

  /** The columns that have no role, and whose titles allow names. */
  static List<Integer> listCandidates(Schema schema) {
    return schema.listUnusedColumns().stream()
        .filter(column ->
            !ColumnRole.excludesNames(schema.header.getCell(column))
                && (schema.rows.isEmpty()
                    || schema.rows.stream()
                        .anyMatch(row ->
                            !row.getCell(column).isEmpty()
                                && !looksLikeTimestamp(row.getCell(column)))))
        .toList();
  }

  /** Sets the name column if it does not depend on other files. */
  static void resolveIfEvident(Schema schema, SideOptions side) {
    List<Integer> named =
        side.findNameColumnTitle()
            .map(title -> schema.header.findColumns(cell -> Titles.matches(cell, title)))
            .getOrElse(List.of());
    if (!named.isEmpty()) {
      side.markNameColumnUsed();
      schema.setNameColumn(
          schema.requireColumn(
              side.findNameColumnTitle().get(), side.getOptionName("name-column")));
    } else if (listCandidates(schema).size() == 1) {
      schema.setNameColumn(listCandidates(schema).getFirst());
    }
  }

  /** The values of each candidate that could identify the rows. */
  static Set<String> listPossibleNames(Schema schema) {
    return listCandidates(schema).stream()
        .map(schema::listValues)
        .filter(values -> 2 * values.size() > schema.rows.size())
        .flatMap(Set::stream)
        .collect(Collectors.toSet());
  }

  static void resolve(Schema schema, SideOptions side, KnownNames known) {
    if (!schema.hasNameColumn()) {
      schema.setNameColumn(selectCandidate(schema, side, known));
    }
    for (SheetRow row : schema.getTitleRows()) {
      if (schema.header.getWidth() > 1
          && row.getWidth() > 1
          && hasShapeOfData(schema, row)
          && (known.isEmpty()
              ? row.getWidth() >= schema.header.getWidth()
              : known.contains(row.getCell(schema.getNameColumn())))) {
        throw schema.sheet.createError(
            row,
            "this looks like data, but the header is on line "
                + schema.header.lineNumber()
                + "; move the header above it");
      }
    }
  }

  /** Whether a row has its numbers in the columns where the first row of data has them. */
  private static boolean hasShapeOfData(Schema schema, SheetRow row) {
    return !row.startsWithLabel()
        && schema.rows.stream()
            .limit(1)
            .allMatch(data ->
                data.findColumns(NumberParser::looksNumeric).stream()
                    .allMatch(column ->
                        column == schema.getNameColumn()
                            || row.getCell(column).isEmpty()
                            || ParticipantNames.isPlaceholder(row.getCell(column))
                            || NumberParser.looksNumeric(row.getCell(column))));
  }

  private static int selectCandidate(Schema schema, SideOptions side, KnownNames known) {
    List<Integer> candidates = listCandidates(schema);
    Map<Integer, Long> matchCounts =
        candidates.stream()
            .collect(
                Collectors.toMap(
                    column -> column, column -> known.countIfMostMatch(schema.listValues(column))));
    List<Integer> matching =
        candidates.stream().filter(column -> matchCounts.getOrDefault(column, 0L) > 0).toList();
    if (matching.size() == 1) {
      return matching.getFirst();
    }
    List<Integer> finalists = matching.isEmpty() ? candidates : matching;
    int priority =
        finalists.stream()
            .mapToInt(column -> getPriority(schema.header.getCell(column)))
            .min()
            .orElse(ColumnRole.UNRECOGNISED);
    List<Integer> best =
        finalists.stream()
            .filter(column -> getPriority(schema.header.getCell(column)) == priority)
            .toList();
    if (best.size() == 1
        && priority < ColumnRole.UNRECOGNISED
        && finalists.stream()
            .noneMatch(column ->
                matchCounts.getOrDefault(column, 0L) > matchCounts.getOrDefault(best.getFirst(), 0L)
                    || (matching.isEmpty()
                        && hasAddressWithTwoNames(schema, column, best.getFirst())))) {
      return best.getFirst();
    }
    throw schema.sheet.createError(
        schema.header,
        (finalists.isEmpty()
                ? "no column holds the names"
                : "the names could be in any of " + schema.describeColumns(finalists))
            + "; pass "
            + side.getOptionName("name-column")
            + " TITLE");
  }

  private static int getPriority(String title) {
    return Math.min(
        ColumnRole.NAME.getPriority(title),
        ColumnRole.IDENTIFIER.matches(title) ? 2 : ColumnRole.UNRECOGNISED);
  }

  /** A resubmission under another spelling of a name would otherwise be a second participant. */
  private static boolean hasAddressWithTwoNames(Schema schema, int column, int nameColumn) {
    Map<String, String> namesByAddress = new HashMap<>();
    return ColumnRole.IDENTIFIER.matches(schema.header.getCell(column))
        && schema.rows.stream()
            .anyMatch(row ->
                row.getCell(column).contains("@")
                    && !namesByAddress
                        .computeIfAbsent(
                            row.getCell(column).toLowerCase(Locale.ROOT),
                            _ -> row.getCell(nameColumn))
                        .equals(row.getCell(nameColumn)));
  }

  /** A date with a time, as text or as a workbook's serial number. */
  private static boolean looksLikeTimestamp(String cell) {
    return cell.length() > 6
        && Character.isDigit(cell.charAt(0))
        && cell.matches(
            "\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4}[ T,]+\\d{1,2}:\\d\\d.*|[45]\\d{4}\\.\\d{3,}");
  }
}
