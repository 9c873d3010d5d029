package io.lawful.matching.cli.input;

import io.lawful.matching.Preferences;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Ranked lists, one in each column, under their owners' names. */
final class ColumnListsFile extends InputFile implements PreferenceSource {
  private final int width;
  private Schema schema;
  private List<Integer> listColumns;

  ColumnListsFile(Sheet sheet, SideOptions side) {
    super(sheet, side);
    int sheetWidth = sheet.getWidth();
    width = sheetWidth;
    schema =
        Schema.withHeader(
            sheet,
            Math.max(
                0,
                sheet.findHeadRow(row -> row.getWidth() == sheetWidth && !row.startsWithLabel())));
    listColumns = findListColumns(schema, _ -> false);
  }

  @Override
  Set<String> listNames(Namespace namespace) {
    if (namespace == side.namespace) {
      return listColumns.stream()
          .map(schema.header::getCell)
          .collect(Collectors.toCollection(LinkedHashSet::new));
    }
    return namespace == side.namespace.getChosen()
        ? listColumns.stream()
            .flatMap(column -> schema.listValues(column).stream())
            .collect(Collectors.toSet())
        : Set.of();
  }

  @Override
  void resolve(SchemaResolver resolver) {
    KnownNames owners = resolver.findNames(this, side.namespace);
    KnownNames chosen = resolver.findNames(this, side.namespace.getChosen());
    int index =
        sheet.findHeadRow(row ->
            row.cells().stream().anyMatch(owners::contains) && (row.getWidth() > 1 || width == 1));
    if (index >= 0) {
      schema = Schema.withHeader(sheet, index);
    }
    for (SheetRow row : schema.getTitleRows()) {
      if (row.cells().stream().anyMatch(chosen::contains)
          || (width > 2 && row.getWidth() == width)) {
        throw sheet.createError(
            row,
            "this may be the header or a list's entry, but the header seems to be on line "
                + schema.header.lineNumber()
                + "; delete the rows above the header");
      }
    }
    schema.rows.forEach(schema::requireNoSurplusCells);
    if (isNumberColumn(owners, chosen)) {
      schema.assign("choice numbers", List.of(0));
      schema.rows =
          schema.rows.stream()
              .sorted(Comparator.comparingInt(row -> getNumber(row.getCell(0))))
              .toList();
    }
    listColumns = findListColumns(schema, owners::contains);
    schema.assign("lists", listColumns);
  }

  private static List<Integer> findListColumns(Schema schema, Predicate<String> isOwner) {
    return schema.listUnusedColumns().stream()
        .filter(column ->
            isOwner.test(schema.header.getCell(column))
                || !ColumnRole.isRecognised(schema.header.getCell(column)))
        .toList();
  }

  /** Whether the first column numbers the rows. */
  private boolean isNumberColumn(KnownNames owners, KnownNames chosen) {
    String title = schema.header.getCell(0);
    List<String> labels = schema.rows.stream().map(row -> row.getCell(0)).toList();
    if (owners.contains(title) || labels.isEmpty() || !ChoiceColumns.isSeries(labels)) {
      return false;
    }
    // Under any other title, the numbers do not reorder the rows.
    return title.isEmpty()
        || Titles.isUnnumberedChoice(title)
        || ColumnRole.RANK.matches(title)
        || (!labels.stream().allMatch(chosen::contains)
            && labels.equals(
                labels.stream()
                    .sorted(Comparator.comparingInt(ColumnListsFile::getNumber))
                    .toList()));
  }

  private static int getNumber(String label) {
    return Titles.parseChoice(label).get().number();
  }

  @Override
  Set<String> listDeclaredNames(Namespace namespace) {
    return namespace == side.namespace ? listNames(namespace) : Set.of();
  }

  @Override
  public Preferences<String, String> readPreferences(
      DeclaredNames chosenNames, Supplier<Set<String>> members) {
    Map<String, List<String>> lists = new LinkedHashMap<>();
    for (int column : listColumns) {
      String owner = sheet.readName(schema.header, column);
      List<String> choices =
          schema.rows.stream()
              .map(row -> row.getCell(column))
              .filter(chosenNames::isChoice)
              .toList();
      List<String> previous = lists.put(owner, choices);
      if (previous != null && !previous.equals(choices) && !side.options.keepsLastDuplicate()) {
        throw sheet.createError(
            schema.header,
            column,
            ParticipantNames.quote(owner)
                + " has two different lists; keep one column, or pass --duplicates last");
      }
    }
    return chosenNames.requireDeclared(Preferences.ofLists(lists), schema, _ -> "");
  }

  @Override
  String describe() {
    return schema.describe();
  }
}
