package io.lawful.matching.cli.input;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** A capacity for each name of one kind. */
final class CapacityFile extends KeyedFile {
  final int capacityColumn;
  private boolean resolved;

  private CapacityFile(Schema schema, int capacityColumn, SideOptions side) {
    super(schema, side);
    this.capacityColumn = capacityColumn;
  }

  static CapacityFile open(Sheet sheet, SideOptions side) {
    Schema schema = Schema.requireByRole(sheet, ColumnRole.CAPACITY);
    return new CapacityFile(schema, schema.assignByTitle(ColumnRole.CAPACITY).get(), side);
  }

  @Override
  Set<String> listNames(Namespace namespace) {
    return resolved || namespace != side.namespace || !schema.hasNameColumn()
        ? super.listNames(namespace)
        : SummaryRows.listOtherNames(schema);
  }

  @Override
  void resolve(SchemaResolver resolver) {
    super.resolve(resolver);
    SummaryRows.remove(
        schema,
        List.of(capacityColumn),
        resolver.findNames(this, side.namespace),
        resolver,
        row ->
            schema.rows.size() > 2
                && schema.rows.stream()
                    .anyMatch(other ->
                        !other.equals(row)
                            && !SummaryRows.isSummaryLabel(other.getCell(schema.getNameColumn()))
                            && readCapacity(other) >= readCapacity(row)));
    resolved = true;
  }

  Map<String, Integer> readCapacities() {
    return readValues("capacities", this::readCapacity);
  }

  private int readCapacity(SheetRow row) {
    return sheet.readSeatCount(row, capacityColumn, "capacity");
  }
}
