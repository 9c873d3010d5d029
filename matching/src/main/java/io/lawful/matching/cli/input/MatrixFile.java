package io.lawful.matching.cli.input;

import io.lawful.matching.Preferences;
import io.lawful.matching.Side;
import io.vavr.control.Option;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A matrix of scores or ranks, with one side in a column and the other in the header. */
final class MatrixFile extends InputFile implements PreferenceSource {
  private final boolean holdsRanks;
  private @Nullable Layout layout;

  /**
   * The resolved schema.
   *
   * @param columnsByName the value columns, by the name in their title
   * @param rowNamespace the kind of the names in the name column
   */
  private record Layout(
      Schema schema, Map<String, Integer> columnsByName, Namespace rowNamespace) {}

  MatrixFile(Sheet sheet, SideOptions side, boolean holdsRanks) {
    super(sheet, side);
    this.holdsRanks = holdsRanks;
  }

  @Override
  Set<String> listNames(Namespace namespace) {
    Layout resolved = layout;
    if (resolved == null || namespace == Namespace.GROUP) {
      return Set.of();
    }
    return namespace == resolved.rowNamespace
        ? resolved.schema.listValues(resolved.schema.getNameColumn())
        : resolved.columnsByName.keySet();
  }

  boolean canResolve(SchemaResolver resolver) {
    return side.has("scores-down") || !findAllNames(resolver).isEmpty();
  }

  private KnownNames findAllNames(SchemaResolver resolver) {
    return resolver
        .findNames(this, Namespace.PROPOSER)
        .union(resolver.findNames(this, Namespace.RECEIVER));
  }

  @Override
  void resolve(SchemaResolver resolver) {
    KnownNames known = findAllNames(resolver);
    Schema schema = Schema.withHeader(sheet, findHeader(known));
    Map<String, Integer> columnsByName = findValueColumns(schema, known);
    List<Integer> valueColumns = List.copyOf(columnsByName.values());
    schema.assign(holdsRanks ? "ranks" : "scores", valueColumns);
    requireMatchingDirection(schema, valueColumns);
    Option<Namespace> stated =
        side.find("scores-down", Side.class)
            .map(down -> down == Side.PROPOSERS ? Namespace.PROPOSER : Namespace.RECEIVER);
    Option<Namespace> provedByTitles =
        stated.orElse(() -> proveRowNamespace(Set.of(), columnsByName.keySet(), resolver));
    SideOptions rowSide = side.options.getSide(provedByTitles.getOrElse(side.namespace));
    NameColumnResolver.resolveIfEvident(schema, rowSide);
    NameColumnResolver.resolve(
        schema,
        rowSide,
        provedByTitles.map(namespace -> resolver.findNames(this, namespace)).getOrElse(known));
    requireNoUnreadValues(schema);
    if (known.contains(schema.header.getCell(schema.getNameColumn()))
        && valueColumns.stream()
            .map(schema.header::getCell)
            .allMatch(title -> title.isEmpty() || NumberParser.looksNumeric(title))) {
      throw sheet.createError(
          schema.header,
          "this may be data, but a matrix needs a header with a name above each column; leave the header's first cell blank");
    }
    Namespace rowNamespace =
        stated
            .orElse(() ->
                proveRowNamespace(
                    SummaryRows.listOtherNames(schema), columnsByName.keySet(), resolver))
            .orElse(() ->
                Option.when(
                    Titles.parseGrid(schema.header.getCell(valueColumns.getFirst())).isDefined(),
                    side.namespace))
            .getOrElseThrow(() ->
                new InvalidInputException(
                    sheet.name
                        + ": its names do not prove which side is in its first column; say so with "
                        + side.getOptionName("scores-down")
                        + " proposers or receivers"));
    SummaryRows.remove(
        schema, valueColumns, resolver.findNames(this, rowNamespace), resolver, _ -> false);
    columnsByName.forEach((name, column) -> {
      if (SummaryRows.isSummaryLabel(name)
          && !resolver.findNames(this, rowNamespace.getChosen()).contains(name)) {
        throw SummaryRows.createError(sheet, schema.header, column);
      }
    });
    layout = new Layout(schema, columnsByName, rowNamespace);
  }

