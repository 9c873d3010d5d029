package io.lawful.matching.cli.input;

import io.vavr.Lazy;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A sheet's header row, its data rows, and the role of each column. */
final class Schema {
  private static final int MAX_DESCRIBED_COLUMNS = 6;

  final Sheet sheet;

  /** Empty if the sheet has none. */
  final SheetRow header;

  List<SheetRow> rows;
  private final int titleRowCount;
  private final Map<String, List<Integer>> columnsByRole = new LinkedHashMap<>();
  private final Set<Integer> assignedColumns = new HashSet<>();
  private final List<SheetRow> summaryRows = new ArrayList<>();
  private int nameColumn = -1;

  private Schema(Sheet sheet, int titleRowCount, boolean hasHeader) {
    this.sheet = sheet;
    this.titleRowCount = titleRowCount;
    header = hasHeader ? sheet.rows.get(titleRowCount) : SheetRow.EMPTY;
    rows = sheet.getRowsFrom(titleRowCount + (hasHeader ? 1 : 0));
  }

  static Schema withHeader(Sheet sheet, int headerIndex) {
    return new Schema(sheet, headerIndex, true);
  }

  /** Names are in the first column. */
  static Schema withoutHeader(Sheet sheet, int firstDataIndex) {
    Schema schema = new Schema(sheet, firstDataIndex, false);
    schema.setNameColumn(0);
    return schema;
  }

  /** The schema whose header is the first row that has a title of one of these roles. */
  static Option<Schema> findByRole(Sheet sheet, ColumnRole... roles) {
    Predicate<String> hasRole = title -> Stream.of(roles).anyMatch(role -> role.matches(title));
    Predicate<SheetRow> isHeader =
        row -> row.getWidth() > 1 && row.cells().stream().anyMatch(hasRole);
    int next = sheet.findHeadRow(isHeader);
    // A title such as "Scores,2027" may stand above the header.
    while (next >= 0
        && next + 1 < sheet.rows.size()
        && isHeader.test(sheet.rows.get(next + 1))
        && sheet.rows.get(next + 1).cells().stream().noneMatch(NumberParser::looksNumeric)
        && sheet.rows.get(next + 1).findColumns(ColumnRole::isRecognised).size()
            > sheet.rows.get(next).findColumns(ColumnRole::isRecognised).size()) {
      next++;
    }
    return next < 0 ? Option.none() : Option.some(withHeader(sheet, next));
  }

  static Schema requireByRole(Sheet sheet, ColumnRole role) {
    return findByRole(sheet, role)
        .getOrElseThrow(() ->
            new InvalidInputException(
                sheet.name
                    + " needs a header with the columns name,"
                    + role.getLabel()
                    + (sheet.rows.isEmpty() ? ", but it is empty" : "")));
  }

  List<SheetRow> getTitleRows() {
    return sheet.rows.subList(0, titleRowCount);
  }

  void assign(String role, List<Integer> columns) {
    columnsByRole.put(role, columns);
    assignedColumns.addAll(columns);
  }

  /** Assigns a role to the one column whose title shows it, if there is any. */
  Option<Integer> assignByTitle(ColumnRole role) {
    Option<Integer> column = findByTitle(role);
    column.forEach(found -> assign(role.getLabel(), List.of(found)));
    return column;
  }

  Option<Integer> findByTitle(ColumnRole role) {
    int priority =
        header.cells().stream().mapToInt(role::getPriority).min().orElse(ColumnRole.UNRECOGNISED);
    List<Integer> columns =
        priority == ColumnRole.UNRECOGNISED
            ? List.of()
            : header.findColumns(title -> role.getPriority(title) == priority);
    if (columns.size() > 1) {
      throw sheet.createError(
          header,
          "both "
              + describeColumn(columns.get(0))
              + " and "
              + describeColumn(columns.get(1))
              + " could hold the "
              + role.getLabel()
              + "; keep one, or give the other another title");
    }
    return Option.ofOptional(columns.stream().findFirst());
  }

  /** The one column with a title that an option gives. */
  int requireColumn(String title, String option) {
    List<Integer> columns = header.findColumns(cell -> Titles.matches(cell, title));
    if (columns.size() != 1) {
      throw sheet.createError(
          header,
          option
              + " names "
              + ParticipantNames.quote(title)
              + ", but "
              + (columns.isEmpty()
                  ? "the titles are " + ParticipantNames.quoteAll(header.cells())
                  : "two columns have that title"));
    }
    return columns.getFirst();
  }

  List<Integer> listUnusedColumns() {
    return IntStream.range(0, header.getWidth())
        .filter(column ->
            !assignedColumns.contains(column)
                && (!header.getCell(column).isEmpty()
                    || rows.stream().anyMatch(row -> !row.getCell(column).isEmpty())))
        .boxed()
        .toList();
  }

