package io.lawful.matching.cli.input;

import io.lawful.matching.Preferences;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Ranked lists, one in each row, as a form exports them. */
final class RowListsFile extends InputFile implements PreferenceSource {
  private final boolean hasChoiceOption;
  private Schema schema;
  private List<Integer> choiceColumns = List.of();

  private RowListsFile(Sheet sheet, SideOptions side) {
    super(sheet, side);
    hasChoiceOption = side.has("choice-columns");
    schema = Schema.withoutHeader(sheet, Math.max(0, sheet.findHeadRow(row -> row.getWidth() > 1)));
  }

  static RowListsFile open(Sheet sheet, SideOptions side) {
    RowListsFile file = new RowListsFile(sheet, side);
    int headerIndex =
        file.hasChoiceOption
            ? side.findHeaderWithChoiceColumns(sheet)
            : sheet.findHeadRow(RowListsFile::isEvidentHeader);
    if (headerIndex >= 0) {
      file.useHeader(headerIndex);
    }
    return file;
  }

  /**
   * A row such as {@code s1,Option 1,Option 2} is data if those are names, so its other titles must
   * show a role.
   */
  private static boolean isEvidentHeader(SheetRow row) {
    return (row.getCell(0).isEmpty()
            || row.cells().stream()
                .limit(RecordSource.HEAD_RECORD_COUNT)
                .anyMatch(ColumnRole::isRecognised))
        && hasChoiceTitles(row)
        && row.findColumns(cell -> !cell.isEmpty()).size() > (row.getCell(0).isEmpty() ? 0 : 1);
  }

  private static boolean hasChoiceTitles(SheetRow row) {
    return ChoiceColumns.hasExplicitTitle(row) || !ChoiceColumns.findImplicitSeries(row).isEmpty();
  }

  private void useHeader(int index) {
    schema = Schema.withHeader(sheet, index);
    choiceColumns = ChoiceColumns.resolve(schema, side);
    schema.assign("choices", choiceColumns);
    NameColumnResolver.resolveIfEvident(schema, side);
  }

  private boolean hasHeader() {
    return schema.header.getWidth() > 0;
  }

  @Override
  Set<String> listNames(Namespace namespace) {
    if (namespace == side.namespace) {
      return schema.hasNameColumn() ? schema.listValues(schema.getNameColumn()) : Set.of();
    }
    Set<String> choices = new HashSet<>();
    if (namespace == side.namespace.getChosen()) {
      schema.rows.forEach(
          row -> forEachChoiceColumn(row, column -> choices.add(row.getCell(column))));
      choices.addAll(
          choices.stream()
              .filter(cell -> hasChoiceOption && cell.contains(";"))
              .flatMap(RowListsFile::splitRanking)
              .toList());
    }
    return choices;
  }

  @Override
  Set<String> listPossibleNames(Namespace namespace) {
    return namespace == side.namespace && !schema.hasNameColumn()
        ? NameColumnResolver.listPossibleNames(schema)
        : Set.of();
  }

  @Override
  void resolve(SchemaResolver resolver) {
    KnownNames owners = resolver.findNames(this, side.namespace);
    KnownNames chosen = resolver.findNames(this, side.namespace.getChosen());
    if (!hasHeader()) {
      findFirstRow(owners, chosen);
    }
    if (hasHeader()) {
      NameColumnResolver.resolve(schema, side, owners);
      if (!hasChoiceOption) {
        ChoiceColumns.requireNoOtherSeries(schema, side, chosen);
      }
    }
  }

  @Override
  void verify(SchemaResolver resolver) {
    if (hasHeader() && !hasChoiceOption && !ChoiceColumns.hasExplicitTitle(schema.header)) {
      String nameTitle = schema.header.getCell(schema.getNameColumn());
      KnownNames chosen = resolver.findNames(this, side.namespace.getChosen());
      if (!nameTitle.isEmpty()
          && !ColumnRole.isRecognised(nameTitle)
          && !side.has("name-column")
          && (resolver.findNames(this, side.namespace).contains(nameTitle)
              || choiceColumns.stream().map(schema.header::getCell).anyMatch(chosen::contains))) {
        throw createFirstRowError(schema.header, chosen);
      }
    }
  }

  private InvalidInputException createFirstRowError(SheetRow row, KnownNames chosen) {
    return sheet.createError(
        row,
        "nothing shows whether this is a header, or which columns hold choices; add a header with the titles Name, Choice 1, Choice 2 and so on, or pass "
            + side.getOptionName("choice-columns")
            + " with the titles, best first"
            + (chosen.isEmpty()
                ? ", and list the " + side.namespace.getChosen().getLabel() + "s in a capacity file"
                : ""));
  }

