package io.lawful.matching.cli.input;

import java.util.HashMap;
import java.util.Map;

/**
 * Rejects names that differ only in case, spaces or leading zeros, which may be one participant or
 * two.
 */
public final class NameCollisionDetector {
  private final boolean enabled;
  private final String pluralNoun;
  private final Map<String, String> committedNames;
  private final Map<String, String> namesByFolded = new HashMap<>();

  NameCollisionDetector(InputOptions options, String pluralNoun) {
    this(!options.caseSensitive, pluralNoun, Map.of());
  }

  private NameCollisionDetector(
      boolean enabled, String pluralNoun, Map<String, String> committedNames) {
    this.enabled = enabled;
    this.pluralNoun = pluralNoun;
    this.committedNames = committedNames;
  }

  public void add(String name) {
    String folded = ParticipantNames.fold(name);
    String other = committedNames.isEmpty() ? null : committedNames.get(folded);
    other = other == null ? namesByFolded.putIfAbsent(folded, name) : other;
    if (enabled && other != null && !other.equals(name)) {
      throw new InvalidInputException(
          "the "
              + pluralNoun
              + " "
              + ParticipantNames.quote(other)
              + " and "
              + ParticipantNames.quote(name)
              + " differ only in "
              + (other.equalsIgnoreCase(name) ? "case" : "spaces, leading zeros or case")
              + "; spell them alike or, if they are two, pass --case-sensitive");
    }
  }

  /** A detector whose additions reach this one only when it is {@linkplain #commit committed}. */
  public NameCollisionDetector beginTransaction() {
    return new NameCollisionDetector(enabled, pluralNoun, namesByFolded);
  }

  public void commit() {
    committedNames.putAll(namesByFolded);
  }
}