  @Override
  void verify(SchemaResolver resolver) {
    Schema schema = getLayout().schema;
    SideOptions rowSide = side.options.getSide(getLayout().rowNamespace);
    String title = schema.header.getCell(schema.getNameColumn());
    if (!rowSide.has("name-column")
        && resolver.findNames(this, rowSide.namespace.getChosen()).contains(title)) {
      throw sheet.createError(
          schema.header,
          schema.getNameColumn(),
          ParticipantNames.quote(title)
              + " is a participant, but its column seems to hold the names; pass "
              + rowSide.getOptionName("name-column")
              + " TITLE");
    }
  }

  private int findHeader(KnownNames known) {
    if (side.has("choice-columns")) {
      return side.findHeaderWithChoiceColumns(sheet);
    }
    int width = sheet.getWidth();
    Predicate<SheetRow> isWide = row -> row.getWidth() > 1 && 2 * row.getWidth() > width;
    int index =
        sheet.findHeadRow(row ->
            isWide.test(row)
                && row.cells().stream()
                    .anyMatch(cell -> Titles.parseGrid(cell).isDefined() || known.contains(cell)));
    // With one side's names alone, the first known name may be in the first row of data.
    if (index < 0
        || (sheet.findHeadRow(row -> row.getWidth() == width) < index
            && sheet
                    .rows
                    .get(index)
                    .findColumns(cell -> known.contains(cell) && !NumberParser.looksNumeric(cell))
                    .size()
                <= 1
            && sheet.rows.get(index).cells().stream().skip(1).anyMatch(this::isValue))) {
      index = sheet.findHeadRow(row -> row.getWidth() == width && isWide.test(row));
    }
    if (index < 0) {
      throw new InvalidInputException(
          sheet.name
              + " needs a header with a name above each column of "
              + (holdsRanks ? "ranks" : "scores"));
    }
    return index;
  }

  private boolean isValue(String cell) {
    return NumberParser.looksNumeric(cell) || (holdsRanks && Titles.parseChoice(cell).isDefined());
  }

  private Map<String, Integer> findValueColumns(Schema schema, KnownNames known) {
    SheetRow header = schema.header;
    String option = side.getOptionName("choice-columns");
    List<Integer> gridColumns =
        header.findColumns(title -> Titles.parseGrid(title).isDefined() && !known.contains(title));
    List<Integer> columns;
    if (side.has("choice-columns")) {
      columns =
          side.listChoiceColumnTitles(header).stream()
              .flatMap(title -> {
                List<Integer> ofQuestion =
                    header.findColumns(cell ->
                        Titles.parseGrid(cell)
                            .exists(grid -> Titles.matches(grid.question(), title)));
                return ofQuestion.isEmpty()
                    ? Stream.of(schema.requireColumn(title, option))
                    : ofQuestion.stream();
              })
              .toList();
    } else if (!gridColumns.isEmpty()) {
      List<String> questions =
          gridColumns.stream()
              .map(column -> Titles.parseGrid(header.getCell(column)).get().question())
              .distinct()
              .toList();
      if (questions.size() > 1) {
        throw sheet.createError(
            header,
            "there are several grids: "
                + ParticipantNames.quoteAll(questions)
                + "; pass "
                + option
                + " with the question to read");
      }
      columns = gridColumns;
    } else {
      columns =
          schema.listUnusedColumns().stream()
              .filter(column -> isValueColumn(schema, column, known))
              .toList();
    }
    Map<String, Integer> columnsByName = new LinkedHashMap<>();
    for (int column : columns) {
      String title = sheet.readName(header, column);
      String name = gridColumns.contains(column) ? Titles.parseGrid(title).get().item() : title;
      if (columnsByName.put(name, column) != null) {
        throw sheet.createError(
            header, column, ParticipantNames.quote(name) + " heads two columns; keep one");
      }
    }
    if (columnsByName.isEmpty()) {
      throw sheet.createError(header, "no title is the name of a participant");
    }
    return columnsByName;
  }