  /** Finds a header that only its choice titles show, or else the first row of data. */
  private void findFirstRow(KnownNames owners, KnownNames chosen) {
    Predicate<SheetRow> hasKnownChoice =
        row -> row.cells().stream().skip(1).anyMatch(chosen::contains);
    Predicate<SheetRow> isHeader =
        row ->
            !hasKnownChoice.test(row)
                && row.getWidth() > 1
                && (ChoiceColumns.hasExplicitTitle(row)
                    || (!owners.contains(row.getCell(0)) && hasChoiceTitles(row)));
    int index =
        sheet.findHeadRow(row ->
            row.getWidth() > 1
                && (isHeader.test(row)
                    || hasKnownChoice.test(row)
                    || owners.contains(row.getCell(0))));
    if (index >= 0 && isHeader.test(sheet.rows.get(index))) {
      useHeader(index);
      return;
    }
    int firstWideIndex = sheet.findHeadRow(row -> row.getWidth() > 1);
    if (firstWideIndex >= 0) {
      SheetRow first = sheet.rows.get(firstWideIndex);
      List<Integer> series = ChoiceColumns.findImplicitSeries(first);
      boolean mayBeHeader =
          index != firstWideIndex
              || ColumnRole.NAME.matches(first.getCell(0))
              || (!owners.contains(first.getCell(0))
                  && (ChoiceColumns.hasExplicitTitle(first)
                      || (series.size() == first.getWidth() - 1
                          && series.equals(series.stream().sorted().toList()))));
      if (mayBeHeader) {
        throw createFirstRowError(first, chosen);
      }
    }
    // A single cell above the lists is a participant with no choices only if it is a known name,
    // and no phrase among one-word names.
    int start = Math.max(0, firstWideIndex);
    boolean namesHaveSpaces =
        start > 0
            && sheet.getRowsFrom(start).stream().anyMatch(row -> row.getCell(0).contains(" "));
    while (start > 0
        && owners.contains(sheet.rows.get(start - 1).getCell(0))
        && (namesHaveSpaces || !sheet.rows.get(start - 1).getCell(0).contains(" "))) {
      start--;
    }
    schema = Schema.withoutHeader(sheet, start);
  }

  @Override
  Set<String> listDeclaredNames(Namespace namespace) {
    return namespace == side.namespace ? listNames(namespace) : Set.of();
  }

  /** A list may be longer than a header that ends in a choice column. */
  private boolean allowsUntitledChoices() {
    return !hasHeader()
        || (!hasChoiceOption && choiceColumns.contains(schema.header.getWidth() - 1));
  }

  private void forEachChoiceColumn(SheetRow row, IntConsumer action) {
    for (int column : choiceColumns) {
      action.accept(column);
    }
    for (int column = Math.max(1, schema.header.getWidth()); column < row.getWidth(); column++) {
      action.accept(column);
    }
  }

  @Override
  public Preferences<String, String> readPreferences(
      DeclaredNames chosenNames, Supplier<Set<String>> members) {
    boolean allowsUntitledChoices = allowsUntitledChoices();
    Map<String, List<String>> lists =
        schema.readByName(
            side.options,
            "lists",
            row -> {
              if (!allowsUntitledChoices) {
                schema.requireNoSurplusCells(row);
              }
              List<String> choices = new ArrayList<>(row.getWidth());
              forEachChoiceColumn(
                  row, column -> addChoices(row.getCell(column), chosenNames, choices));
              return choices;
            });
    return chosenNames.requireDeclared(
        Preferences.ofLists(lists),
        schema,
        name ->
            name.contains(";")
                ? "; if this cell is a whole ranking, best first, pass "
                    + side.getOptionName("choice-columns")
                    + " with its title"
                : "");
  }

  private void addChoices(String cell, DeclaredNames chosenNames, List<String> choices) {
    if (hasChoiceOption && cell.contains(";") && !chosenNames.names().contains(cell)) {
      splitRanking(cell).filter(chosenNames::isChoice).forEach(choices::add);
    } else if (chosenNames.isChoice(cell)) {
      choices.add(cell);
    }
  }

  static Stream<String> splitRanking(String cell) {
    return Stream.of(cell.split(";"))
        .map(name -> ParticipantNames.normalize(name.replaceAll("^\\h+|\\h+$", "")));
  }

  @Override
  String describe() {
    int firstUntitled = Math.max(1, schema.header.getWidth());
    return schema.describe()
        + (sheet.getWidth() > firstUntitled
            ? " "
                + (hasHeader() ? "Further choices" : "Choices")
                + " start in column "
                + (firstUntitled + 1)
                + "."
            : "");
  }
}
