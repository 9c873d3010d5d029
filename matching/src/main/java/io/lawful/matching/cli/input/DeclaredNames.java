package io.lawful.matching.cli.input;

import io.lawful.matching.Preferences;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** The names of one kind that have a row of their own or a capacity. */
record DeclaredNames(Namespace namespace, Set<String> names, NameCollisionDetector collisions) {
  static DeclaredNames collect(Namespace namespace, List<InputFile> files, InputOptions options) {
    Set<String> names = new LinkedHashSet<>();
    for (InputFile file : files) {
      for (String name : file.listDeclaredNames(namespace)) {
        names.add(file.sheet.requireValidName(name));
      }
    }
    NameCollisionDetector collisions =
        new NameCollisionDetector(options, namespace.getLabel() + "s");
    names.forEach(collisions::add);
    return new DeclaredNames(namespace, names, collisions);
  }

  /** Whether a cell is neither blank nor a placeholder. */
  boolean isChoice(String cell) {
    return !cell.isEmpty() && (!ParticipantNames.isPlaceholder(cell) || names.contains(cell));
  }

  /**
   * Rejects a choice that names nobody. Each distinct name is looked up once, and its position only
   * for the error.
   */
  Preferences<String, String> requireDeclared(
      Preferences<String, String> preferences, Schema schema, Function<String, String> getAdvice) {
    for (String name : preferences.named()) {
      if (!names.contains(name)) {
        Predicate<String> mentions =
            cell -> cell.equals(name) || RowListsFile.splitRanking(cell).anyMatch(name::equals);
        SheetRow row =
            schema.rows.stream()
                .filter(candidate -> schema.findChoiceColumn(candidate, mentions).isDefined())
                .findFirst()
                .orElseThrow();
        throw createUndeclaredError(
            name,
            getAdvice.apply(name),
            schema.sheet,
            row,
            schema.findChoiceColumn(row, mentions).get());
      }
    }
    return preferences;
  }

  InvalidInputException createUndeclaredError(
      String name, String advice, Sheet sheet, SheetRow row, int column) {
    try {
      collisions.add(ParticipantNames.requireValid(name));
    } catch (InvalidInputException invalid) {
      return sheet.createError(row, column, String.valueOf(invalid.getMessage()));
    }
    String option = "--" + namespace.getLabel() + "-capacity";
    return sheet.createError(
        row,
        column,
        ParticipantNames.quote(name)
            + " is no "
            + namespace.getLabel()
            + (names.isEmpty()
                ? ", since no file lists them; pass " + option + " FILE"
                : ", since it has no row of its own and no capacity"
                    + ParticipantNames.describeNearest(name, names))
            + advice);
  }
}
