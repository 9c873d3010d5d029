package io.lawful.matching.cli.input;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** Finds rows such as {@code Total} and {@code Average}, which would otherwise be participants. */
final class SummaryRows {
  private static final Set<String> SUM_LABELS =
      Set.of("total", "totals", "grand total", "subtotal", "sum");
  private static final Set<String> OTHER_LABELS =
      Set.of(
          "average",
          "averages",
          "avg",
          "mean",
          "median",
          "count",
          "maximum",
          "minimum",
          "stdev",
          "std dev",
          "standard deviation");

  private SummaryRows() {}

  static boolean isSummaryLabel(String name) {
    // Most names fail the first tests, which allocate nothing.
    if (name.length() < 3 || name.length() > 24 || !Character.isLetter(name.charAt(1))) {
      return false;
    }
    List<String> words = Titles.splitWords(name);
    String phrase = String.join(" ", words);
    return SUM_LABELS.contains(phrase)
        || OTHER_LABELS.contains(phrase)
        || (words.size() == 2
            && Set.of("total", "average", "mean").contains(words.getFirst())
            && (ColumnRole.isRecognised(words.getLast()) || words.getLast().equals("students")));
  }

  /** The names in a column, except those that may label a summary. */
  static Set<String> listOtherNames(Schema schema) {
    Set<String> names = schema.listValues(schema.getNameColumn());
    names.removeIf(SummaryRows::isSummaryLabel);
    return names;
  }

  /**
   * Removes each summary row that cannot be a participant, and rejects one that could be either.
   *
   * @param isPlausibleParticipant accepts a row whose values show that it is no summary
   */
  static void remove(
      Schema schema,
      List<Integer> valueColumns,
      KnownNames known,
      SchemaResolver resolver,
      Predicate<SheetRow> isPlausibleParticipant) {
    List<SheetRow> suspects =
        schema.rows.stream()
            .filter(row -> {
              String name = row.getCell(schema.getNameColumn());
              return (isSummaryLabel(name) || isExtreme(schema, valueColumns, row))
                  && !known.contains(name)
                  && !isPlausibleParticipant.test(row);
            })
            .toList();
    schema.removeSummaryRows(suspects);
    for (SheetRow row : suspects) {
      String name = row.getCell(schema.getNameColumn());
      boolean cannotBeMatched =
          !known.isEmpty() && !resolver.occursInOtherSheet(schema.sheet, name);
      if (!cannotBeMatched
          && !(schema.rows.size() > 1
              && equalsAggregate(schema, valueColumns, row, DoubleStream::sum))) {
        throw createError(schema.sheet, row, schema.getNameColumn());
      }
    }
  }

  /**
   * {@code Max} and {@code Min} are given names too, so they count only with the values to match.
   */
  private static boolean isExtreme(Schema schema, List<Integer> valueColumns, SheetRow row) {
    String name = row.getCell(schema.getNameColumn());
    return valueColumns.size() > 1
        && (name.equalsIgnoreCase("max") || name.equalsIgnoreCase("min"))
        && equalsAggregate(
            schema,
            valueColumns,
            row,
            values ->
                (name.equalsIgnoreCase("max") ? values.max() : values.min()).orElse(Double.NaN));
  }

  private static boolean equalsAggregate(
      Schema schema,
      List<Integer> columns,
      SheetRow summary,
      ToDoubleFunction<DoubleStream> aggregate) {
    return columns.stream()
        .filter(column -> NumberParser.looksNumeric(summary.getCell(column)))
        .allMatch(column -> {
          double expected =
              aggregate.applyAsDouble(
                  schema.rows.stream()
                      .filter(row ->
                          !row.equals(summary)
                              && NumberParser.looksNumeric(row.getCell(column))
                              && !isSummaryLabel(row.getCell(schema.getNameColumn())))
                      .mapToDouble(row -> schema.sheet.readNumber(row, column, "value")));
          return Math.abs(schema.sheet.readNumber(summary, column, "value") - expected)
              <= 1e-6 * Math.abs(expected);
        });
  }

  static InvalidInputException createError(Sheet sheet, SheetRow row, int column) {
    return sheet.createError(
        row,
        column,
        ParticipantNames.quote(row.getCell(column))
            + " may be a summary or a participant; delete it or, if it is a participant, list it in the file of --proposer-capacity or --receiver-capacity");
  }
}
