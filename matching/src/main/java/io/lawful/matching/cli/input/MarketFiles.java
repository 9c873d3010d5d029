package io.lawful.matching.cli.input;

import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Every file that the options name, with its schema resolved. */
final class MarketFiles {
  final List<InputFile> all = new ArrayList<>();
  private final InputOptions options;
  private final Map<String, Supplier<Sheet>> sheets = new HashMap<>();
  private final Map<Namespace, CapacityFile> capacityFiles = new HashMap<>();
  private final Map<Namespace, PreferenceSource> preferenceFiles = new HashMap<>();
  Option<LabelFile> categories = Option.none();
  Option<LabelFile> groups = Option.none();
  Option<QuotaFile> quotas = Option.none();

  private MarketFiles(InputOptions options) {
    this.options = options;
  }

  /** Reads each file once, in parallel, however many options name it. */
  static MarketFiles open(
      InputOptions options, Function<Namespace, Collection<String>> longTableNames) {
    MarketFiles files = new MarketFiles(options);
    options
        .listFiles()
        .forEach(
            file -> files.sheets.put(file, BackgroundTask.start(() -> Sheet.read(file, options))));
    files.openAll();
    SchemaResolver.resolveAll(files.all, longTableNames);
    Stream.of(Namespace.values()).map(options::getSide).forEach(SideOptions::requireOptionsUsed);
    return files;
  }

  /** Files whose schemas depend least on others come first. */
  private void openAll() {
    SideOptions receivers = options.getSide(Namespace.RECEIVER);
    for (Namespace namespace : Namespace.values()) {
      SideOptions side = options.getSide(namespace);
      side.findText("capacity")
          .forEach(file ->
              capacityFiles.put(namespace, register(CapacityFile.open(getSheet(file), side))));
    }
    groups =
        Option.of(options.groupsFile)
            .map(file -> register(LabelFile.openGroups(getSheet(file), receivers)));
    for (String layout : SideOptions.LAYOUTS) {
      for (Namespace namespace : Namespace.values()) {
        SideOptions side = options.getSide(namespace);
        side.findText(layout)
            .forEach(file ->
                preferenceFiles.put(namespace, openPreferences(getSheet(file), layout, side)));
      }
    }
    categories =
        Option.of(options.categoriesFile)
            .map(file ->
                register(
                    LabelFile.openCategories(getSheet(file), options.getSide(Namespace.PROPOSER))));
    quotas =
        Option.of(options.quotasFile)
            .map(file ->
                register(
                    QuotaFile.open(getSheet(file), findCapacities(Namespace.RECEIVER), receivers)));
  }

  private PreferenceSource openPreferences(Sheet sheet, String layout, SideOptions side) {
    if (sheet.rows.isEmpty()) {
      throw new InvalidInputException(
          sheet.name
              + " should have the "
              + side.namespace.getLabel()
              + "s' preferences, but it is empty");
    }
    return switch (layout) {
      case "rows" -> register(RowListsFile.open(sheet, side));
      case "columns" -> register(new ColumnListsFile(sheet, side));
      case "ranking" -> register(RankingFile.open(sheet, side));
      default -> register(new MatrixFile(sheet, side, layout.equals("ranks")));
    };
  }

  private Sheet getSheet(String file) {
    return Option.of(sheets.get(file)).get().get();
  }

  private <T extends InputFile> T register(T file) {
    all.add(file);
    return file;
  }

  Option<CapacityFile> findCapacities(Namespace namespace) {
    return Option.of(capacityFiles.get(namespace));
  }

  Option<PreferenceSource> findPreferences(Namespace namespace) {
    return Option.of(preferenceFiles.get(namespace));
  }
}
