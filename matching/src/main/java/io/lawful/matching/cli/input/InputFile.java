package io.lawful.matching.cli.input;

import java.util.Set;

/** One use of a file. Its schema is resolved once, and then its rows are read. */
abstract class InputFile {
  final Sheet sheet;
  final SideOptions side;

  InputFile(Sheet sheet, SideOptions side) {
    this.sheet = sheet;
    this.side = side;
  }

  /** The names of a kind that it is known to have, which before {@link #resolve} may be few. */
  abstract Set<String> listNames(Namespace namespace);

  /** The values of the columns that may turn out to hold names of a kind. */
  Set<String> listPossibleNames(Namespace namespace) {
    return Set.of();
  }

  /** Decides the header row and the role of each column. */
  abstract void resolve(SchemaResolver resolver);

  /** Rejects a schema that the other files contradict, once all are resolved. */
  void verify(SchemaResolver resolver) {}

  /** The names that have a row or a column of their own here. */
  abstract Set<String> listDeclaredNames(Namespace namespace);

  /** How it was read. */
  abstract String describe();
}
