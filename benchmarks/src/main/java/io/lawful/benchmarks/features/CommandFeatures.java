package io.lawful.benchmarks.features;

import io.lawful.matching.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Each verb and layout of the command, as a whole process. */
final class CommandFeatures {
  private static final Path DIRECTORY = Path.of("benchmarks", "target", "features");

  private CommandFeatures() {}

  static List<Feature> all() {
    return Stream.of(
            "solve prefs",
            "solve prefs --lottery a --tickets tickets --roster roster --cutoffs cutoffs",
            "solve prefs --optimal-for both",
            "solve prefs --proposer-categories categories --receiver-quotas quotas",
            "solve --proposer-rows choices --receiver-rows lists",
            "solve --proposer-rows choices --receiver-ranking ranking",
            "why prefs p1",
            "check prefs matching",
            "count prefs",
            "watch prefs",
            "watch prefs --proposer-categories categories --receiver-quotas quotas")
        .map(line ->
            new Feature(
                "match " + line,
                50_000,
                (size, random) -> {
                  write(MatchingFeatures.rows(size, random));
                  run("solve prefs --output matching");
                  return () -> run(line);
                }))
        .toList();
  }

  private static void write(List<Row<String, String>> rows) throws IOException {
    Map<String, List<Row<String, String>>> byProposer =
        rows.stream().collect(Collectors.groupingBy(Row::proposer));
    Map<String, List<Row<String, String>>> byReceiver =
        rows.stream().collect(Collectors.groupingBy(Row::receiver));
    write(
        "prefs",
        "name1,pref1,name2,pref2",
        rows.stream()
            .map(row ->
                row.proposer()
                    + ","
                    + (int) row.proposerPref()
                    + ","
                    + row.receiver()
                    + ","
                    + (int) row.receiverPref()));
    write(
        "seats",
        "name,capacity",
        byReceiver.keySet().stream().map(name -> name + "," + MatchingFeatures.SEATS));
    write(
        "quotas",
        "name,category,reserve",
        byReceiver.keySet().stream().map(name -> name + ",c0,3"));
    write(
        "categories",
        "name,category",
        byProposer.keySet().stream().map(name -> name + ",c" + (name.hashCode() & 3)));
    write("ranking", "name", byProposer.keySet().stream());
    write("choices", "", lists(byProposer, Row::receiver));
    write("lists", "", lists(byReceiver, Row::proposer));
    write(
        "changes",
        "",
        rows.stream()
            .limit(rows.size() / 50)
            .map(row -> "remove," + row.proposer() + "," + row.receiver() + "\ncommit"));
  }

  private static Stream<String> lists(
      Map<String, List<Row<String, String>>> byOwner,
      Function<Row<String, String>, String> choice) {
    return byOwner.entrySet().stream()
        .map(own ->
            own.getValue().stream()
                .map(choice)
                .collect(Collectors.joining(",", own.getKey() + ",", "")));
  }

  private static void write(String file, String header, Stream<String> lines) throws IOException {
    Files.write(
        Files.createDirectories(DIRECTORY).resolve(file),
        Stream.concat(Stream.of(header), lines).toList());
  }

  private static int run(String line) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of((line + " --receiver-capacity seats").split(" ", -1)));
    command.add(0, Path.of("match").toAbsolutePath().toString());
    Path errors = DIRECTORY.resolve("errors");
    int status =
        new ProcessBuilder(command)
            .directory(DIRECTORY.toFile())
            .redirectInput(DIRECTORY.resolve("changes").toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(errors.toFile())
            .start()
            .waitFor();
    if (status != 0) {
      throw new IllegalStateException("match " + line + " failed: " + Files.readString(errors));
    }
    return status;
  }
}
