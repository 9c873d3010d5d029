package io.lawful.matching.cli.input;

import java.util.Locale;

/**
 * A file argument: {@code FILE}, or {@code FILE.xlsx:SHEET}.
 *
 * @param sheetName empty if none is given
 */
public record FileReference(String path, String sheetName) {
  private static final String WORKBOOK_EXTENSION = ".xlsx";

  public static FileReference parse(String argument) {
    for (int colon = argument.indexOf(':'); colon >= 0; colon = argument.indexOf(':', colon + 1)) {
      FileReference split =
          new FileReference(argument.substring(0, colon), argument.substring(colon + 1));
      if (split.isWorkbook()) {
        return split;
      }
    }
    return new FileReference(argument, "");
  }

  public boolean isWorkbook() {
    return path.toLowerCase(Locale.ROOT).endsWith(WORKBOOK_EXTENSION);
  }
}