  /** A column of values under an unknown title counts, so that a misspelt name is reported. */
  private boolean isValueColumn(Schema schema, int column, KnownNames known) {
    String title = schema.header.getCell(column);
    Set<String> cells = schema.listValues(column);
    if (known.contains(title)
        && !(column == 0
            && known.countIfMostMatch(cells) > 0
            && schema.header.cells().stream().allMatch(known::contains))) {
      return true;
    }
    boolean isNameOption =
        Stream.of(side, side.options.getSide(side.namespace.getChosen()))
            .anyMatch(either ->
                either.findNameColumnTitle().exists(typed -> Titles.matches(title, typed)));
    if (isNameOption
        || ColumnRole.isRecognised(title)
        || (column == 0 && (title.isEmpty() || !hasOtherNameColumn(schema, known)))) {
      return false;
    }
    return known.isEmpty()
        || (cells.stream().anyMatch(this::isValue)
            && (title.isEmpty()
                || known.countIfMostMatch(cells) == 0
                || cells.size() < schema.rows.size()
                || hasNamesInFirstColumn(schema, known)));
  }

  /** A column that was taken to hold the names, but does not, may be a participant's. */
  private void requireNoUnreadValues(Schema schema) {
    boolean isSelected =
        side.has("choice-columns")
            || schema.header.cells().stream()
                .anyMatch(title -> Titles.parseGrid(title).isDefined());
    for (int column : schema.listUnusedColumns()) {
      String title = schema.header.getCell(column);
      if (!isSelected
          && !title.isEmpty()
          && !ColumnRole.isRecognised(title)
          && schema.listValues(column).stream().anyMatch(this::isValue)) {
        throw sheet.createError(
            schema.header,
            column,
            ParticipantNames.quote(title)
                + " may be a participant; pass "
                + side.getOptionName("choice-columns")
                + " with the titles of the participants");
      }
    }
  }

  private boolean hasOtherNameColumn(Schema schema, KnownNames known) {
    return !hasNamesInFirstColumn(schema, known)
        && schema.header.cells().stream()
            .skip(1)
            .anyMatch(title ->
                !known.contains(title)
                    && (ColumnRole.NAME.matches(title) || ColumnRole.IDENTIFIER.matches(title)));
  }

  private static boolean hasNamesInFirstColumn(Schema schema, KnownNames known) {
    return !known.contains(schema.header.getCell(0))
        && known.countIfMostMatch(schema.listValues(0)) > 0;
  }

  private void requireMatchingDirection(Schema schema, List<Integer> valueColumns) {
    String text =
        Stream.of(
                schema.getTitleRows().stream().flatMap(row -> row.cells().stream()),
                Stream.of(schema.header.getCell(0))
                    .filter(title ->
                        (!valueColumns.contains(0) && !ColumnRole.isRecognised(title))
                            || ColumnRole.RANK.matches(title)
                            || ColumnRole.SCORE.matches(title)),
                Titles.parseGrid(schema.header.getCell(valueColumns.getFirst()))
                    .map(Titles.GridTitle::question)
                    .toJavaStream())
            .flatMap(texts -> texts)
            .collect(Collectors.joining(" "))
            .strip();
    if (Titles.mentionsRanks(text) != Titles.mentionsScores(text)
        && Titles.mentionsRanks(text) != holdsRanks) {
      throw sheet.createError(
          schema.header,
          ParticipantNames.quote(text)
              + " suggests that "
              + (holdsRanks ? "higher" : "smaller")
              + " is better; if so, pass the file to "
              + side.getOptionName(holdsRanks ? "scores" : "ranks")
              + ", and otherwise change that title");
    }
  }

