package io.lawful.matching.cli.input;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** A whole CSV file or worksheet, without its blank rows. */
final class Sheet {
  final String name;
  final List<SheetRow> rows = new ArrayList<>();
  private final char separator;
  // Equal cells share one string, which is normalized and hashed once.
  private final Map<String, String> normalizedCells = new HashMap<>();

  private Sheet(String name, char separator) {
    this.name = name;
    this.separator = separator;
  }

  static Sheet read(String file, InputOptions options) throws IOException {
    try (RecordSource source = RecordSource.open(file, options.encoding, options::getTitleWeight)) {
      Sheet sheet = new Sheet(file, source.fields.separator);
      while (source.advance()) {
        List<String> cells = source.fields.listTexts();
        for (int column = 0; column < cells.size(); column++) {
          cells.set(column, sheet.normalize(cells.get(column)));
        }
        sheet.rows.add(new SheetRow(source.getLineNumber(), cells));
      }
      return sheet;
    }
  }

  private String normalize(String text) {
    String cell = normalizedCells.get(text);
    if (cell == null) {
      cell = ParticipantNames.normalize(text);
      normalizedCells.put(text, cell);
    }
    return cell;
  }

  Collection<String> listDistinctCells() {
    return normalizedCells.values();
  }

  /** The index of the first row near the top that passes a test, or -1. */
  int findHeadRow(Predicate<SheetRow> test) {
    for (int index = 0; index < Math.min(RecordSource.HEAD_RECORD_COUNT, rows.size()); index++) {
      if (test.test(rows.get(index))) {
        return index;
      }
    }
    return -1;
  }

  List<SheetRow> getRowsFrom(int index) {
    return rows.subList(index, rows.size());
  }

  int getWidth() {
    return rows.stream().mapToInt(SheetRow::getWidth).max().orElse(0);
  }

  String readName(SheetRow row, int column) {
    return parse(row, column, "", ParticipantNames::requireValid);
  }

  /** Searches for the name's position only if it is invalid. */
  String requireValidName(String name) {
    try {
      return ParticipantNames.requireValid(name);
    } catch (InvalidInputException invalid) {
      for (SheetRow row : rows) {
        row.findColumns(name::equals).forEach(column -> readName(row, column));
      }
      throw new InvalidInputException(this.name + ": " + invalid.getMessage());
    }
  }

  double readNumber(SheetRow row, int column, String noun) {
    return parse(row, column, noun, text -> NumberParser.parsePreference(text, separator));
  }

  int readSeatCount(SheetRow row, int column, String noun) {
    return parse(row, column, noun, text -> NumberParser.parseCapacity(text, separator));
  }

  private <T> T parse(SheetRow row, int column, String noun, Function<String, T> parser) {
    try {
      return parser.apply(row.getCell(column));
    } catch (InvalidInputException invalid) {
      throw createError(
          row, column, (noun.isEmpty() ? "" : "the " + noun + " ") + invalid.getMessage());
    }
  }

  InvalidInputException createError(SheetRow row, int column, String cause) {
    return new InvalidInputException(
        name + ", line " + row.lineNumber() + ", column " + (column + 1) + ": " + cause);
  }

  InvalidInputException createError(SheetRow row, String cause) {
    return new InvalidInputException(name + ", line " + row.lineNumber() + ": " + cause);
  }
}
