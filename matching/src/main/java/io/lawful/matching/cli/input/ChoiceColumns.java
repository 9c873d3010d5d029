package io.lawful.matching.cli.input;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the choice columns of a header, best first. */
final class ChoiceColumns {
  private ChoiceColumns() {}

  /** Whether a row has a title that can only be that of a choice. */
  static boolean hasExplicitTitle(SheetRow row) {
    return row.getWidth() > 1
        && row.cells().stream()
            .anyMatch(title ->
                Titles.isUnnumberedChoice(title)
                    || Titles.parseChoice(title).exists(Titles.ChoiceTitle::explicit));
  }

  /**
   * The columns with titles such as 1, 2, 3 or Project 1, Project 2, if those count from 0 or 1
   * with no gap.
   */
  static List<Integer> findImplicitSeries(SheetRow row) {
    // A bare number in the first column may be a name.
    List<Integer> columns =
        sortByNumber(row, false).stream()
            .filter(column -> column > 0 || !NumberParser.looksNumeric(row.getCell(0)))
            .toList();
    return isConsecutive(row, columns) ? columns : List.of();
  }

  /** Whether some labels number themselves from 0 or 1 with no gap, in any order. */
  static boolean isSeries(List<String> labels) {
    SheetRow row = new SheetRow(0, labels);
    return Stream.of(true, false)
        .map(explicit -> sortByNumber(row, explicit))
        .anyMatch(columns -> columns.size() == labels.size() && isConsecutive(row, columns));
  }

  /** The columns of a row that is known to be the header. */
  static List<Integer> resolve(Schema schema, SideOptions side) {
    String option = side.getOptionName("choice-columns");
    if (!side.listChoiceColumnTitles(schema.header).isEmpty()) {
      return side.listChoiceColumnTitles(schema.header).stream()
          .map(title -> schema.requireColumn(title, option))
          .toList();
    }
    SheetRow header = schema.header;
    List<Integer> columns = sortByNumber(header, true);
    if (!isConsecutive(header, columns)) {
      throw schema.sheet.createError(
          header,
          "the titles "
              + schema.describeColumns(columns)
              + " do not number one series of choices; pass "
              + option
              + " with the titles, best first");
    }
    if (columns.isEmpty()) {
      columns = findImplicitSeries(header);
    }
    return columns.isEmpty() ? header.findColumns(Titles::isUnnumberedChoice) : columns;
  }

  /** Rejects an unused column that holds choosable names under a title that may mean a choice. */
  static void requireNoOtherSeries(Schema schema, SideOptions side, KnownNames chosen) {
    for (int column : schema.listUnusedColumns()) {
      String title = schema.header.getCell(column);
      if (Titles.mayBeChoice(title)
          && !ColumnRole.RANK.matches(title)
          && chosen.countIfMostMatch(schema.listValues(column)) > 0) {
        throw schema.sheet.createError(
            schema.header,
            column,
            schema.describeColumn(column)
                + " may hold choices too; pass "
                + side.getOptionName("choice-columns")
                + " with the titles of the choices, best first");
      }
    }
  }

  private static List<Integer> sortByNumber(SheetRow row, boolean explicit) {
    return row
        .findColumns(
            title -> Titles.parseChoice(title).exists(choice -> choice.explicit() == explicit))
        .stream()
        .sorted(Comparator.comparingInt(column -> getNumber(row, column)))
        .toList();
  }

  private static boolean isConsecutive(SheetRow row, List<Integer> columns) {
    int first = columns.isEmpty() ? 0 : Math.min(1, getNumber(row, columns.getFirst()));
    return IntStream.range(0, columns.size())
        .allMatch(index -> getNumber(row, columns.get(index)) == first + index);
  }

  private static int getNumber(SheetRow row, int column) {
    return Titles.parseChoice(row.getCell(column)).get().number();
  }
}
