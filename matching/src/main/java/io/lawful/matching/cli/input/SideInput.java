package io.lawful.matching.cli.input;

import io.vavr.Lazy;
import io.vavr.control.Option;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One side's capacities, and the names that it has so far. */
public final class SideInput {
  private final Namespace namespace;
  private final Option<String> capacityFile;
  private final Map<String, Integer> capacities;
  private final Lazy<Set<String>> participants;
  private final NameCollisionDetector collisions;

  SideInput(
      DeclaredNames declared,
      Option<String> capacityFile,
      Map<String, Integer> capacities,
      List<String> participantNames) {
    namespace = declared.namespace();
    this.capacityFile = capacityFile;
    this.capacities = capacities;
    collisions = declared.collisions();
    participants =
        Lazy.of(() ->
            Stream.concat(participantNames.stream(), declared.names().stream())
                .collect(Collectors.toCollection(HashSet::new)));
  }

  Map<String, Integer> getCapacities() {
    return capacities;
  }

  /** Rejects a participant that the capacity file lacks, or whose name collides with another. */
  void validate(List<String> participantNames) {
    for (String name : participantNames) {
      if (!capacities.containsKey(name)) {
        collisions.add(name);
        if (lacksCapacity(name)) {
          throw new InvalidInputException(describeMissingCapacity(name));
        }
      }
    }
  }

  /** Whether there is a capacity file, which must list everyone, and it lacks this name. */
  public boolean lacksCapacity(String name) {
    return capacityFile.isDefined() && !capacities.containsKey(name);
  }

  public String describeMissingCapacity(String name) {
    return capacityFile.get()
        + " has no capacity for the "
        + namespace.getLabel()
        + " "
        + ParticipantNames.quote(name)
        + ParticipantNames.describeNearest(name, capacities.keySet());
  }

  /** Whether a name is declared, or has had a row. */
  public boolean isKnown(String name) {
    return participants.get().contains(name);
  }

  public String describeUnknown(String name) {
    return ParticipantNames.quote(name)
        + " is no "
        + namespace.getLabel()
        + ", since it has no row and is not declared"
        + ParticipantNames.describeNearest(name, participants.get());
  }

  public NameCollisionDetector getCollisions() {
    return collisions;
  }

  /** Records what a commit of {@code watch} added. */
  public void addAll(Set<String> namesWithRows, Map<String, Integer> statedCapacities) {
    participants.get().addAll(namesWithRows);
    capacities.putAll(statedCapacities);
  }
}