  /** The kind of the rows' names, if the other files' names fit only one orientation. */
  private Option<Namespace> proveRowNamespace(
      Set<String> rowNames, Set<String> columnNames, SchemaResolver resolver) {
    BiPredicate<Set<String>, KnownNames> isCovered =
        (names, known) -> known.isEmpty() || names.stream().allMatch(known::contains);
    BiPredicate<Set<String>, KnownNames> overlaps =
        (names, known) -> names.stream().anyMatch(known::contains);
    KnownNames proposers = resolver.findNames(this, Namespace.PROPOSER);
    KnownNames receivers = resolver.findNames(this, Namespace.RECEIVER);
    boolean proposersDown =
        overlaps.test(rowNames, proposers) || overlaps.test(columnNames, receivers);
    boolean receiversDown =
        overlaps.test(rowNames, receivers) || overlaps.test(columnNames, proposers);
    if (proposersDown && receiversDown) {
      proposersDown = isCovered.test(rowNames, proposers) && isCovered.test(columnNames, receivers);
      receiversDown = isCovered.test(rowNames, receivers) && isCovered.test(columnNames, proposers);
    }
    return Option.when(
        proposersDown != receiversDown, proposersDown ? Namespace.PROPOSER : Namespace.RECEIVER);
  }

  @Override
  Set<String> listDeclaredNames(Namespace namespace) {
    return namespace == side.namespace || namespace == getLayout().rowNamespace
        ? listNames(namespace)
        : Set.of();
  }

  @Override
  public Preferences<String, String> readPreferences(
      DeclaredNames chosenNames, Supplier<Set<String>> members) {
    Layout resolved = getLayout();
    Map<String, Map<String, Double>> byRow =
        resolved.schema.readByName(
            side.options,
            "rows of " + (holdsRanks ? "ranks" : "scores"),
            row -> readScores(resolved, row));
    double threshold = holdsRanks ? Double.NEGATIVE_INFINITY : side.getThreshold();
    if (resolved.rowNamespace == side.namespace) {
      resolved.columnsByName.forEach((name, column) -> {
        if (!chosenNames.names().contains(name)) {
          throw chosenNames.createUndeclaredError(
              name,
              "; to leave columns out, pass "
                  + side.getOptionName("choice-columns")
                  + " with the others",
              sheet,
              resolved.schema.header,
              column);
        }
      });
      return Preferences.ofScores(byRow, threshold);
    }
    Map<String, Map<String, Double>> byColumn = new LinkedHashMap<>();
    resolved.columnsByName.keySet().forEach(owner -> byColumn.put(owner, new LinkedHashMap<>()));
    byRow.forEach((chosen, scores) ->
        scores.forEach((owner, score) ->
            byColumn.computeIfAbsent(owner, _ -> new LinkedHashMap<>()).put(chosen, score)));
    return Preferences.ofScores(byColumn, threshold);
  }

  /** Higher is better, so ranks are negated. */
  private Map<String, Double> readScores(Layout resolved, SheetRow row) {
    resolved.schema.requireNoSurplusCells(row);
    Map<String, Double> scores = new LinkedHashMap<>();
    resolved.columnsByName.forEach((name, column) -> {
      if (!row.getCell(column).isEmpty() && !ParticipantNames.isPlaceholder(row.getCell(column))) {
        scores.put(name, holdsRanks ? -readRank(row, column) : side.readScore(sheet, row, column));
      }
    });
    return scores;
  }

  private double readRank(SheetRow row, int column) {
    String cell = row.getCell(column);
    Option<Titles.ChoiceTitle> ordinal =
        NumberParser.looksNumeric(cell) ? Option.none() : Titles.parseChoice(cell);
    double rank =
        ordinal.isDefined() ? ordinal.get().number() : sheet.readNumber(row, column, "rank");
    if (rank < 1) {
      throw sheet.createError(
          row,
          column,
          "the rank "
              + cell
              + " may or may not mean unacceptable; ranks start at 1, and a blank is unacceptable");
    }
    return rank;
  }

  @Override
  String describe() {
    return getLayout().schema.describe()
        + " Each row is a "
        + getLayout().rowNamespace.getLabel()
        + ", and "
        + (holdsRanks ? "1 is best." : "higher is better.");
  }

  private Layout getLayout() {
    return Option.of(layout)
        .getOrElseThrow(
            () -> new IllegalStateException("The schema of " + sheet.name + " is not resolved"));
  }
}
