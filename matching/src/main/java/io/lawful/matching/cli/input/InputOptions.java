package io.lawful.matching.cli.input;

import io.vavr.control.Option;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** The options that name the market's files, and say how to read them. */
public final class InputOptions {
  /** What to do with several rows for one participant. */
  enum Duplicates {
    REFUSE,
    LAST
  }

  private final Map<Namespace, SideOptions> sides = new EnumMap<>(Namespace.class);

  @CommandLine.Option(
      names = "--proposer-categories",
      paramLabel = "FILE",
      description = "Columns name,category for every proposer; a blank is no category.")
  @Nullable String categoriesFile;

  @CommandLine.Option(
      names = "--receiver-quotas",
      paramLabel = "FILE",
      description = "Columns name,category and reserve, maximum or both.")
  @Nullable String quotasFile;

  @CommandLine.Option(
      names = "--receiver-groups",
      paramLabel = "FILE",
      description =
          "Columns name,group: who shares a capacity or a list, as a supervisor's projects do.")
  @Nullable String groupsFile;

  @CommandLine.Option(
      names = "--columns",
      split = ",",
      paramLabel = "TITLE",
      description =
          "PREFS's own titles for name1,pref1,name2,pref2. Add :desc to a preference if higher is better.")
  List<String> columns = new ArrayList<>();

  @CommandLine.Option(
      names = "--duplicates",
      paramLabel = "refuse|last",
      description = "Of several rows for one participant, last takes the last. Default: refuse.")
  Duplicates duplicates = Duplicates.REFUSE;

  @CommandLine.Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "Of all CSV input, such as windows-1252. Default: UTF-8.")
  public Charset encoding = StandardCharsets.UTF_8;

  @CommandLine.Option(
      names = "--case-sensitive",
      description =
          "Names that differ only in case, spaces or leading zeros are different participants.")
  boolean caseSensitive;

  @Spec(Spec.Target.MIXEE)
  void addSidesTo(CommandSpec command) {
    for (Namespace namespace : Namespace.values()) {
      sides.put(namespace, new SideOptions(namespace, this));
      getSide(namespace).addTo(command);
    }
  }

  SideOptions getSide(Namespace namespace) {
    return Option.of(sides.get(namespace)).get();
  }

  boolean keepsLastDuplicate() {
    return duplicates == Duplicates.LAST;
  }

  /** Whether the preferences come from files for the sides, and not from one long table. */
  public boolean hasSideFiles() {
    return sides.values().stream().anyMatch(side -> !side.listLayouts().isEmpty());
  }

  /** The file arguments of these options. */
  public List<String> listFiles() {
    return Stream.concat(
            sides.values().stream()
                .flatMap(side ->
                    Stream.concat(SideOptions.LAYOUTS.stream(), Stream.of("capacity"))
                        .map(side::findText)),
            Stream.of(Option.of(categoriesFile), Option.of(quotasFile), Option.of(groupsFile)))
        .flatMap(Option::toJavaStream)
        .distinct()
        .toList();
  }

  /**
   * How strongly a field shows that its record is a header. Two recognised titles, or one that an
   * option gives, settle the separator.
   */
  int getTitleWeight(String field) {
    SheetRow row = new SheetRow(0, List.of(ParticipantNames.normalize(field)));
    for (SideOptions side : sides.values()) {
      if (side.findNameColumnTitle().exists(title -> Titles.matches(row.getCell(0), title))
          || side.listChoiceColumnTitles(row).stream()
              .anyMatch(title -> Titles.matches(row.getCell(0), title))) {
        return 2;
      }
    }
    return ColumnRole.isRecognised(field)
            || Titles.parseChoice(field).exists(Titles.ChoiceTitle::explicit)
        ? 1
        : 0;
  }

  void validate() {
    SideOptions groups = getSide(Namespace.GROUP);
    if ((categoriesFile == null) != (quotasFile == null)
        || (groupsFile == null) == (groups.has("capacity") || groups.has("rows"))) {
      throw new InvalidInputException(
          "--proposer-categories and --receiver-quotas go together, and --receiver-groups goes with --group-capacity, --group-rows or both");
    }
    if (quotasFile != null && groups.has("capacity")) {
      throw new InvalidInputException(
          "quotas on categories would overlap the groups, and then a stable matching may not exist; use one or the other");
    }
    for (SideOptions side : List.of(getSide(Namespace.PROPOSER), getSide(Namespace.RECEIVER))) {
      if (side.listLayouts().size()
              + (side.namespace == Namespace.RECEIVER ? groups.listLayouts().size() : 0)
          > 1) {
        throw new InvalidInputException(
            "give the "
                + side.namespace.getLabel()
                + "s' preferences with just one of "
                + describeLayouts(side.namespace));
      }
    }
    if (hasSideFiles() && !columns.isEmpty()) {
      throw new InvalidInputException(
          "--columns is for PREFS; for a side's file, pass --proposer-name-column and --proposer-choice-columns, or the receivers' options");
    }
  }

  String describeLayouts(Namespace namespace) {
    return SideOptions.LAYOUTS.stream()
            .map(getSide(namespace)::getOptionName)
            .collect(Collectors.joining(", "))
        + (namespace == Namespace.RECEIVER ? ", --group-rows" : "");
  }
}
