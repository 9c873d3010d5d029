package io.lawful.matching.cli.input;

import io.lawful.matching.Listings;
import io.lawful.matching.Market;
import io.lawful.matching.Preferences;
import io.vavr.control.Option;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Builds a market from the files that the options name. */
public final class MarketLoader {
  // Far above the largest real match, and about what 8 GB of heap hold.
  private static final int MAX_PAIR_COUNT = 100_000_000;

  private final InputOptions options;
  private final MarketFiles files;
  private final Map<Namespace, DeclaredNames> declaredNames = new HashMap<>();
  private final Map<Namespace, Map<String, Integer>> capacities = new HashMap<>();
  private final Map<String, String> groupsByReceiver;

  /** Receives what the user should know about the reading. */
  public interface Listener {
    void printMessage(String message);

    void setRowCounter(IntSupplier rowCount);
  }

  private MarketLoader(InputOptions options, MarketFiles files) {
    this.options = options;
    this.files = files;
    for (Namespace namespace : Namespace.values()) {
      capacities.put(
          namespace,
          files
              .findCapacities(namespace)
              .map(CapacityFile::readCapacities)
              .getOrElse(HashMap::new));
      declaredNames.put(namespace, DeclaredNames.collect(namespace, files.all, options));
    }
    Set<String> groupNames = DeclaredNames.collect(Namespace.GROUP, files.all, options).names();
    groupsByReceiver = files.groups.map(file -> file.readLabels(groupNames)).getOrElse(Map.of());
  }

  /** Reads a market from a long table, and the other files meanwhile. */
  public static MarketInput loadLongTable(
      String file, InputOptions options, Comparator<String> tieOrder, Listener listener)
      throws IOException {
    options.validate();
    CompletableFuture<Market<String, String>> market = new CompletableFuture<>();
    Supplier<MarketLoader> loader =
        BackgroundTask.start(() ->
            new MarketLoader(
                options,
                MarketFiles.open(
                    options,
                    namespace ->
                        switch (namespace) {
                          case PROPOSER -> market.join().proposers();
                          case RECEIVER -> market.join().receivers();
                          case GROUP -> List.of();
                        })));
    try (LongTableFile table = LongTableFile.open(file, options)) {
      listener.setRowCounter(table::getRowCount);
      market.complete(table.readMarket(tieOrder));
      listener.printMessage(table.describe());
    } finally {
      market.cancel(false);
    }
    loader.get().describeFiles(listener);
    loader.get().requireNoPlaceholder(file, market.join());
    return loader.get().complete(market.join(), Option.none());
  }

  /**
   * Reads a market from the sides' files.
   *
   * @param allowsIndifference whether a side may have no file of preferences
   */
  public static MarketInput loadSides(
      InputOptions options,
      Comparator<String> tieOrder,
      boolean allowsIndifference,
      Listener listener) {
    options.validate();
    MarketLoader loader = new MarketLoader(options, MarketFiles.open(options, _ -> List.of()));
    loader.describeFiles(listener);
    Listings<String, String> listings = loader.readListings(allowsIndifference, listener);
    requirePairCountWithinLimit(Math.min(listings.proposers().size(), listings.receivers().size()));
    Supplier<Long> oneSidedPairCount = BackgroundTask.start(listings::oneSidedPairs);
    Market<String, String> market = listings.market(tieOrder, tieOrder);
    if (market.rows().isEmpty()) {
      throw new InvalidInputException(
          "no pair is listed by both sides; check that each file has the layout that its option says, and that names are spelled alike");
    }
    return loader.complete(
        market, Option.some(new MarketInput.SideLists(listings, oneSidedPairCount)));
  }

  static void requirePairCountWithinLimit(long pairCount) {
    if (pairCount > MAX_PAIR_COUNT) {
      throw new InvalidInputException(
          "the market has over "
              + MAX_PAIR_COUNT
              + " pairs, which is the most that the command takes");
    }
  }

  private void describeFiles(Listener listener) {
    files.all.forEach(file -> listener.printMessage(file.describe()));
  }

  private void requireNoPlaceholder(String file, Market<String, String> market) {
    for (String name : market.receivers()) {
      if (ParticipantNames.isPlaceholder(name)
          && !getDeclaredNames(Namespace.RECEIVER).names().contains(name)) {
        throw new InvalidInputException(
            file
                + ": the receiver "
                + ParticipantNames.quote(name)
                + " may stand for a blank; delete its rows or, if it is a name, list it in the file of --receiver-capacity");
      }
    }
  }

  private Listings<String, String> readListings(boolean allowsIndifference, Listener listener) {
    for (Namespace side : List.of(Namespace.PROPOSER, Namespace.RECEIVER)) {
      if (!hasPreferences(side)) {
        if (!allowsIndifference) {
          throw new InvalidInputException(
              "the "
                  + side.getLabel()
                  + "s have no preferences; pass one of "
                  + options.describeLayouts(side)
                  + " or, if they are indifferent, --lottery SEED");
        }
        listener.printMessage(
            "The " + side.getLabel() + "s have no preferences, and so are indifferent.");
      }
    }
    // A side with a shared ranking has the members that the other side chooses, so it is read
    // second.
    Namespace first =
        hasOwnLists(Namespace.PROPOSER) || !hasOwnLists(Namespace.RECEIVER)
            ? Namespace.PROPOSER
            : Namespace.RECEIVER;
    Namespace second = first.getChosen();
    Supplier<Preferences<String, String>> firstPreferences =
        BackgroundTask.start(() -> readPreferences(first, () -> getDeclaredNames(first).names()));
    Preferences<String, String> secondPreferences =
        readPreferences(
            second,
            () -> {
              Set<String> members =
                  new LinkedHashSet<>(capacities.getOrDefault(second, Map.of()).keySet());
              members.addAll(firstPreferences.get().named());
              return members;
            });
    Listings<String, String> listings =
        first == Namespace.PROPOSER
            ? new Listings<>(firstPreferences.get(), secondPreferences)
            : new Listings<>(secondPreferences, firstPreferences.get());
    reportExcluded(Namespace.PROPOSER, listings.proposers(), listings.receivers(), listener);
    reportExcluded(Namespace.RECEIVER, listings.receivers(), listings.proposers(), listener);
    return listings;
  }

