package io.lawful.matching.cli.input;

import io.lawful.matching.internal.Scale;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** The rows of one worksheet of an .xlsx workbook. */
final class WorkbookSource extends RecordSource {
  /** Stands for a cell whose value is unknown, so that it is not read as blank. */
  static final String MISSING_VALUE = "#FORMULA WITHOUT A SAVED VALUE!";

  private final ReadableWorkbook workbook;
  private final Iterator<Row> rows;
  private long cellCount;

  private WorkbookSource(String name, ReadableWorkbook workbook, Sheet sheet) throws IOException {
    super(name, ',');
    this.workbook = workbook;
    rows = sheet.openStream().iterator();
  }

  static WorkbookSource open(String name, FileReference file) {
    ReadableWorkbook workbook = null;
    try {
      WorkbookLimits.check(file.path());
      workbook = new ReadableWorkbook(new File(file.path()), new ReadingOptions(false, true));
      return new WorkbookSource(name, workbook, selectSheet(workbook, file));
    } catch (IOException | RuntimeException failure) {
      Option.of(workbook).forEach(opened -> Try.run(opened::close));
      throw createReadError(name, failure);
    }
  }

  private static Sheet selectSheet(ReadableWorkbook workbook, FileReference file) {
    List<Sheet> candidates =
        workbook
            .getSheets()
            .filter(sheet ->
                file.sheetName().isEmpty()
                    ? sheet.getVisibility() == SheetVisibility.VISIBLE
                        && (workbook.getSheets().count() == 1 || hasValues(sheet))
                    : ParticipantNames.normalize(sheet.getName())
                        .equalsIgnoreCase(ParticipantNames.normalize(file.sheetName())))
            .toList();
    if (candidates.size() != 1) {
      throw new InvalidInputException(
          file.path()
              + " has the sheets "
              + ParticipantNames.quoteAll(workbook.getSheets().map(Sheet::getName).toList())
              + "; name one of them, as in "
              + file.path()
              + ":"
              + workbook.getFirstSheet().getName());
    }
    return candidates.getFirst();
  }

  private static boolean hasValues(Sheet sheet) {
    return Try.withResources(sheet::openStream)
        .of(rows ->
            rows.limit(1000).flatMap(Row::stream).anyMatch(cell -> !formatCell(cell).isEmpty()))
        .get();
  }

  @Override
  boolean readRecord() {
    Row row;
    try {
      if (!rows.hasNext()) {
        return false;
      }
      row = rows.next();
    } catch (RuntimeException failure) {
      throw createReadError(name, failure);
    }
    // The blanks to the left of a cell take no space in the file, but do here.
    cellCount += Math.max(1, row.getCellCount());
    WorkbookLimits.checkCellCount(name, cellCount);
    fields.handleBegin(row.getRowNum());
    row.forEach(cell -> fields.addField(formatCell(cell)));
    return true;
  }

  private static String formatCell(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    }
    return switch (cell.getValue()) {
      // A workbook writes 17 digits, where the user typed the shortest decimal of that double.
      case BigDecimal number
          when Double.isFinite(number.doubleValue())
              && Math.abs(number.doubleValue()) < io.lawful.matching.Row.PREF_LIMIT ->
          Scale.text(number.doubleValue());
      case Boolean truth -> truth ? "TRUE" : "FALSE";
      case null ->
          cell.getFormula() == null && cell.getType() != CellType.ERROR
              ? ""
              : Option.of(cell.getRawValue())
                  .filter(text -> !text.isEmpty())
                  .getOrElse(MISSING_VALUE);
      case Object value -> value.toString();
    };
  }

  private static InvalidInputException createReadError(String name, Exception failure) {
    return failure instanceof InvalidInputException invalid
        ? invalid
        : new InvalidInputException(
            "cannot read "
                + name
                + " as an .xlsx workbook: "
                + (failure instanceof java.nio.file.NoSuchFileException
                    ? "no such file"
                    : failure.getMessage())
                + "; it must be saved in that format, with no password");
  }

  @Override
  public void close() throws IOException {
    workbook.close();
  }
}
