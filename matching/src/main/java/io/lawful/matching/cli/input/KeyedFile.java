package io.lawful.matching.cli.input;

import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** A file with a header, and a row for each name of one kind. */
abstract class KeyedFile extends InputFile {
  final Schema schema;

  /** The schema has every role but the name. */
  KeyedFile(Schema schema, SideOptions side) {
    super(schema.sheet, side);
    this.schema = schema;
    NameColumnResolver.resolveIfEvident(schema, side);
  }

  @Override
  Set<String> listNames(Namespace namespace) {
    return namespace == side.namespace && schema.hasNameColumn()
        ? schema.listValues(schema.getNameColumn())
        : Set.of();
  }

  @Override
  Set<String> listPossibleNames(Namespace namespace) {
    return namespace == side.namespace && !schema.hasNameColumn()
        ? NameColumnResolver.listPossibleNames(schema)
        : Set.of();
  }

  @Override
  void resolve(SchemaResolver resolver) {
    NameColumnResolver.resolve(schema, side, resolver.findNames(this, side.namespace));
  }

  @Override
  Set<String> listDeclaredNames(Namespace namespace) {
    return listNames(namespace);
  }

  /** Each name's value, from a row that is no wider than the header. */
  final <T> Map<String, T> readValues(String pluralNoun, Function<SheetRow, T> readValue) {
    return schema.readByName(
        side.options,
        pluralNoun,
        row -> {
          schema.requireNoSurplusCells(row);
          return readValue.apply(row);
        });
  }

  @Override
  String describe() {
    return schema.describe();
  }
}