  private boolean hasPreferences(Namespace side) {
    return files.findPreferences(side).isDefined()
        || (side == Namespace.RECEIVER && files.findPreferences(Namespace.GROUP).isDefined());
  }

  private boolean hasOwnLists(Namespace side) {
    return hasPreferences(side)
        && !files.findPreferences(side).exists(RankingFile.class::isInstance);
  }

  private Preferences<String, String> readPreferences(
      Namespace side, Supplier<Set<String>> members) {
    DeclaredNames chosenNames = getDeclaredNames(side.getChosen());
    if (side == Namespace.RECEIVER && files.findPreferences(Namespace.GROUP).isDefined()) {
      return expandGroupLists(
          files.findPreferences(Namespace.GROUP).get().readPreferences(chosenNames, members));
    }
    return files
        .findPreferences(side)
        .map(file -> file.readPreferences(chosenNames, members))
        .getOrElse(() ->
            Preferences.ofRanking(
                members.get(),
                chosenNames.names().stream().collect(Collectors.toMap(name -> name, _ -> 1.0))));
  }

  private Preferences<String, String> expandGroupLists(Preferences<String, String> groupLists) {
    Set<String> groupNames = getDeclaredNames(Namespace.GROUP).names();
    Map<String, Set<String>> lists = new LinkedHashMap<>();
    groupsByReceiver.forEach((receiver, group) -> {
      if (!group.isEmpty() && !groupNames.contains(group)) {
        getDeclaredNames(Namespace.GROUP).collisions().add(group);
        throw new InvalidInputException(
            options.groupsFile
                + ": the group "
                + ParticipantNames.quote(group)
                + " has no list and no capacity"
                + ParticipantNames.describeNearest(group, groupNames));
      }
      lists.put(receiver, groupLists.of(group).keySet());
    });
    return Preferences.ofLists(lists);
  }

  /**
   * Names everyone who cannot be matched for lack of an own list, or of a score or a list on the
   * other side.
   */
  private void reportExcluded(
      Namespace side,
      Preferences<String, String> own,
      Preferences<String, String> other,
      Listener listener) {
    if (hasOwnLists(side)) {
      Set<String> accepted = other.named();
      Map<Boolean, List<String>> byHasChoices =
          getDeclaredNames(side).names().stream()
              .collect(Collectors.partitioningBy(own::hasChoices));
      printNames(
          "Left out, as " + side.getLabel() + "s with no choices: ",
          byHasChoices.getOrDefault(false, List.of()),
          listener);
      printNames(
          "Left out, as "
              + side.getLabel()
              + "s that no "
              + side.getChosen().getLabel()
              + " scores or lists: ",
          byHasChoices.getOrDefault(true, List.of()).stream()
              .filter(name -> !accepted.contains(name))
              .toList(),
          listener);
    } else if (!hasOwnLists(side.getChosen())) {
      printNames(
          "Left out, as " + side.getLabel() + "s with no score: ",
          own.owners().stream().filter(name -> !other.named().contains(name)).toList(),
          listener);
    }
  }

  private static void printNames(String heading, List<String> names, Listener listener) {
    if (!names.isEmpty()) {
      listener.printMessage(
          heading
              + ParticipantNames.quoteAll(names.stream().sorted(ParticipantNames.ORDER).toList())
              + ".");
    }
  }

  private MarketInput complete(
      Market<String, String> bareMarket, Option<MarketInput.SideLists> sideLists) {
    SideInput proposers = createSide(Namespace.PROPOSER, bareMarket.proposers());
    SideInput receivers = createSide(Namespace.RECEIVER, bareMarket.receivers());
    Market<String, String> market =
        bareMarket
            .withProposerCapacities(proposers.getCapacities())
            .withReceiverCapacities(receivers.getCapacities());
    QuotaConfiguration quotas = new QuotaConfiguration(options);
    files.quotas.forEach(
        file -> quotas.readQuotas(files.categories.get(), file, new HashSet<>(market.receivers())));
    if (files.findCapacities(Namespace.GROUP).isDefined()) {
      quotas.setGroups(
          groupsByReceiver,
          createSide(
                  Namespace.GROUP,
                  groupsByReceiver.values().stream()
                      .filter(group -> !group.isEmpty())
                      .distinct()
                      .toList())
              .getCapacities());
    }
    return new MarketInput(market, sideLists, quotas, proposers, receivers);
  }

  private SideInput createSide(Namespace namespace, List<String> participants) {
    SideInput side =
        new SideInput(
            getDeclaredNames(namespace),
            files.findCapacities(namespace).map(file -> file.sheet.name),
            capacities.getOrDefault(namespace, Map.of()),
            participants);
    side.validate(participants);
    return side;
  }

  private DeclaredNames getDeclaredNames(Namespace namespace) {
    return Option.of(declaredNames.get(namespace)).get();
  }
}
