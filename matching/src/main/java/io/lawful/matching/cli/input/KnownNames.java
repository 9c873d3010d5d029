package io.lawful.matching.cli.input;

import io.vavr.Lazy;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The names of one kind that the other files have, compared as {@link ParticipantNames#fold} does.
 */
final class KnownNames {
  private final Lazy<List<Set<String>>> foldedSets;

  /** Most schemas follow from their titles, so the names are collected only on demand. */
  KnownNames(Supplier<List<Set<String>>> foldedSets) {
    this.foldedSets = Lazy.of(foldedSets);
  }

  boolean contains(String name) {
    String folded = ParticipantNames.fold(name);
    return !name.isEmpty() && foldedSets.get().stream().anyMatch(names -> names.contains(folded));
  }

  boolean isEmpty() {
    return foldedSets.get().stream().allMatch(Set::isEmpty);
  }

  KnownNames union(KnownNames other) {
    return new KnownNames(
        () -> Stream.concat(foldedSets.get().stream(), other.foldedSets.get().stream()).toList());
  }

  /**
   * How many of some distinct values are known, or 0 unless that is most of them or most of the
   * known names.
   */
  long countIfMostMatch(Set<String> values) {
    long count = values.stream().filter(this::contains).count();
    return 2 * count
            > Math.min(values.size(), foldedSets.get().stream().mapToInt(Set::size).max().orElse(0))
        ? count
        : 0;
  }
}