  /** The distinct cells of a column that are not empty. */
  Set<String> listValues(int column) {
    Set<String> values = new LinkedHashSet<>();
    rows.forEach(row -> values.add(row.getCell(column)));
    values.remove("");
    return values;
  }

  /** The first cell that passes a test, outside the name column and the unused columns. */
  Option<Integer> findChoiceColumn(SheetRow row, Predicate<String> test) {
    return Option.ofOptional(
        row.findColumns(test).stream()
            .filter(column ->
                column != nameColumn
                    && (column >= header.getWidth() || assignedColumns.contains(column)))
            .findFirst());
  }

  boolean hasNameColumn() {
    return nameColumn >= 0;
  }

  int getNameColumn() {
    return nameColumn;
  }

  void setNameColumn(int column) {
    nameColumn = column;
    assign("name", List.of(column));
  }

  void removeSummaryRows(List<SheetRow> removed) {
    if (!removed.isEmpty()) {
      summaryRows.addAll(removed);
      rows = rows.stream().filter(row -> !removed.contains(row)).toList();
    }
  }

  /** Rejects a row in which an unquoted separator may have shifted the cells. */
  void requireNoSurplusCells(SheetRow row) {
    if (row.getWidth() > header.getWidth()) {
      throw sheet.createError(
          row,
          row.getWidth() - 1,
          "more fields than the header's "
              + header.getWidth()
              + "; put quotes around a name that holds the separator, or give that column a title");
    }
  }

  /** Each name's value. Rows that repeat a participant count once if they agree. */
  <T> Map<String, T> readByName(
      InputOptions options, String pluralNoun, Function<SheetRow, T> readValue) {
    Map<String, T> values = LinkedHashMap.newLinkedHashMap(rows.size());
    Lazy<Map<String, SheetRow>> firstRows =
        Lazy.of(() ->
            rows.stream()
                .collect(
                    Collectors.toMap(
                        row -> row.getCell(nameColumn), row -> row, (first, _) -> first)));
    for (SheetRow row : rows) {
      if (row.getCell(nameColumn).isEmpty()
          && row.getWidth() <= header.getWidth()
          && assignedColumns.stream().allMatch(column -> row.getCell(column).isEmpty())) {
        continue;
      }
      String name = sheet.readName(row, nameColumn);
      T value = readValue.apply(row);
      T previous = values.put(name, value);
      if (previous != null && !options.keepsLastDuplicate()) {
        SheetRow first = firstRows.get().getOrDefault(name, row);
        boolean isNamesake =
            header.findColumns(ColumnRole.IDENTIFIER::matches).stream()
                .anyMatch(column -> !first.getCell(column).equalsIgnoreCase(row.getCell(column)));
        if (isNamesake || !previous.equals(value)) {
          throw new InvalidInputException(
              sheet.name
                  + ", lines "
                  + first.lineNumber()
                  + " and "
                  + row.lineNumber()
                  + ": "
                  + ParticipantNames.quote(name)
                  + " has two different "
                  + (isNamesake ? "identifiers" : pluralNoun)
                  + "; keep one row, or pass --duplicates last if the later row is a resubmission"
                  + (isNamesake
                      ? "; for two people with one name, pass the identifier's title to --proposer-name-column or --receiver-name-column"
                      : ""));
        }
      }
    }
    return values;
  }

  String describeColumn(int column) {
    return header.getCell(column).isEmpty()
        ? "column " + (column + 1)
        : ParticipantNames.quote(header.getCell(column));
  }

  String describeColumns(List<Integer> columns) {
    return columns.stream().map(this::describeColumn).collect(Collectors.joining(", "));
  }

  String describe() {
    List<String> parts = new ArrayList<>();
    parts.add(header.getWidth() > 0 ? "header on line " + header.lineNumber() : "no header");
    if (header.getWidth() == 0 && titleRowCount > 0) {
      parts.add("skipped as a title: " + describeLines(getTitleRows()));
    }
    columnsByRole.entrySet().stream()
        .sorted(Comparator.comparing(role -> !role.getKey().equals("name")))
        .forEach(role -> {
          List<Integer> columns = role.getValue();
          parts.add(
              role.getKey()
                  + ": "
                  + (columns.size() <= MAX_DESCRIBED_COLUMNS
                      ? describeColumns(columns)
                      : describeColumn(columns.getFirst())
                          + " to "
                          + describeColumn(columns.getLast())
                          + " ("
                          + columns.size()
                          + " columns)"));
        });
    if (!listUnusedColumns().isEmpty()) {
      parts.add("not used: " + describeColumns(listUnusedColumns()));
    }
    if (!summaryRows.isEmpty()) {
      parts.add(describeLines(summaryRows) + " was read as a total");
    }
    return sheet.name + ": " + String.join("; ", parts) + ".";
  }

  private static String describeLines(List<SheetRow> rows) {
    return rows.stream().map(row -> "line " + row.lineNumber()).collect(Collectors.joining(", "));
  }
}
