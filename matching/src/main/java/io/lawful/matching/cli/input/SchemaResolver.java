package io.lawful.matching.cli.input;

import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Resolves the schemas of all files, and gives each the names in the others as evidence. */
final class SchemaResolver {
  private final List<InputFile> files;
  private final Function<Namespace, Collection<String>> longTableNames;
  private final Set<InputFile> resolvedFiles = new HashSet<>();
  private final Map<Tuple2<InputFile, Namespace>, Set<String>> foldedNames = new HashMap<>();

  private SchemaResolver(
      List<InputFile> files, Function<Namespace, Collection<String>> longTableNames) {
    this.files = files;
    this.longTableNames = longTableNames;
  }

  /** Resolves the files in order. A matrix whose orientation is not yet proved goes last. */
  static void resolveAll(
      List<InputFile> files, Function<Namespace, Collection<String>> longTableNames) {
    SchemaResolver resolver = new SchemaResolver(files, longTableNames);
    List<InputFile> postponed = new ArrayList<>();
    for (InputFile file : files) {
      if (file instanceof MatrixFile matrix && !matrix.canResolve(resolver)) {
        postponed.add(file);
      } else {
        resolver.resolve(file);
      }
    }
    postponed.forEach(resolver::resolve);
    files.forEach(file -> file.verify(resolver));
  }

  private void resolve(InputFile file) {
    file.resolve(this);
    resolvedFiles.add(file);
    foldedNames.keySet().removeIf(key -> key._1().equals(file));
  }

  /** The names that other files are known to have or, if there are none, may have. */
  KnownNames findNames(InputFile file, Namespace namespace) {
    return new KnownNames(() -> {
      List<InputFile> others =
          files.stream()
              .filter(other ->
                  !other.equals(file)
                      && (!other.sheet.equals(file.sheet) || resolvedFiles.contains(other)))
              .toList();
      List<Set<String>> known =
          Stream.concat(
                  Stream.of(fold(longTableNames.apply(namespace))),
                  others.stream()
                      .map(other ->
                          foldedNames.computeIfAbsent(
                              Tuple.of(other, namespace), _ -> fold(other.listNames(namespace)))))
              .toList();
      return known.stream().allMatch(Set::isEmpty)
          ? others.stream().map(other -> fold(other.listPossibleNames(namespace))).toList()
          : known;
    });
  }

  /** Whether any cell of another sheet has this text. */
  boolean occursInOtherSheet(Sheet sheet, String text) {
    return files.stream()
        .anyMatch(other ->
            !other.sheet.equals(sheet)
                && other.sheet.listDistinctCells().stream().anyMatch(text::equalsIgnoreCase));
  }

  private static Set<String> fold(Collection<String> names) {
    Set<String> folded = HashSet.newHashSet(names.size());
    names.forEach(name -> folded.add(ParticipantNames.fold(name)));
    folded.remove("");
    return folded;
  }
}
