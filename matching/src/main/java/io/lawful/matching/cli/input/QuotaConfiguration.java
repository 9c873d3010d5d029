package io.lawful.matching.cli.input;

import io.lawful.matching.ChoiceRule;
import io.lawful.matching.ContractMarket;
import io.lawful.matching.Market;
import io.lawful.matching.Row;
import io.vavr.control.Option;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The receivers' reserves and maxima by category, or their groups' capacities, as choice rules. */
public final class QuotaConfiguration {
  private final InputOptions options;
  private Map<String, String> categories = Map.of();
  private Map<String, Map<String, Integer>> reserves = Map.of();
  private Map<String, Map<String, Integer>> maxima = Map.of();
  private Map<String, String> groups = Map.of();
  private Map<String, List<String>> members = Map.of();
  private Map<String, Integer> groupCapacities = Map.of();
  private boolean hasGroups;

  /** Who chooses for a receiver: itself, or its group. */
  public record Chooser(String name, boolean isGroup) {
    @Override
    public String toString() {
      return name;
    }
  }

  QuotaConfiguration(InputOptions options) {
    this.options = options;
  }

  void readQuotas(LabelFile categoryFile, QuotaFile quotaFile, Set<String> receivers) {
    categories = categoryFile.readLabels(quotaFile.listCategories());
    Set<String> categoryNames = new HashSet<>(categories.values());
    categoryNames.forEach(new NameCollisionDetector(options, "categories")::add);
    reserves = quotaFile.readQuotas(ColumnRole.RESERVE, receivers, categoryNames);
    maxima = quotaFile.readQuotas(ColumnRole.MAXIMUM, receivers, categoryNames);
  }

  void setGroups(Map<String, String> groupsByReceiver, Map<String, Integer> capacities) {
    hasGroups = true;
    groups = groupsByReceiver;
    groupCapacities = capacities;
    members =
        groupsByReceiver.keySet().stream()
            .filter(receiver -> findChooser(receiver).isGroup)
            .collect(Collectors.groupingBy(receiver -> findChooser(receiver).name));
  }

  public boolean isEmpty() {
    return options.quotasFile == null && !hasGroups;
  }

  public Chooser findChooser(String receiver) {
    String group = groups.getOrDefault(receiver, "");
    return group.isEmpty() ? new Chooser(receiver, false) : new Chooser(group, true);
  }

  /** Empty for none. */
  public String getCategory(String proposer) {
    return categories.getOrDefault(proposer, "");
  }

  /**
   * Rejects a row that the files do not cover, or that breaks its group's one ranking, given the
   * proposer's other rows.
   */
  public void validateRow(
      Row<String, String> row, Function<String, Option<Row<String, String>>> findRowByReceiver) {
    requireListed(options.categoriesFile, categories, row.proposer(), "category for the proposer");
    requireListed(
        hasGroups ? options.groupsFile : null, groups, row.receiver(), "group for the receiver");
    for (String sibling :
        members.getOrDefault(groups.getOrDefault(row.receiver(), ""), List.of())) {
      if (findRowByReceiver
          .apply(sibling)
          .exists(other -> other.receiverPref() != row.receiverPref())) {
        throw new InvalidInputException(
            ParticipantNames.quote(row.receiver())
                + " and "
                + ParticipantNames.quote(sibling)
                + " are in one group but rank "
                + ParticipantNames.quote(row.proposer())
                + " differently, so a stable matching may not exist; give a group one ranking, as --group-rows and --receiver-ranking do");
      }
    }
  }

  private static void requireListed(
      @Nullable String file, Map<String, String> listed, String name, String description) {
    if (file != null && !listed.containsKey(name)) {
      throw new InvalidInputException(
          file
              + " has no "
              + description
              + " "
              + ParticipantNames.quote(name)
              + " (leave the cell blank for none)"
              + ParticipantNames.describeNearest(name, listed.keySet()));
    }
  }

  /** A chooser's rule under a ranking that orders all of its rows. */
  public ChoiceRule<Row<String, String>> createRule(
      Chooser chooser, Comparator<Row<String, String>> ranking, ToIntFunction<String> getCapacity) {
    if (chooser.isGroup) {
      Map<String, Integer> capacities =
          members.getOrDefault(chooser.name, List.of()).stream()
              .collect(Collectors.toMap(member -> member, getCapacity::applyAsInt));
      return ChoiceRule.nested(
          groupCapacities.getOrDefault(chooser.name, 0),
          ranking,
          row -> List.of(row.receiver()),
          capacities);
    }
    try {
      return ChoiceRule.withQuotas(
          getCapacity.applyAsInt(chooser.name),
          ranking,
          row -> getCategory(row.proposer()),
          reserves.getOrDefault(chooser.name, Map.of()),
          maxima.getOrDefault(chooser.name, Map.of()));
    } catch (IllegalArgumentException impossible) {
      throw new InvalidInputException(
          "the quotas of "
              + ParticipantNames.quote(chooser.name)
              + " cannot be met. "
              + impossible.getMessage());
    }
  }

  /** A group ranks one proposer's rows as that proposer does. */
  public static Comparator<Row<String, String>> getChooserRanking(Market<String, String> market) {
    return market.receiversRanking().thenComparing(market.proposersRanking());
  }

  public ContractMarket<String, Chooser, Row<String, String>> applyTo(
      Market<String, String> market) {
    for (String proposer : market.proposers()) {
      Map<String, Row<String, String>> rowsByReceiver =
          market.rowsOfProposer(proposer).stream()
              .collect(Collectors.toMap(Row::receiver, row -> row));
      rowsByReceiver
          .values()
          .forEach(row -> validateRow(row, receiver -> Option.of(rowsByReceiver.get(receiver))));
    }
    Comparator<Row<String, String>> ranking = getChooserRanking(market);
    return ContractMarket.of(
        market.rows(),
        Row::proposer,
        row -> findChooser(row.receiver()),
        market::proposerRule,
        chooser -> createRule(chooser, ranking, market::receiverCapacity));
  }
}
