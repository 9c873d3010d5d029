package io.lawful.matching.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.matching.Market;
import io.lawful.matching.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * One market in every layout gives the library's matching or status 2, and never another matching.
 */
class LayoutPropertyTest {
  private static final int TRIAL_COUNT = Integer.getInteger("layoutTrials", 60);

  enum Layout {
    LONG_TABLE,
    ROWS,
    ONE_CELL,
    COLUMNS,
    SCORES,
    RANKS,
    GRID,
    RANKING
  }

  @TempDir Path directory;

  /** Every spreadsheet format is read; none is ambiguous. */
  @ParameterizedTest
  @EnumSource
  void aFileInAnyFormatGivesTheCleanResult(Layout layout) throws IOException {
    for (int seed = 0; seed < TRIAL_COUNT; seed++) {
      Trial trial = new Trial(layout, seed, false, directory);
      Run run = trial.solve();
      assertThat(run.status()).as(trial.describe(run)).isZero();
      assertThat(run.listPairs())
          .as(trial.describe(run))
          .containsExactlyInAnyOrderElementsOf(trial.listExpectedPairs());
    }
  }

  @ParameterizedTest
  @EnumSource
  void anEditedFileGivesTheCleanResultOrIsRefused(Layout layout) throws IOException {
    int solvedCount = 0;
    for (int seed = 0; seed < TRIAL_COUNT; seed++) {
      Trial trial = new Trial(layout, seed, true, directory);
      Run run = trial.solve();
      if (run.status() == 0) {
        assertThat(run.listPairs())
            .as(trial.describe(run))
            .containsExactlyInAnyOrderElementsOf(trial.listExpectedPairs());
        solvedCount++;
      } else {
        run.assertRefused("match: ");
      }
    }
    assertThat(solvedCount).as("trials that were not refused").isGreaterThan(TRIAL_COUNT / 10);
  }

  /** A random market, and its files. */
  private static final class Trial {
    private final Layout layout;
    private final int seed;
    private final boolean isEdited;
    private final Path directory;
    private final Random random;
    private final List<String> proposers;
    private final List<String> receivers;
    private final Map<String, List<String>> proposerLists = new LinkedHashMap<>();
    private final Map<String, List<String>> receiverLists = new LinkedHashMap<>();
    private final Map<String, Integer> capacities = new LinkedHashMap<>();
    private final List<String> arguments = new ArrayList<>();
    private final StringBuilder tables = new StringBuilder();

    /** An edited trial has numeric names, unknown titles, extra columns and shuffled columns. */
    Trial(Layout layout, int seed, boolean isEdited, Path directory) {
      this.layout = layout;
      this.seed = seed;
      this.isEdited = isEdited;
      this.directory = directory;
      random = new Random(new SplittableRandom(31L * seed + layout.name().hashCode()).nextLong());
      proposers =
          createNames(
              3 + random.nextInt(4),
              List.of("s%d", "Student %d", "Zoë, %d", "s%d@example.org"),
              List.of("%d", "10%d"));
      receivers =
          createNames(
              2 + random.nextInt(3),
              List.of("r%d", "Lab %d", "Café №%d"),
              List.of("%d", "Project %d", "Option %d"));
      List<String> ranking = shuffle(proposers);
      proposers.forEach(name ->
          proposerLists.put(name, shuffle(receivers).subList(random.nextInt(2), receivers.size())));
      for (String name : receivers) {
        receiverLists.put(
            name,
            layout == Layout.RANKING
                ? ranking
                : shuffle(proposers).subList(random.nextInt(2), proposers.size()));
        capacities.put(name, 1 + random.nextInt(2));
      }
    }

    private List<String> createNames(
        int count, List<String> formats, List<String> ambiguousFormats) {
      String format = pick(formats, ambiguousFormats);
      return IntStream.rangeClosed(1, count).mapToObj(format::formatted).toList();
    }

    private List<String> shuffle(List<String> names) {
      List<String> shuffled = new ArrayList<>(names);
      Collections.shuffle(shuffled, random);
      return shuffled;
    }

