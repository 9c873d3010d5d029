package io.lawful.matching.cli.input;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import it.unimi.dsi.fastutil.chars.CharArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.List;

/**
 * The fields of the current record, without their padding. They share one buffer, so a number costs
 * no string.
 */
final class FieldBuffer extends AbstractBaseCsvCallbackHandler<FieldBuffer> {
  static final int MAX_FIELD_CHARS = 1 << 20;

  final char separator;
  private char[] chars = new char[64];
  // Field i runs from bounds[i] up to bounds[i + 1].
  private int[] bounds = new int[8];
  private int count;
  private long lineNumber;

  FieldBuffer(char separator) {
    this.separator = separator;
  }

  @Override
  protected void handleBegin(long startingLineNumber) {
    lineNumber = startingLineNumber;
    count = 0;
  }

  void addField(String text) {
    handleField(count, text.toCharArray(), 0, text.length(), true);
  }

  @Override
  protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
    int from = offset;
    int to = offset + length;
    while (from < to && isPadding(buffer[from])) {
      from++;
    }
    while (from < to && isPadding(buffer[to - 1])) {
      to--;
    }
    // A quote after padding opens nothing for the parser, and would become part of the name.
    if (!quoted && to - from > 1 && buffer[from] == '"' && buffer[to - 1] == '"') {
      char[] inside =
          new String(buffer, from + 1, to - from - 2).replace("\"\"", "\"").toCharArray();
      handleField(index, inside, 0, inside.length, true);
      return;
    }
    int end = bounds[count] + to - from;
    if (end > chars.length || count + 2 > bounds.length) {
      chars = CharArrays.grow(chars, end);
      bounds = IntArrays.grow(bounds, count + 2);
    }
    System.arraycopy(buffer, from, chars, bounds[count], to - from);
    bounds[++count] = end;
  }

  private static boolean isPadding(char c) {
    return c <= ' ' || (c >= 0xA0 && (Character.isSpaceChar(c) || c == '\u200B' || c == '\uFEFF'));
  }

  @Override
  protected FieldBuffer buildRecord() {
    return this;
  }

  long getLineNumber() {
    return lineNumber;
  }

  int getCount() {
    return count;
  }

  boolean isBlank() {
    return bounds[count] == 0;
  }

  /** A field's text, which is empty past the end of the record. */
  String getText(int field) {
    return field < count ? new String(chars, bounds[field], bounds[field + 1] - bounds[field]) : "";
  }

  /** The texts up to the last that is not empty. */
  List<String> listTexts() {
    List<String> texts = new ArrayList<>(count);
    for (int field = 0; field < count && bounds[field] < bounds[count]; field++) {
      texts.add(getText(field));
    }
    return texts;
  }

  int hashText(int field) {
    int hash = 0;
    for (int at = field < count ? bounds[field] : 0, end = field < count ? bounds[field + 1] : 0;
        at < end;
        at++) {
      hash = 31 * hash + chars[at];
    }
    return hash;
  }

  boolean hasText(int field, String text) {
    if (field >= count || bounds[field + 1] - bounds[field] != text.length()) {
      return false;
    }
    for (int i = text.length() - 1; i >= 0; i--) {
      if (chars[bounds[field] + i] != text.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  boolean isPrintableAscii(int field) {
    int outside = 0;
    for (int at = bounds[field]; at < bounds[field + 1]; at++) {
      outside |= (chars[at] - ' ') | ('~' - chars[at]);
    }
    return outside >= 0;
  }

  /** The value of a field of one to nine digits, which nearly every number is, or -1. */
  int parseDigits(int field) {
    if (field >= count
        || bounds[field + 1] == bounds[field]
        || bounds[field + 1] - bounds[field] > 9) {
      return -1;
    }
    int value = 0;
    for (int at = bounds[field]; at < bounds[field + 1]; at++) {
      if (chars[at] < '0' || chars[at] > '9') {
        return -1;
      }
      value = 10 * value + chars[at] - '0';
    }
    return value;
  }
}
