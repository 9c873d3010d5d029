package io.lawful.matching.cli.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The non-blank lines of {@code watch}'s input, each parsed alone so that a bad one rejects only
 * its own commit.
 */
public final class ChangeLineReader {
  public static final String SOURCE = "standard input";
  private static final Pattern BLANK = Pattern.compile("[\\h,;\"]*");
  private static final Pattern COMMIT = Pattern.compile("(?i)[\\h\"]*commit[\\h\"]*([,;\\t].*)?");

  private final BufferedReader reader;
  private @Nullable String peekedLine;
  private long linesRead;

  public ChangeLineReader(InputStream in, Charset encoding) {
    reader = new BufferedReader(new InputStreamReader(in, encoding));
  }

  /** Waits for a line or the end of input. */
  public boolean hasNext() throws IOException {
    String line = peek();
    while (line != null && BLANK.matcher(line).matches()) {
      peekedLine = null;
      line = peek();
    }
    return line != null;
  }

  public long getNextLineNumber() {
    return linesRead;
  }

  public boolean isCommitNext() {
    return peekedLine != null && COMMIT.matcher(peekedLine).matches();
  }

  /**
   * Takes one change. A quoted name may run over several lines, but never over a {@code commit}.
   */
  public TypedRecord next() throws IOException {
    long number = linesRead;
    boolean commit = isCommitNext();
    StringBuilder text = new StringBuilder(take());
    char separator = findSeparator(text);
    if (!commit && endsInsideQuotes(text.toString(), separator)) {
      // Inside quotes, doubled quotes pair up, so only a line with an odd number of them can end
      // the field.
      for (boolean open = true; open && peek() != null && !isCommitNext(); ) {
        String more = take();
        text.append('\n').append(more);
        open = more.chars().filter(c -> c == '"').count() % 2 == 0;
      }
    }
    return parse(number, text.toString(), separator);
  }

  private static boolean endsInsideQuotes(String text, char separator) {
    return text.indexOf('"') >= 0 && !canParse(text, separator) && canParse(text + '"', separator);
  }

  private static boolean canParse(String text, char separator) {
    try {
      parse(1, text, separator);
      return true;
    } catch (InvalidInputException _) {
      return false;
    }
  }

  private static TypedRecord parse(long lineNumber, String text, char separator) {
    CsvSource source = new CsvSource(SOURCE, lineNumber, separator, text);
    source.advance();
    return new TypedRecord(source);
  }

  private static char findSeparator(CharSequence line) {
    for (int i = 0; i < line.length(); i++) {
      if (CsvSource.SEPARATORS.indexOf(line.charAt(i)) >= 0) {
        return line.charAt(i);
      }
    }
    return ',';
  }

  private @Nullable String peek() throws IOException {
    if (peekedLine == null) {
      String line = reader.readLine();
      linesRead++;
      peekedLine = line != null && line.startsWith("\uFEFF") ? line.substring(1) : line;
    }
    return peekedLine;
  }

  private String take() {
    String line = String.valueOf(peekedLine);
    peekedLine = null;
    return line;
  }
}
