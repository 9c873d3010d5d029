package io.lawful.matching.cli.input;

import io.lawful.matching.Preferences;
import java.util.Set;
import java.util.function.Supplier;

/** A resolved file of one side's preferences. */
interface PreferenceSource {
  /**
   * Reads the preferences.
   *
   * @param chosenNames the names that may be chosen
   * @param members the side's participants, for a layout that does not list them
   */
  Preferences<String, String> readPreferences(
      DeclaredNames chosenNames, Supplier<Set<String>> members);
}
