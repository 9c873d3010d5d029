package io.lawful.matching.cli.output;

import io.lawful.matching.Lottery;
import io.lawful.matching.Market;
import io.lawful.matching.Outcome;
import io.lawful.matching.Row;
import io.lawful.matching.Side;
import io.lawful.matching.Summary;
import io.lawful.matching.cli.input.MarketInput;
import io.lawful.matching.cli.input.ParticipantNames;
import io.lawful.matching.cli.input.QuotaConfiguration;
import io.lawful.matching.internal.Scale;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Writes the summary, the roster, the cutoffs and the lottery tickets. */
public final class ReportWriter {
  private static final int MAX_CHOICE = 20;
  private static final int MAX_BAR_WIDTH = 50;

  private ReportWriter() {}

  public static void printSummary(
      MarketInput input, @Nullable String seed, Summary summary, ProgressReporter progress) {
    progress.printMessage(
        "Pairs matched: "
            + summary.pairs()
            + ". Proposers matched: "
            + summary.matchedProposers()
            + "; unmatched: "
            + summary.unmatchedProposers()
            + ". Empty seats: "
            + summary.emptySeats()
            + ".");
    input
        .sideLists()
        .forEach(lists ->
            progress.printMessage(
                "Pairs that only one side lists, and so are unacceptable: "
                    + lists.oneSidedPairCount().get()
                    + "."));
    TreeMap<Integer, Integer> choices = new TreeMap<>();
    summary
        .byChoice()
        .forEach(
            (choice, count) -> choices.merge(Math.min(choice, MAX_CHOICE), count, Integer::sum));
    long maxCount = choices.values().stream().mapToInt(count -> count).max().orElse(1);
    choices.forEach((choice, count) ->
        progress.printMessage(
            "  choice "
                + (choice == MAX_CHOICE ? choice + "+" : choice)
                + ": "
                + count
                + (progress.isTerminal
                    ? "\t"
                        + "█"
                            .repeat(
                                (int) ((MAX_BAR_WIDTH * (long) count + maxCount - 1) / maxCount))
                    : "")));

    progress.printMessage(
        "Ties go "
            + (seed == null
                ? "to the name that is first by Unicode code point (see --lottery)"
                : "by the lottery with seed " + ParticipantNames.quote(seed))
            + ". Refusals that ties decided: "
            + summary.refusalsByTies()
            + ".");
  }

  public static void writeRoster(Outcome<String, String> outcome, ResultWriter out) {
    out.writeHeader();
    for (String proposer : sortNames(outcome.market().proposers())) {
      List<Row<String, String>> rows = outcome.matching().ofProposer(proposer);
      rows.stream().sorted(ResultWriter.BY_NAMES).forEach(out::writeRow);
      if (rows.isEmpty()) {
        out.writeTexts(proposer, "", "", "");
      }
    }
    sortNames(outcome.market().receivers()).stream()
        .filter(receiver -> outcome.matching().ofReceiver(receiver).isEmpty())
        .forEach(receiver -> out.writeTexts("", "", receiver, ""));
  }

  /**
   * A row for each receiver and, under quotas or groups, one for each further constraint, in two
   * more columns.
   */
  public static void writeCutoffs(
      Outcome<String, String> outcome, QuotaConfiguration quotas, ResultWriter out) {
    int columnCount = quotas.isEmpty() ? 5 : 7;
    out.writeFields(
        Stream.of(
                "name", "capacity", "admitted", "cutoff", "last admitted", "constraint", "category")
            .limit(columnCount)
            .toArray(String[]::new));
    for (String receiver : sortNames(outcome.market().receivers())) {
      for (ReceiverCutoff cutoff : ReceiverCutoff.listAll(outcome, quotas, receiver)) {
        out.writeFields(
            Stream.of(
                    ParticipantNames.escapeFormula(receiver),
                    "" + cutoff.seatCount(),
                    "" + cutoff.admittedCount(),
                    cutoff.lastAdmitted().map(row -> Scale.text(row.receiverPref())).getOrElse(""),
                    cutoff
                        .lastAdmitted()
                        .map(row -> ParticipantNames.escapeFormula(row.proposer()))
                        .getOrElse(""),
                    cutoff.constraint(),
                    ParticipantNames.escapeFormula(cutoff.category()))
                .limit(columnCount)
                .toArray(String[]::new));
      }
    }
  }

  public static void writeTickets(
      Market<String, String> market, Lottery lottery, ResultWriter out) {
    out.writeTexts("side", "place", "name", "ticket");
    for (Side side : Side.values()) {
      int position = 0;
      for (String name : side == Side.PROPOSERS ? market.proposers() : market.receivers()) {
        // The prefix keeps a spreadsheet from reading a ticket such as 12e45… as a number.
        out.writeTexts(
            side == Side.PROPOSERS ? "proposer" : "receiver",
            "" + ++position,
            name,
            "#" + lottery.ticket(name));
      }
    }
  }

  private static List<String> sortNames(List<String> names) {
    return names.stream().sorted(ParticipantNames.ORDER).toList();
  }
}