    private String pick(List<String> always, List<String> ifEdited) {
      return SavedTable.pick(
          random, isEdited && !ifEdited.isEmpty() && random.nextInt(3) == 0 ? ifEdited : always);
    }

    private String pickTitle(List<String> recognised, List<String> unknown) {
      String title = pick(recognised, unknown);
      return SavedTable.pick(
          random, List.of(title, title.toUpperCase(Locale.ROOT), title.toLowerCase(Locale.ROOT)));
    }

    private String pickNameTitle() {
      return pickTitle(List.of("Name", "Id", "Full name"), List.of("Who", "Nom", ""));
    }

    private List<Row<String, String>> listRows() {
      List<Row<String, String>> rows = new ArrayList<>();
      proposerLists.forEach((proposer, list) ->
          list.stream()
              .filter(receiver -> receiverLists.get(receiver).contains(proposer))
              .forEach(receiver ->
                  rows.add(
                      new Row<>(
                          proposer,
                          list.indexOf(receiver) + 1,
                          receiver,
                          receiverLists.get(receiver).indexOf(proposer) + 1))));
      return rows;
    }

    List<String> listExpectedPairs() {
      return Market.of(listRows()).withReceiverCapacities(capacities).solve().rows().stream()
          .map(row -> row.proposer() + ":" + row.receiver())
          .toList();
    }

    Run solve() throws IOException {
      SavedTable seats =
          new SavedTable()
              .addRow(
                  pickNameTitle(),
                  List.of(
                      pickTitle(List.of("Capacity", "Seats", "Places"), List.of("Cap", "Quota"))));
      capacities.forEach((name, capacity) -> seats.addRow(name, List.of(capacity.toString())));
      arguments.addAll(List.of("--receiver-capacity", save("seats", seats, proposers)));
      if (layout == Layout.LONG_TABLE) {
        SavedTable table =
            new SavedTable()
                .addRow(
                    "name1",
                    Stream.of("pref1", "name2", "pref2")
                        .map(title -> pickTitle(List.of(title), List.of()))
                        .toList());
        listRows()
            .forEach(row ->
                table.addRow(
                    row.proposer(),
                    List.of(
                        "" + (int) row.proposerPref(),
                        row.receiver(),
                        "" + (int) row.receiverPref())));
        arguments.add(save("prefs", table, receivers));
      } else {
        Layout other =
            SavedTable.pick(random, List.copyOf(EnumSet.range(Layout.ROWS, Layout.GRID)));
        addSide("proposer", layout == Layout.RANKING ? other : layout, proposerLists, receivers);
        addSide(
            "receiver",
            layout == Layout.RANKING || random.nextBoolean() ? layout : other,
            receiverLists,
            proposers);
      }
      return new InputDirectory(directory).run("solve", arguments.toArray(String[]::new));
    }

    private void addSide(
        String side, Layout sideLayout, Map<String, List<String>> lists, List<String> chosen)
        throws IOException {
      SavedTable table =
          switch (sideLayout) {
            case ONE_CELL -> createOneCellForm(side, lists);
            case COLUMNS -> createColumns(lists, chosen.size());
            case SCORES, RANKS, GRID -> createMatrix(sideLayout, lists, chosen);
            case RANKING -> createRanking(lists.get(receivers.getFirst()));
            case ROWS, LONG_TABLE -> createRows(lists, chosen.size());
          };
      String option =
          switch (sideLayout) {
            case ONE_CELL -> "rows";
            case GRID -> "ranks";
            default -> sideLayout.name().toLowerCase(Locale.ROOT);
          };
      arguments.addAll(List.of("--" + side + "-" + option, save(side, table, chosen)));
    }

    private static List<String> padList(List<String> list, int length) {
      return IntStream.range(0, length)
          .mapToObj(index -> index < list.size() ? list.get(index) : "")
          .toList();
    }

