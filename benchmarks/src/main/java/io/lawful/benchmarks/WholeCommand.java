package io.lawful.benchmarks;

import io.lawful.matching.Row;
import io.lawful.matching.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * {@code ./match solve} as a whole process, against DuckDB on the same files. DuckDB runs inside
 * this JVM, so it is not charged for starting up.
 */
final class WholeCommand {
  private static final int ROUNDS = 5;
  private static final Path DIRECTORY = Path.of("benchmarks", "target");
  private static final Path PREFS = DIRECTORY.resolve("prefs.csv");
  private static final Path PROPOSERS = DIRECTORY.resolve("proposers.csv");
  private static final Path RECEIVERS = DIRECTORY.resolve("receivers.csv");
  private static final Path PROPOSER_LISTS = DIRECTORY.resolve("proposer-lists.csv");
  private static final Path RECEIVER_LISTS = DIRECTORY.resolve("receiver-lists.csv");
  private static final Path OURS = DIRECTORY.resolve("lawful.csv");
  private static final Path THEIRS = DIRECTORY.resolve("duckdb.csv");

  private WholeCommand() {}

  static void run(Bench bench) throws Exception {
    String row = "match solve residency, whole process";
    if (!bench.wants(row)) {
      return;
    }
    RandomMarket market = new RandomMarket(Shape.RESIDENCY, bench.seed);
    write(market);
    writeLists(PROPOSER_LISTS, market, Side.PROPOSERS);
    writeLists(RECEIVER_LISTS, market, Side.RECEIVERS);
    Callable<Path> longTable = () -> runCommand(PREFS.toString());
    Callable<Path> listsByRow =
        () -> runCommand("--proposer-rows=" + PROPOSER_LISTS, "--receiver-rows=" + RECEIVER_LISTS);
    Bench.requireEqual(row, Files.readString(longTable.call()), Files.readString(duckDb()));
    Bench.requireEqual(row, readPairs(listsByRow.call()), readPairs(THEIRS));
    double[] longTableTimes = new double[ROUNDS];
    double[] listTimes = new double[ROUNDS];
    double[] peerTimes = new double[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      longTableTimes[round] = Bench.once(longTable);
      listTimes[round] = Bench.once(listsByRow);
      peerTimes[round] = Bench.once(WholeCommand::duckDb);
    }
    bench.report(row, Bench.median(longTableTimes), Bench.median(peerTimes), 4);
    bench.report(
        row + ", lists by row", Bench.median(listTimes), Bench.median(longTableTimes), 1 / 1.5);
  }

  /** Lists have ranks where the long table has its own numbers, so only the names are compared. */
  private static List<String> readPairs(Path result) throws IOException {
    return Files.readAllLines(result).stream()
        .map(line -> line.replaceAll(",[^,]*,([^,]*),.*", ",$1"))
        .toList();
  }

  private static void writeLists(Path file, RandomMarket market, Side side) throws IOException {
    Function<Row<String, String>, String> getOwner =
        side == Side.PROPOSERS ? Row::proposer : Row::receiver;
    Function<Row<String, String>, String> getChoice =
        side == Side.PROPOSERS ? Row::receiver : Row::proposer;
    Map<String, String> lists =
        IntStream.range(0, market.size())
            .mapToObj(market::row)
            .sorted(
                Comparator.<Row<String, String>>comparingDouble(row -> row.pref(side))
                    .thenComparing(getChoice))
            .collect(
                Collectors.groupingBy(
                    getOwner, Collectors.mapping(getChoice, Collectors.joining(","))));
    List<String> owners = List.copyOf(lists.keySet());
    write(
        file,
        "Name,Choice 1",
        owners.size(),
        index -> owners.get(index) + "," + lists.get(owners.get(index)));
  }

  private static void write(RandomMarket market) throws IOException {
    write(
        PREFS,
        "name1,pref1,name2,pref2",
        market.size(),
        row ->
            market.row(row).proposer()
                + ","
                + market.proposerPrefs[row]
                + ","
                + market.row(row).receiver()
                + ","
                + market.receiverPrefs[row]);
    write(
        PROPOSERS,
        "name,capacity",
        market.proposerNames.length,
        id -> market.proposerNames[id] + "," + market.proposerCapacities[id]);
    write(
        RECEIVERS,
        "name,capacity",
        market.receiverNames.length,
        id -> market.receiverNames[id] + "," + market.receiverCapacities[id]);
  }

  private static void write(Path file, String header, int count, IntFunction<String> line)
      throws IOException {
    Files.write(
        file, Stream.concat(Stream.of(header), IntStream.range(0, count).mapToObj(line)).toList());
  }

  private static Path runCommand(String... preferences) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "./match",
                "solve",
                "--proposer-capacity=" + PROPOSERS,
                "--receiver-capacity=" + RECEIVERS));
    command.addAll(List.of(preferences));
    int status =
        new ProcessBuilder(command)
            .redirectOutput(OURS.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start()
            .waitFor();
    Bench.requireEqual("exit status", status, 0);
    return OURS;
  }

  /**
   * Only the rejected advance, only their receivers choose again, and the joins are on integers.
   */
  private static Path duckDb() throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        Statement sql = connection.createStatement()) {
      sql.execute(
          """
          CREATE TABLE proposers AS FROM '%s';
          CREATE TABLE receivers AS FROM '%s';
          CREATE TABLE prefs AS
            SELECT name1, pref1, name2, pref2, p.rowid::INT AS p, r.rowid::INT AS r, r.capacity::INT AS seats,
              row_number() OVER (PARTITION BY p.rowid ORDER BY pref1, name2)::INT AS choice
            FROM '%s' JOIN proposers p ON p.name = name1 JOIN receivers r ON r.name = name2;
          CREATE TABLE held AS FROM prefs LIMIT 0;
          CREATE TABLE offers AS FROM prefs WHERE choice = 1;
          """
              .formatted(PROPOSERS, RECEIVERS, PREFS));
      while (sql.executeUpdate("INSERT INTO held FROM offers") > 0) {
        sql.execute(
            """
            CREATE OR REPLACE TABLE rejected AS
              SELECT p, choice FROM held WHERE r IN (SELECT r FROM offers)
              QUALIFY row_number() OVER (PARTITION BY r ORDER BY pref2, name1) > seats;
            DELETE FROM held WHERE p IN (SELECT p FROM rejected);
            CREATE OR REPLACE TABLE offers AS
              SELECT prefs.* FROM rejected JOIN prefs ON prefs.p = rejected.p AND prefs.choice = rejected.choice + 1;
            """);
      }
      sql.execute(
          "COPY (SELECT name1, pref1, name2, pref2 FROM held ORDER BY name1, name2) TO '"
              + THEIRS
              + "'");
    }
    return THEIRS;
  }
}
