package io.lawful.matching.cli.input;

import io.lawful.matching.Row;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A source's current record, read by column as names and numbers without intermediate strings. */
public final class TypedRecord {
  private final RecordSource source;
  private final FieldBuffer fields;
  private int[] positions = {0};
  // Recent names by hash. Names repeat, and a shared string is validated and hashed once.
  private @Nullable String[] nameCache = new String[1];

  TypedRecord(RecordSource source) {
    this.source = source;
    fields = source.fields;
  }

  /** From now on, column i is the field at {@code positions[i]}. */
  void select(List<String> titles, int[] selectedPositions) {
    source.titles = titles;
    positions = selectedPositions;
  }

  void enableNameCache() {
    nameCache = new String[1 << 14];
  }

  /** Reads a record that has no header as exactly these columns. */
  public TypedRecord withColumns(String... titles) {
    select(List.of(titles), IntStream.range(0, titles.length).toArray());
    requireNoSurplusFields();
    return this;
  }

  void requireNoSurplusFields() {
    for (int position = source.titles.size(); position < fields.getCount(); position++) {
      if (!fields.hasText(position, "")) {
        throw source.createError(
            position,
            "more fields than the "
                + source.titles.size()
                + " of "
                + String.join(",", source.titles)
                + "; put quotes around a name that holds the separator");
      }
    }
  }

  public long getLineNumber() {
    return source.getLineNumber();
  }

  public String getText(int column) {
    return fields.getText(positions[column]);
  }

  /** The four columns from this one on. */
  public Row<String, String> readRow(int column) {
    return new Row<>(
        readName(column),
        readPreference(column + 1),
        readName(column + 2),
        readPreference(column + 3));
  }

  public String readName(int column) {
    int slot = fields.hashText(positions[column]) & (nameCache.length - 1);
    String name = nameCache[slot];
    if (name == null || !fields.hasText(positions[column], name)) {
      String text = getText(column);
      name =
          !text.isEmpty() && text.charAt(0) != '#' && fields.isPrintableAscii(positions[column])
              ? ParticipantNames.removeZeroDecimals(text)
              : parse(
                  column,
                  "",
                  valid -> ParticipantNames.normalize(ParticipantNames.requireValid(valid)));
      nameCache[slot] = name;
    }
    return name;
  }

  private double readPreference(int column) {
    int digits = fields.parseDigits(positions[column]);
    return digits >= 0
        ? digits
        : parse(
            column,
            "the preference ",
            text -> NumberParser.parsePreference(text, fields.separator));
  }

  public int readCapacity(int column) {
    return parse(
        column, "the capacity ", text -> NumberParser.parseCapacity(text, fields.separator));
  }

  private <T> T parse(int column, String subject, Function<String, T> parser) {
    try {
      return parser.apply(getText(column));
    } catch (InvalidInputException invalid) {
      throw createError(column, subject + invalid.getMessage());
    }
  }

  public InvalidInputException createError(int column, String cause) {
    return source.createError(positions[column], cause);
  }
}
