package io.lawful.matching.cli.input;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.ToIntFunction;

/** The records of a CSV file or a worksheet, one at a time. */
abstract sealed class RecordSource implements Closeable permits CsvSource, WorkbookSource {
  /** A header must be among this many records. */
  static final int HEAD_RECORD_COUNT = 30;

  final String name;
  final FieldBuffer fields;

  /** The columns' titles, for messages. */
  List<String> titles = List.of();

  RecordSource(String name, char separator) {
    this.name = name;
    fields = new FieldBuffer(separator);
  }

  /**
   * Opens a file. {@code titleWeight} says how strongly a field shows that its record is the
   * header.
   */
  static RecordSource open(String file, Charset encoding, ToIntFunction<String> titleWeight)
      throws IOException {
    FileReference reference = FileReference.parse(file);
    return reference.isWorkbook()
        ? WorkbookSource.open(file, reference)
        : CsvSource.openFile(file, encoding, titleWeight);
  }

  /** Reads the next record into {@link #fields}, and returns whether there was one. */
  abstract boolean readRecord();

  /** Moves to the next record that is not blank, if there is one. */
  final boolean advance() {
    while (readRecord()) {
      if (!fields.isBlank()) {
        return true;
      }
    }
    return false;
  }

  long getLineNumber() {
    return fields.getLineNumber();
  }

  final InvalidInputException createError(int column, String cause) {
    return new InvalidInputException(
        name
            + ", line "
            + getLineNumber()
            + ", column "
            + (column + 1)
            + (column < titles.size() ? " (" + titles.get(column) + ")" : "")
            + ": "
            + cause);
  }
}
