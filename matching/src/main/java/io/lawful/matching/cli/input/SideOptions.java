package io.lawful.matching.cli.input;

import io.lawful.matching.Side;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The options for one kind of name, such as {@code --proposer-rows}. */
final class SideOptions {
  /** The ways to give one side's preferences. */
  static final List<String> LAYOUTS = List.of("rows", "columns", "scores", "ranks", "ranking");

  final Namespace namespace;
  final InputOptions options;
  private final Map<String, OptionSpec> specs = new LinkedHashMap<>();
  private boolean nameColumnUsed;

  SideOptions(Namespace namespace, InputOptions options) {
    this.namespace = namespace;
    this.options = options;
  }

  void addTo(CommandSpec command) {
    String noun = namespace.getLabel();
    add(
        "capacity",
        "FILE",
        String.class,
        "Columns name,capacity for every "
            + noun
            + (namespace == Namespace.GROUP ? "." : ". Default: 1 each."));
    add(
        "rows",
        "FILE",
        String.class,
        "A row for each "
            + noun
            + ": its name, and its choices"
            + (namespace == Namespace.GROUP
                ? ", which serve all of its receivers."
                : " under Choice 1, Choice 2 and so on."));
    if (namespace != Namespace.GROUP) {
      add(
          "columns",
          "FILE",
          String.class,
          "A column for each " + noun + ": its name, then its choices, best first.");
      add(
          "ranks",
          "FILE",
          String.class,
          "A matrix or form grid of the ranks that "
              + noun
              + "s give; 1 is best, blank is unacceptable.");
      add(
          "scores",
          "FILE",
          String.class,
          "A matrix of the scores that "
              + noun
              + "s give; higher is better, blank is unacceptable.");
      add(
          "scores-down",
          "proposers|receivers",
          Side.class,
          "The side in the rows of either matrix, if the names do not prove it.");
      add(
          "threshold",
          "X",
          Double.class,
          "Only scores above X are acceptable. Needed if any is 0 or less.");
      add(
          "ranking",
          "FILE",
          String.class,
          "One ranking that all "
              + noun
              + "s use: columns name,rank or name,score, or names in order.");
    }
    add(
        "name-column",
        "TITLE",
        String.class,
        "The column that identifies a " + noun + ", in each file that has it.");
    add(
        "choice-columns",
        "A,B,...",
        String.class,
        "The columns of the " + noun + "s' choices, best first. A cell may hold a ranking, A;B;C;");
    specs.values().forEach(command::addOption);
  }

  private void add(String suffix, String label, Class<?> type, String description) {
    specs.put(
        suffix,
        OptionSpec.builder(getOptionName(suffix))
            .paramLabel(label)
            .type(type)
            .description(description)
            .build());
  }

  String getOptionName(String suffix) {
    return "--" + namespace.getLabel() + "-" + suffix;
  }

  <T> Option<T> find(String suffix, Class<T> type) {
    OptionSpec spec = specs.get(suffix);
    Object value = spec == null ? null : spec.<@Nullable Object>getValue();
    return value != null ? Option.some(type.cast(value)) : Option.none();
  }

  Option<String> findText(String suffix) {
    return find(suffix, String.class);
  }

  boolean has(String suffix) {
    return find(suffix, Object.class).isDefined();
  }

  /** The layouts that were given a file. */
  List<String> listLayouts() {
    return LAYOUTS.stream().filter(this::has).toList();
  }

  Option<String> findNameColumnTitle() {
    return findText("name-column");
  }

  void markNameColumnUsed() {
    nameColumnUsed = true;
  }

  /**
   * Rejects an option that had no effect, which suggests that a file was read otherwise than
   * intended.
   */
  void requireOptionsUsed() {
    if (has("name-column") && !nameColumnUsed) {
      throw new InvalidInputException(
          getOptionName("name-column")
              + ": no file of "
              + namespace.getLabel()
              + "s has a column titled "
              + ParticipantNames.quote(findNameColumnTitle().get()));
    }
    Map.of(
            "choice-columns",
            List.of("rows", "scores", "ranks", "ranking"),
            "threshold",
            List.of("scores", "ranking"),
            "scores-down",
            List.of("scores", "ranks"))
        .forEach((suffix, layouts) -> {
          if (has(suffix) && layouts.stream().noneMatch(this::has)) {
            throw new InvalidInputException(
                getOptionName(suffix)
                    + " needs "
                    + layouts.stream()
                        .filter(specs::containsKey)
                        .map(this::getOptionName)
                        .collect(Collectors.joining(" or ")));
          }
        });
  }

  /**
   * The titles in {@code --SIDE-choice-columns}. A comma stays in a title if the header has that
   * title.
   */
  List<String> listChoiceColumnTitles(SheetRow header) {
    List<String> parts =
        findText("choice-columns").map(text -> List.of(text.split(",", -1))).getOrElse(List.of());
    List<String> titles = new ArrayList<>();
    for (int start = 0, end; start < parts.size(); start = end) {
      end = parts.size();
      while (end > start + 1 && !hasTitle(header, String.join(",", parts.subList(start, end)))) {
        end--;
      }
      titles.add(String.join(",", parts.subList(start, end)));
    }
    return titles;
  }

  /**
   * The row with the titles in {@code --SIDE-choice-columns}, or else the row to name in the error.
   */
  int findHeaderWithChoiceColumns(Sheet sheet) {
    int index =
        sheet.findHeadRow(row ->
            row.getWidth() > 1
                && listChoiceColumnTitles(row).stream().allMatch(title -> hasTitle(row, title)));
    return index >= 0 ? index : Math.max(0, sheet.findHeadRow(row -> row.getWidth() > 1));
  }

  private static boolean hasTitle(SheetRow header, String title) {
    return header.cells().stream()
        .anyMatch(cell ->
            Titles.matches(cell, title)
                || Titles.parseGrid(cell).exists(grid -> Titles.matches(grid.question(), title)));
  }

  double getThreshold() {
    return find("threshold", Double.class).getOrElse(0.0);
  }

  /** Without a threshold, a score of 0 or less is rejected. */
  double readScore(Sheet sheet, SheetRow row, int column) {
    double score = sheet.readNumber(row, column, "score");
    if (score <= 0 && !has("threshold")) {
      throw sheet.createError(
          row,
          column,
          "the score "
              + row.getCell(column)
              + " may or may not mean unacceptable; "
              + getOptionName("threshold")
              + " 0 accepts only scores above 0, and a lower threshold accepts this one");
    }
    return score;
  }
}
