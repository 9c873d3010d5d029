package io.lawful.matching.cli.input;

import io.lawful.matching.Preferences;
import io.vavr.control.Option;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * One ranking that a whole side shares: names with a rank or a score, or one column of names, best
 * first.
 */
final class RankingFile extends InputFile implements PreferenceSource {
  private final SideOptions rankedSide;
  private Schema schema;
  private Option<Integer> valueColumn = Option.none();
  private boolean holdsRanks = true;
  private boolean resolved;

  private RankingFile(Schema schema, SideOptions side) {
    super(schema.sheet, side);
    this.schema = schema;
    rankedSide = side.options.getSide(side.namespace.getChosen());
  }

  static RankingFile open(Sheet sheet, SideOptions side) {
    Option<Schema> titled = Schema.findByRole(sheet, ColumnRole.RANK, ColumnRole.SCORE);
    RankingFile file =
        new RankingFile(titled.getOrElse(() -> Schema.withoutHeader(sheet, 0)), side);
    titled.forEach(file::assignValueColumn);
    return file;
  }

  private void assignValueColumn(Schema titled) {
    String option = side.getOptionName("choice-columns");
    int column =
        side.has("choice-columns")
            ? titled.requireColumn(side.listChoiceColumnTitles(titled.header).getFirst(), option)
            : titled
                .findByTitle(ColumnRole.RANK)
                .orElse(() -> titled.findByTitle(ColumnRole.SCORE))
                .get();
    String title = titled.header.getCell(column);
    holdsRanks = Titles.mentionsRanks(title);
    if (holdsRanks == (Titles.mentionsScores(title) || ColumnRole.SCORE.matches(title))) {
      throw sheet.createError(
          titled.header,
          column,
          ParticipantNames.quote(title)
              + " does not say whether smaller or higher is better; title it rank or score");
    }
    valueColumn = Option.some(column);
    titled.assign(holdsRanks ? "rank" : "score", List.of(column));
    if (holdsRanks && !side.has("choice-columns")) {
      titled
          .header
          .findColumns(ColumnRole.SCORE::matches)
          .forEach(scoreColumn -> requireSameOrder(column, scoreColumn, option));
    }
    NameColumnResolver.resolveIfEvident(titled, rankedSide);
  }

  private void requireSameOrder(int rankColumn, int scoreColumn, String option) {
    List<Double> scores =
        schema.rows.stream()
            .filter(row ->
                NumberParser.looksNumeric(row.getCell(rankColumn))
                    && NumberParser.looksNumeric(row.getCell(scoreColumn)))
            .sorted(
                Comparator.<SheetRow>comparingDouble(
                        row -> sheet.readNumber(row, rankColumn, "rank"))
                    .thenComparingDouble(row -> -sheet.readNumber(row, scoreColumn, "score")))
            .map(row -> sheet.readNumber(row, scoreColumn, "score"))
            .toList();
    if (IntStream.range(1, scores.size())
        .anyMatch(index -> scores.get(index) > scores.get(index - 1))) {
      throw sheet.createError(
          schema.header,
          schema.describeColumns(List.of(rankColumn, scoreColumn))
              + " give different orders; pass "
              + option
              + " with the title to use");
    }
  }

  @Override
  Set<String> listNames(Namespace namespace) {
    if (namespace != rankedSide.namespace || !schema.hasNameColumn()) {
      return Set.of();
    }
    return resolved
        ? schema.listValues(schema.getNameColumn())
        : SummaryRows.listOtherNames(schema);
  }

  @Override
  Set<String> listPossibleNames(Namespace namespace) {
    return namespace == rankedSide.namespace && !schema.hasNameColumn()
        ? NameColumnResolver.listPossibleNames(schema)
        : Set.of();
  }

  @Override
  void resolve(SchemaResolver resolver) {
    KnownNames known = resolver.findNames(this, rankedSide.namespace);
    if (valueColumn.isDefined()) {
      NameColumnResolver.resolve(schema, rankedSide, known);
      SummaryRows.remove(schema, valueColumn.toJavaList(), known, resolver, _ -> false);
    } else {
      int titleIndex =
          sheet.findHeadRow(row ->
              row.getWidth() == 1
                  && (ColumnRole.NAME.matches(row.getCell(0))
                      || ColumnRole.IDENTIFIER.matches(row.getCell(0))));
      int start =
          titleIndex >= 0
                  && sheet.rows.stream()
                      .limit(titleIndex + 1L)
                      .noneMatch(row -> row.getWidth() == 1 && known.contains(row.getCell(0)))
              ? titleIndex + 1
              : sheet.findHeadRow(row -> known.contains(row.getCell(0)));
      if (sheet.getRowsFrom(Math.max(0, start)).stream().anyMatch(row -> row.getWidth() > 1)) {
        throw new InvalidInputException(
            sheet.name
                + " needs a header with the columns name,rank or name,score, or else just one column of names, best first");
      }
      if (start < 0) {
        throw sheet.createError(
            sheet.rows.getFirst(),
            "nothing shows whether this is a title or the best "
                + rankedSide.namespace.getLabel()
                + "; put the title name above the first name");
      }
      schema = Schema.withoutHeader(sheet, start);
    }
    resolved = true;
  }

  @Override
  Set<String> listDeclaredNames(Namespace namespace) {
    return listNames(namespace);
  }

  @Override
  public Preferences<String, String> readPreferences(
      DeclaredNames chosenNames, Supplier<Set<String>> members) {
    Map<String, Double> ranking = new LinkedHashMap<>();
    if (valueColumn.isEmpty()) {
      schema.rows.forEach(
          row -> ranking.putIfAbsent(sheet.readName(row, 0), (double) ranking.size()));
    } else {
      schema
          .readByName(side.options, holdsRanks ? "ranks" : "scores", this::readRank)
          .forEach((name, rank) -> rank.forEach(value -> ranking.put(name, value)));
    }
    return Preferences.ofRanking(members.get(), ranking);
  }

  /** Smaller is better, so scores are negated. None for an unacceptable name. */
  private Option<Double> readRank(SheetRow row) {
    schema.requireNoSurplusCells(row);
    int column = valueColumn.get();
    if (row.getCell(column).isEmpty() || ParticipantNames.isPlaceholder(row.getCell(column))) {
      return Option.none();
    }
    return holdsRanks
        ? Option.some(sheet.readNumber(row, column, "rank"))
        : Option.some(side.readScore(sheet, row, column))
            .filter(score -> score > side.getThreshold())
            .map(score -> -score);
  }

  @Override
  String describe() {
    return schema.describe();
  }
}
