package io.lawful.matching.cli.input;

import io.lawful.matching.ConflictingRowsException;
import io.lawful.matching.Market;
import io.lawful.matching.Row;
import io.vavr.Tuple2;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A row for each acceptable pair. It may be large, so it is read as a stream. */
final class LongTableFile implements Closeable {
  private static final List<String> STANDARD_TITLES = List.of("name1", "pref1", "name2", "pref2");
  private static final int BATCH_SIZE = 8192;

  private final RecordSource source;
  private final TypedRecord record;
  private final InputOptions options;
  private final List<SelectedColumn> columns;
  private final IntArrayList lineNumbers = new IntArrayList();
  private String description = "";

  /**
   * A title of {@code --columns}, and its suffix {@code :asc} or {@code :desc}, which may be empty.
   */
  private record SelectedColumn(String title, String direction) {
    static SelectedColumn parse(String argument) {
      int colon = argument.lastIndexOf(':');
      String suffix = argument.substring(colon + 1).toLowerCase(Locale.ROOT);
      return colon >= 0 && (suffix.equals("asc") || suffix.equals("desc"))
          ? new SelectedColumn(argument.substring(0, colon), suffix)
          : new SelectedColumn(argument, "");
    }

    List<Integer> findIn(SheetRow row) {
      return row.findColumns(cell -> Titles.matches(cell, title));
    }
  }

  private LongTableFile(RecordSource source, List<SelectedColumn> columns, InputOptions options) {
    this.source = source;
    this.columns = columns;
    this.options = options;
    record = new TypedRecord(source);
    record.enableNameCache();
  }

  static LongTableFile open(String file, InputOptions options) throws IOException {
    List<SelectedColumn> columns =
        (options.columns.isEmpty() ? STANDARD_TITLES : options.columns)
            .stream().map(SelectedColumn::parse).toList();
    if (columns.size() != STANDARD_TITLES.size()) {
      throw new InvalidInputException(
          "--columns needs four titles, for " + String.join(",", STANDARD_TITLES));
    }
    Set<String> foldedTitles =
        columns.stream()
            .map(column -> ParticipantNames.fold(ParticipantNames.normalize(column.title.strip())))
            .collect(Collectors.toSet());
    return new LongTableFile(
        RecordSource.open(
            file,
            options.encoding,
            cell ->
                foldedTitles.contains(ParticipantNames.fold(ParticipantNames.normalize(cell)))
                    ? 1
                    : 0),
        columns,
        options);
  }

  private void readHeader() {
    List<SheetRow> titleRows = new ArrayList<>();
    while (titleRows.size() < RecordSource.HEAD_RECORD_COUNT && source.advance()) {
      SheetRow row =
          new SheetRow(
              source.getLineNumber(),
              source.fields.listTexts().stream().map(ParticipantNames::normalize).toList());
      if (columns.stream().noneMatch(column -> column.findIn(row).isEmpty())) {
        useHeader(row, titleRows);
        return;
      }
      titleRows.add(row);
    }
    throw new InvalidInputException(
        source.name
            + " needs a header with the columns "
            + columns.stream().map(SelectedColumn::title).collect(Collectors.joining(","))
            + (titleRows.isEmpty()
                ? ", but it is empty"
                : "; line "
                    + titleRows.getFirst().lineNumber()
                    + " is "
                    + ParticipantNames.quote(String.join(",", titleRows.getFirst().cells()))
                    + "; --columns takes your own titles. For a form's export, with a row for each participant, pass the file to --proposer-rows or --proposer-ranks; --help lists the other layouts"));
  }

