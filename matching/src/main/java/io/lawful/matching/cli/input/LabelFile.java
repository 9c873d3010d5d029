package io.lawful.matching.cli.input;

import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A category for each proposer, or a group for each receiver. A blank cell means none. */
final class LabelFile extends KeyedFile {
  private final ColumnRole role;
  private Option<Integer> labelColumn;

  private LabelFile(Schema schema, Option<Integer> labelColumn, ColumnRole role, SideOptions side) {
    super(schema, side);
    this.labelColumn = labelColumn;
    this.role = role;
  }

  static LabelFile openCategories(Sheet sheet, SideOptions proposers) {
    Schema schema = Schema.requireByRole(sheet, ColumnRole.CATEGORY);
    return new LabelFile(
        schema, schema.assignByTitle(ColumnRole.CATEGORY), ColumnRole.CATEGORY, proposers);
  }

  static LabelFile openGroups(Sheet sheet, SideOptions receivers) {
    Schema schema =
        Schema.findByRole(sheet, ColumnRole.GROUP)
            .orElse(() -> Schema.findByRole(sheet, ColumnRole.CAPACITY, ColumnRole.NAME))
            .getOrElse(() -> Schema.requireByRole(sheet, ColumnRole.GROUP));
    return new LabelFile(
        schema, schema.assignByTitle(ColumnRole.GROUP), ColumnRole.GROUP, receivers);
  }

  @Override
  Set<String> listNames(Namespace namespace) {
    return namespace == Namespace.GROUP && role == ColumnRole.GROUP
        ? labelColumn.map(schema::listValues).getOrElse(Set.of())
        : super.listNames(namespace);
  }

  @Override
  Set<String> listDeclaredNames(Namespace namespace) {
    return super.listNames(namespace);
  }

  @Override
  void resolve(SchemaResolver resolver) {
    super.resolve(resolver);
    if (labelColumn.isEmpty()) {
      // Each value must then be a group in another file, which verifies this reading.
      List<Integer> remaining = NameColumnResolver.listCandidates(schema);
      if (remaining.size() != 1) {
        throw new InvalidInputException(sheet.name + " needs a header with the columns name,group");
      }
      schema.assign(role.getLabel(), remaining);
      labelColumn = Option.some(remaining.getFirst());
    }
  }

  /**
   * Each name's label, which is empty for none. A placeholder counts only if it is among the
   * declared labels.
   */
  Map<String, String> readLabels(Set<String> declaredLabels) {
    int column = labelColumn.get();
    Set<String> foldedLabels =
        declaredLabels.stream().map(ParticipantNames::fold).collect(Collectors.toSet());
    Set<String> combinedLabels =
        schema.listValues(column).stream()
            .filter(label ->
                !declaredLabels.contains(label)
                    && splitLabels(label).anyMatch(foldedLabels::contains)
                    && splitLabels(label).count() + (label.endsWith(";") ? 1 : 0) > 1)
            .collect(Collectors.toSet());
    return readValues(
        role == ColumnRole.GROUP ? "groups" : "categories",
        row -> {
          String label = row.getCell(column);
          if (combinedLabels.contains(label)) {
            throw sheet.createError(
                row,
                column,
                ParticipantNames.quote(label)
                    + " may be a list, but each "
                    + side.namespace.getLabel()
                    + " has at most one "
                    + role.getLabel()
                    + "; keep the one that applies");
          }
          return label.isEmpty()
                  || (ParticipantNames.isPlaceholder(label) && !declaredLabels.contains(label))
              ? ""
              : sheet.readName(row, column);
        });
  }

  private static Stream<String> splitLabels(String cell) {
    return Stream.of(cell.split("(?i)\\s*([,;/|+&\\n]|\\band\\b)\\s*")).map(ParticipantNames::fold);
  }
}
