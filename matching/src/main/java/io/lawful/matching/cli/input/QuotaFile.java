package io.lawful.matching.cli.input;

import io.vavr.control.Option;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Each receiver's reserves and maxima by category. */
final class QuotaFile extends KeyedFile {
  private final int categoryColumn;
  private final Map<ColumnRole, Integer> quotaColumns;
  private final Option<CapacityFile> capacities;

  private QuotaFile(
      Schema schema,
      int categoryColumn,
      Map<ColumnRole, Integer> quotaColumns,
      Option<CapacityFile> capacities,
      SideOptions receivers) {
    super(schema, receivers);
    this.categoryColumn = categoryColumn;
    this.quotaColumns = quotaColumns;
    this.capacities = capacities;
  }

  static QuotaFile open(Sheet sheet, Option<CapacityFile> capacities, SideOptions receivers) {
    Schema schema = Schema.requireByRole(sheet, ColumnRole.CATEGORY);
    int categoryColumn = schema.assignByTitle(ColumnRole.CATEGORY).get();
    Map<ColumnRole, Integer> quotaColumns = new HashMap<>();
    for (ColumnRole role : List.of(ColumnRole.RESERVE, ColumnRole.MAXIMUM)) {
      schema.assignByTitle(role).forEach(column -> quotaColumns.put(role, column));
    }
    return new QuotaFile(schema, categoryColumn, quotaColumns, capacities, receivers);
  }

  @Override
  void resolve(SchemaResolver resolver) {
    super.resolve(resolver);
    for (int column : schema.listUnusedColumns()) {
      String title = schema.header.getCell(column);
      boolean hasOtherUse =
          ColumnRole.IDENTIFIER.matches(title)
              || ColumnRole.TIMESTAMP.matches(title)
              || capacities.exists(
                  file -> file.sheet.equals(sheet) && file.capacityColumn == column);
      if (!hasOtherUse && schema.listValues(column).stream().anyMatch(NumberParser::looksNumeric)) {
        throw sheet.createError(
            schema.header,
            column,
            "the numbers under "
                + schema.describeColumn(column)
                + " may be reserves or maxima; title the column reserve or maximum, or delete it");
      }
    }
    if (quotaColumns.isEmpty()) {
      throw new InvalidInputException(
          sheet.name + " needs a column called reserve, one called maximum, or both");
    }
  }

  /** A quota declares no receiver, so that a misspelt one is reported. */
  @Override
  Set<String> listDeclaredNames(Namespace namespace) {
    return Set.of();
  }

  Set<String> listCategories() {
    return schema.listValues(categoryColumn);
  }

  /** The seat counts of one kind, by receiver and category. */
  Map<String, Map<String, Integer>> readQuotas(
      ColumnRole kind, Set<String> receivers, Set<String> categories) {
    Map<String, Map<String, Integer>> quotas = new HashMap<>();
    Integer column = quotaColumns.get(kind);
    for (SheetRow row : schema.rows) {
      schema.requireNoSurplusCells(row);
      if (column != null
          && !row.getCell(column).isEmpty()
          && !ParticipantNames.isPlaceholder(row.getCell(column))) {
        int seatCount = sheet.readSeatCount(row, column, kind.getLabel());
        Integer previous =
            quotas
                .computeIfAbsent(
                    readKnownName(row, schema.getNameColumn(), receivers, "receiver"),
                    _ -> new HashMap<>())
                .put(
                    readKnownName(row, categoryColumn, categories, "category of any proposer"),
                    seatCount);
        if (previous != null && previous != seatCount) {
          throw sheet.createError(
              row,
              column,
              "an earlier line gives this receiver and category another "
                  + kind.getLabel()
                  + "; keep one row");
        }
      }
    }
    return quotas;
  }

  private String readKnownName(SheetRow row, int column, Set<String> names, String noun) {
    String name = sheet.readName(row, column);
    if (!names.contains(name)) {
      throw sheet.createError(
          row,
          column,
          ParticipantNames.quote(name)
              + " is no "
              + noun
              + ParticipantNames.describeNearest(name, names));
    }
    return name;
  }
}
