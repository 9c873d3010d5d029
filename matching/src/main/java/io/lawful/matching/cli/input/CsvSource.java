package io.lawful.matching.cli.input;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;

/** The records of a CSV file. */
final class CsvSource extends RecordSource {
  static final String SEPARATORS = ",;\t";

  private static final int HEAD_BYTE_COUNT = 1 << 16;

  private final long firstLineNumber;
  private final CsvReader<FieldBuffer> reader;
  private final Iterator<FieldBuffer> records;

  /** A record near the start of a file, as one separator splits it. */
  private record HeadRecord(long lineNumber, int fieldCount, List<String> texts) {}

  CsvSource(String name, long firstLineNumber, char separator, String text) {
    this(name, firstLineNumber, separator, (builder, fields) -> builder.build(fields, text));
  }

  private CsvSource(String name, char separator, InputStream in, Charset encoding) {
    this(name, 1, separator, (builder, fields) -> builder.build(fields, in, encoding));
  }

  private CsvSource(
      String name,
      long firstLineNumber,
      char separator,
      BiFunction<CsvReader.CsvReaderBuilder, FieldBuffer, CsvReader<FieldBuffer>> build) {
    super(name, separator);
    this.firstLineNumber = firstLineNumber;
    reader =
        build.apply(
            CsvReader.builder()
                .fieldSeparator(separator)
                .detectBomHeader(true)
                .allowUnclosedQuote(false)
                .maxBufferSize(FieldBuffer.MAX_FIELD_CHARS)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE),
            fields);
    records = reader.iterator();
  }

  static CsvSource openFile(String file, Charset encoding, ToIntFunction<String> titleWeight)
      throws IOException {
    InputStream in;
    try {
      in = new FileInputStream(file);
    } catch (FileNotFoundException unreadable) {
      throw new InvalidInputException("cannot read " + unreadable.getMessage());
    }
    try {
      byte[] head = in.readNBytes(HEAD_BYTE_COUNT);
      String signature = new String(head, 0, Math.min(4, head.length), StandardCharsets.ISO_8859_1);
      if (signature.equals("PK\3\4") || signature.equals("\320\317\021\340")) {
        throw new InvalidInputException(
            file + " is not a CSV file; save it as CSV, or as a workbook whose name ends in .xlsx");
      }
      return new CsvSource(
          file,
          detectSeparator(head, encoding, titleWeight),
          new SequenceInputStream(new ByteArrayInputStream(head), in),
          encoding);
    } catch (Throwable failure) {
      in.close();
      throw failure;
    }
  }

  /**
   * The separator under which a header has the most recognised titles, or else the one that the
   * shape of the records shows.
   */
  private static char detectSeparator(
      byte[] head, Charset encoding, ToIntFunction<String> titleWeight) throws IOException {
    Map<Character, List<HeadRecord>> splits = new LinkedHashMap<>();
    char best = 0;
    int bestWeight = 1;
    for (int index = 0; index < SEPARATORS.length(); index++) {
      char separator = SEPARATORS.charAt(index);
      splits.put(separator, readHead(head, encoding, separator));
      for (HeadRecord record : splits.getOrDefault(separator, List.of())) {
        int weight = 0;
        for (int field = 0;
            record.texts.size() > 1 && field < Math.min(record.texts.size(), HEAD_RECORD_COUNT);
            field++) {
          weight += titleWeight.applyAsInt(record.texts.get(field));
        }
        if (weight > bestWeight) {
          best = separator;
          bestWeight = weight;
        }
      }
    }
    if (best != 0) {
      return best;
    }
    List<HeadRecord> byCommas = splits.getOrDefault(',', List.of());
    for (char separator : new char[] {'\t', ';'}) {
      if (isBetterThanCommas(splits.getOrDefault(separator, List.of()), byCommas)) {
        return separator;
      }
    }
    return ',';
  }

  /**
   * Commas may be decimal, so another separator wins if it splits every record that they do, except
   * titles.
   */
  private static boolean isBetterThanCommas(List<HeadRecord> byOther, List<HeadRecord> byCommas) {
    int fieldCount =
        byOther.stream()
            .filter(record -> record.texts.size() > 1)
            .mapToInt(HeadRecord::fieldCount)
            .max()
            .orElse(-1);
    List<Long> splitLines =
        byOther.stream()
            .filter(record -> record.texts.size() > 1 || record.fieldCount == fieldCount)
            .map(HeadRecord::lineNumber)
            .toList();
    List<HeadRecord> table =
        byCommas.stream().dropWhile(record -> record.texts.size() < 2).toList();
    List<Long> commaOnlyLines =
        table.stream()
            .filter(record -> record.texts.size() > 1 && !splitLines.contains(record.lineNumber))
            .map(HeadRecord::lineNumber)
            .toList();
    if (splitLines.isEmpty() || commaOnlyLines.isEmpty()) {
      return !splitLines.isEmpty();
    }
    return splitLines.size() > 1
        && commaOnlyLines.getLast() < splitLines.getFirst()
        && table.stream().anyMatch(record -> record.fieldCount != table.getFirst().fieldCount);
  }

  private static List<HeadRecord> readHead(byte[] head, Charset encoding, char separator)
      throws IOException {
    List<HeadRecord> records = new ArrayList<>();
    try (CsvSource source =
        new CsvSource("", separator, new ByteArrayInputStream(head), encoding)) {
      while (records.size() < HEAD_RECORD_COUNT && source.advance()) {
        records.add(
            new HeadRecord(
                source.getLineNumber(), source.fields.getCount(), source.fields.listTexts()));
      }
    } catch (InvalidInputException _) {
      // The head ends inside quotes, or this is not the separator; the records so far still count.
    }
    return records;
  }

  @Override
  boolean readRecord() {
    try {
      if (!records.hasNext()) {
        return false;
      }
      records.next();
      return true;
    } catch (CsvParseException malformed) {
      if (malformed.getCause() instanceof OutOfMemoryError tooLarge) {
        throw tooLarge;
      }
      throw createError(
          fields.getCount(),
          String.valueOf(malformed.getCause()).contains("buffer size")
              ? "an unclosed quote, or a field of over a million characters"
              : "an unclosed quote, or text after a closing one; inside quotes, write a quote as \"\"");
    }
  }

  @Override
  long getLineNumber() {
    return firstLineNumber - 1 + fields.getLineNumber();
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
