package io.lawful.matching.cli.input;

import io.vavr.control.Option;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Rejects a workbook that expands too far, before any of it is parsed. */
final class WorkbookLimits {
  private static final long MAX_TOTAL_BYTES = 256 << 20;
  // The reader streams worksheets, but holds the other parts, such as the shared strings, in
  // memory.
  private static final long MAX_PART_BYTES = 32 << 20;

  private static final int MAX_CELL_COUNT = 5_000_000;

  private WorkbookLimits() {}

  static void check(String file) throws IOException {
    try (ZipFile archive = new ZipFile(file)) {
      List<? extends ZipEntry> parts =
          archive.stream()
              .filter(part -> part.getName().endsWith(".xml") || part.getName().endsWith(".rels"))
              .toList();
      long totalBytes = 0;
      for (ZipEntry part : parts) {
        totalBytes += Math.max(0, Math.min(part.getSize(), MAX_TOTAL_BYTES + 1));
        if (totalBytes > MAX_TOTAL_BYTES) {
          throw createError(file, (MAX_TOTAL_BYTES >> 20) + " MB of XML");
        }
        if (part.getSize() > MAX_PART_BYTES && !part.getName().contains("worksheets/")) {
          throw createError(file, (MAX_PART_BYTES >> 20) + " MB in " + part.getName());
        }
      }
      for (ZipEntry part : parts) {
        try (InputStream in = Option.of(archive.getInputStream(part)).get()) {
          checkContents(file, in, part);
        }
      }
    }
  }

  /** An archive's declared sizes may be false. */
  private static void checkContents(String file, InputStream in, ZipEntry part) throws IOException {
    byte[] buffer = new byte[1 << 16];
    long byteCount = 0;
    long tagOffset = 0;
    long cellCount = 0;
    int lastThreeBytes = 0;
    for (int length; (length = in.readNBytes(buffer, 0, buffer.length)) > 0; ) {
      for (int index = 0; index < length; index++) {
        tagOffset = buffer[index] == '<' ? byteCount + index : tagOffset;
        lastThreeBytes = (lastThreeBytes << 8 | (buffer[index] & 0xFF)) & 0xFFFFFF;
        cellCount += lastThreeBytes >> 8 == ('<' << 8 | 'c') && buffer[index] < 'A' ? 1 : 0;
      }
      byteCount += length;
      if (byteCount > part.getSize()) {
        throw new IOException(part.getName() + " is larger than the archive declares");
      }
      if (byteCount - tagOffset > FieldBuffer.MAX_FIELD_CHARS) {
        throw createError(file, "1 MB in one cell");
      }
      if (part.getName().contains("worksheets/")) {
        checkCellCount(file, cellCount);
      }
    }
  }

  static void checkCellCount(String file, long cellCount) {
    if (cellCount > MAX_CELL_COUNT) {
      throw createError(file, MAX_CELL_COUNT + " cells in one sheet");
    }
  }

  private static InvalidInputException createError(String file, String limit) {
    return new InvalidInputException(
        file + " exceeds the limit of " + limit + " for a workbook; save the sheet as CSV");
  }
}