    private SavedTable createRows(Map<String, List<String>> lists, int length) {
      String format =
          pickTitle(
              List.of("Choice #", "Preference #", "Rank #"), List.of("#", "Project #", "Wahl #"));
      SavedTable table =
          new SavedTable()
              .addRow(
                  pickNameTitle(),
                  IntStream.rangeClosed(1, length)
                      .mapToObj(number -> format.replace("#", "" + number))
                      .toList());
      lists.forEach((owner, list) -> table.addRow(owner, padList(list, length)));
      return table;
    }

    private SavedTable createOneCellForm(String side, Map<String, List<String>> lists) {
      arguments.addAll(List.of("--" + side + "-choice-columns", "Order them"));
      SavedTable table =
          new SavedTable()
              .addRow(pickNameTitle(), List.of(pickTitle(List.of("Order them"), List.of())));
      lists.forEach((owner, list) -> table.addRow(owner, List.of(String.join(";", list) + ";")));
      return table;
    }

    private static SavedTable createColumns(Map<String, List<String>> lists, int length) {
      SavedTable table = new SavedTable();
      lists.forEach((owner, list) -> table.addRow(owner, padList(list, length)));
      return table.transpose();
    }

    private SavedTable createMatrix(
        Layout kind, Map<String, List<String>> lists, List<String> chosen) {
      SavedTable table =
          new SavedTable()
              .addRow(
                  pickNameTitle(),
                  chosen.stream()
                      .map(name -> kind == Layout.GRID ? "Your order [" + name + "]" : name)
                      .toList());
      List<String> ordinals = List.of("1st", "2nd", "3rd", "4th", "5th", "6th");
      lists.forEach((owner, list) ->
          table.addRow(
              owner,
              chosen.stream()
                  .map(list::indexOf)
                  .map(index ->
                      index < 0
                          ? ""
                          : kind == Layout.GRID
                              ? ordinals.get(index) + " choice"
                              : "" + (kind == Layout.RANKS ? index + 1 : 9 - index))
                  .toList()));
      return kind != Layout.GRID && random.nextBoolean() ? table.transpose() : table;
    }

    private SavedTable createRanking(List<String> ranking) {
      boolean holdsRanks = random.nextBoolean();
      SavedTable table =
          new SavedTable()
              .addRow(
                  pickNameTitle(),
                  List.of(
                      holdsRanks
                          ? pickTitle(List.of("Rank"), List.of("Position"))
                          : pickTitle(List.of("Score", "Points"), List.of("Grade"))));
      proposers.forEach(name ->
          table.addRow(
              name,
              List.of("" + (holdsRanks ? ranking.indexOf(name) + 1 : 9 - ranking.indexOf(name)))));
      return table;
    }

    private String save(String stem, SavedTable table, List<String> otherSide) throws IOException {
      for (int edit = 0; isEdited && edit < 6; edit++) {
        switch (random.nextInt(4) == 0 ? edit : -1) {
          case 0 -> table.addColumn("Timestamp", row -> "2030/05/01 8:0" + row % 10);
          case 1 ->
              table.addColumn(
                  pick(List.of("Year"), List.of("Room", "No")), _ -> "" + (1 + random.nextInt(3)));
          // With one title in both sides' files, this column would be a participant.
          case 2 ->
              table.addColumn(
                  stem.equals("proposer") ? "Last term" : "Cannot work with",
                  _ -> SavedTable.pick(random, otherSide));
          case 3 ->
              table.addColumn(
                  "Comments", _ -> pick(List.of("", "late; sorry, I forgot", "a;b;c;"), List.of()));
          case 4 -> table.addColumn(pick(List.of("#"), List.of("Response", "")), row -> "" + row);
          case 5 -> table.shuffleColumns(random);
          default -> {}
        }
      }
      tables.append(stem).append(": ").append(table.rows()).append('\n');
      return table.save(directory, stem, random);
    }

    String describe(Run run) {
      return "seed " + seed + ": " + arguments + "\n" + tables + run.err();
    }
  }
}
