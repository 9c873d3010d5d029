package io.lawful.matching.cli.input;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A row's normalized cells, up to the last that is not empty. */
record SheetRow(long lineNumber, List<String> cells) {
  static final SheetRow EMPTY = new SheetRow(0, List.of());

  String getCell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  int getWidth() {
    return cells.size();
  }

  /** Whether it is a title such as {@code Term:,Spring}. */
  boolean startsWithLabel() {
    return getCell(0).endsWith(":");
  }

  /** The columns whose cells pass a test. */
  List<Integer> findColumns(Predicate<String> test) {
    return IntStream.range(0, cells.size())
        .filter(column -> test.test(cells.get(column)))
        .boxed()
        .toList();
  }
}