  private void useHeader(SheetRow header, List<SheetRow> titleRows) {
    int[] positions =
        columns.stream().mapToInt(column -> column.findIn(header).getFirst()).toArray();
    record.select(header.cells(), positions);
    List<String> roles = new ArrayList<>();
    for (int index = 0; index < positions.length; index++) {
      SelectedColumn column = columns.get(index);
      if (column.findIn(header).size() > 1) {
        throw new InvalidInputException(source.name + " has two columns called " + column.title);
      }
      if (index % 2 == 1
          && column.direction.isEmpty()
          && !options.columns.isEmpty()
          && (Titles.mentionsScores(column.title) || ColumnRole.SCORE.matches(column.title))) {
        throw record.createError(
            index,
            "this title suggests that higher is better, but a smaller preference is; in --columns, write "
                + column.title
                + ":desc if higher is better, or "
                + column.title
                + ":asc");
      }
      roles.add(
          STANDARD_TITLES.get(index)
              + ": "
              + ParticipantNames.quote(header.getCell(positions[index]))
              + (column.direction.equals("desc") ? ", negated" : ""));
    }
    for (SheetRow row : titleRows) {
      if (IntStream.of(positions).noneMatch(position -> row.getCell(position).isEmpty())) {
        throw new InvalidInputException(
            source.name
                + ", line "
                + row.lineNumber()
                + ": this looks like data, but the header is on line "
                + header.lineNumber()
                + "; move the header above it");
      }
    }
    List<String> unused =
        IntStream.range(0, header.getWidth())
            .filter(column -> IntStream.of(positions).noneMatch(position -> position == column))
            .mapToObj(header::getCell)
            .toList();
    description =
        source.name
            + ": header on line "
            + header.lineNumber()
            + "; "
            + String.join("; ", roles)
            + (unused.isEmpty() ? "" : "; not used: " + ParticipantNames.quoteAll(unused))
            + ".";
  }

  int getRowCount() {
    return lineNumbers.size();
  }

  Market<String, String> readMarket(Comparator<String> tieOrder) {
    readHeader();
    Iterable<Row<String, String>> rows = RowIterator::new;
    if (options.keepsLastDuplicate()) {
      Map<Tuple2<String, String>, Row<String, String>> lastRows = new LinkedHashMap<>();
      rows.forEach(row -> lastRows.put(row.pair(), row));
      rows = lastRows.values();
    }
    try {
      return Market.of(rows, tieOrder, tieOrder);
    } catch (ConflictingRowsException conflict) {
      throw new InvalidInputException(
          source.name
              + ", lines "
              + lineNumbers.getInt(conflict.firstIndex())
              + " and "
              + lineNumbers.getInt(conflict.secondIndex())
              + ": the pair "
              + conflict.pair()
              + " has two different preferences; keep one row, or pass --duplicates last");
    }
  }

  private List<Row<String, String>> readBatch() {
    int proposerSign = columns.get(1).direction.equals("desc") ? -1 : 1;
    int receiverSign = columns.get(3).direction.equals("desc") ? -1 : 1;
    List<Row<String, String>> rows = new ArrayList<>(BATCH_SIZE);
    while (rows.size() < BATCH_SIZE && source.advance()) {
      record.requireNoSurplusFields();
      lineNumbers.add((int) source.getLineNumber());
      Row<String, String> row = record.readRow(0);
      rows.add(
          proposerSign > 0 && receiverSign > 0
              ? row
              : new Row<>(
                  row.proposer(),
                  proposerSign * row.proposerPref(),
                  row.receiver(),
                  receiverSign * row.receiverPref()));
    }
    MarketLoader.requirePairCountWithinLimit(lineNumbers.size());
    return rows;
  }

  /** Reads each batch on another thread while the previous one is consumed. */
  private final class RowIterator implements Iterator<Row<String, String>> {
    private Supplier<List<Row<String, String>>> nextBatch =
        BackgroundTask.start(LongTableFile.this::readBatch);
    private List<Row<String, String>> batch = List.of();
    private int index;

    @Override
    public boolean hasNext() {
      if (index == batch.size()) {
        batch = nextBatch.get();
        index = 0;
        nextBatch =
            batch.size() < BATCH_SIZE
                ? List::of
                : BackgroundTask.start(LongTableFile.this::readBatch);
      }
      return index < batch.size();
    }

    @Override
    public Row<String, String> next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      return batch.get(index++);
    }
  }

  String describe() {
    return description;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
