package io.lawful.matching.cli;

import io.lawful.matching.Market;
import io.lawful.matching.Outcome;
import io.lawful.matching.Refusal;
import io.lawful.matching.cli.input.InvalidInputException;
import io.lawful.matching.cli.input.ParticipantNames;
import io.lawful.matching.cli.input.QuotaConfiguration;
import io.lawful.matching.cli.output.ProgressReporter;
import io.lawful.matching.cli.output.ReceiverCutoff;
import io.lawful.matching.cli.output.ResultWriter;
import io.lawful.matching.internal.Scale;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

@Command(
    name = "why",
    customSynopsis = "match why [PREFS] NAME [OPTIONS]",
    description = {
      "For each choice that NAME preferred to what it got, say what kept it out, and by how much.",
      MatchCli.PREFS
    },
    footer = {"", "Example:", "  match why prefs.csv intern-5 --receiver-capacity teams.csv"})
final class WhyCommand extends Subcommand {
  @Override
  List<String> listArgumentNames() {
    return List.of("NAME");
  }

  @Override
  CommandResult run(
      MarketSolver solver, InputStream in, ResultWriter out, ProgressReporter progress)
      throws IOException {
    String name = ParticipantNames.normalize(options.getLastArgument().strip());
    Market<String, String> market = solver.market();
    boolean proposes = market.proposers().contains(name);
    boolean receives = market.receivers().contains(name);
    if (!proposes && !receives) {
      throw new InvalidInputException(
          "there is no participant "
              + ParticipantNames.quote(name)
              + ParticipantNames.describeNearest(
                  name,
                  Stream.concat(market.proposers().stream(), market.receivers().stream())
                      .toList()));
    }
    Outcome<String, String> outcome = solver.solve();
    progress.setPhase("");
    if (proposes) {
      writeExplanation(
          "Proposer " + ParticipantNames.quote(name),
          outcome.matching().ofProposer(name).stream()
              .map(row -> describePartner(row.receiver(), row.proposerPref()))
              .toList(),
          outcome
              .whyProposer(name)
              .map(refusal ->
                  describeRefusal(refusal, solver.quotas().findChooser(refusal.partner()))
                      + describeReserve(
                          refusal,
                          solver.quotas().getCategory(name),
                          ReceiverCutoff.listAll(outcome, solver.quotas(), refusal.partner()))),
          out);
    }
    if (receives) {
      writeExplanation(
          "Receiver " + ParticipantNames.quote(name),
          outcome.matching().ofReceiver(name).stream()
              .map(row -> describePartner(row.proposer(), row.receiverPref()))
              .toList(),
          outcome
              .whyReceiver(name)
              .map(refusal ->
                  describeRefusal(
                      refusal, new QuotaConfiguration.Chooser(refusal.partner(), false))),
          out);
    }
    return new CommandResult(MatchCli.SUCCESS, () -> outcome);
  }

  private static void writeExplanation(
      String subject,
      List<String> partners,
      io.vavr.collection.List<String> reasons,
      ResultWriter out)
      throws IOException {
    out.writeLine(
        subject
            + (partners.isEmpty() ? " is unmatched." : " got " + String.join(", ", partners) + ".")
            + (reasons.isEmpty() ? " It listed nothing that it would rather have." : ""));
    for (String reason : reasons) {
      out.writeLine("  " + reason);
    }
  }

  /** A proposer whose category has a reserve competes under two cutoffs. */
  private static String describeReserve(
      Refusal<String> refusal, String category, List<ReceiverCutoff> cutoffs) {
    Function<ReceiverCutoff, String> format =
        cutoff ->
            cutoff.lastAdmitted().map(row -> Scale.text(row.receiverPref())).getOrElse("none");
    return cutoffs.stream()
        .filter(cutoff ->
            refusal.cutoff().isDefined()
                && refusal.group().isEmpty()
                && cutoff.constraint().equals("reserve")
                && cutoff.category().equals(category))
        .map(reserve ->
            " The cutoff is "
                + format.apply(cutoffs.getFirst())
                + " for the open seats, and "
                + format.apply(reserve)
                + " for those reserved for "
                + ParticipantNames.quote(category)
                + ".")
        .collect(Collectors.joining());
  }

  private static String describePartner(String partner, double pref) {
    return ParticipantNames.quote(partner) + " (choice " + Scale.text(pref) + ")";
  }

  private static String describeRefusal(
      Refusal<String> refusal, QuotaConfiguration.Chooser chooser) {
    String limit =
        refusal.group().isDefined()
            ? (chooser.isGroup()
                ? "capacity"
                : "quota for " + ParticipantNames.quote("" + refusal.group().get()))
            : chooser.isGroup()
                ? "quota of the group " + ParticipantNames.quote(chooser.name())
                : "capacity";
    String cause =
        switch (refusal.cause()) {
          case NOT_LISTED -> "not listed there";
          case TIE -> "lost a tie for the last seat under the " + limit;
          case RESERVE -> "reserve: someone ranked lower has a reserved seat";
          default -> limit + (refusal.cutoff().isEmpty() ? ", with no seat to compete for" : "");
        };
    return describePartner(refusal.partner(), refusal.pref())
        + ": "
        + cause
        + refusal.rankThere().map(rank -> "; ranked " + Scale.text(rank) + " there").getOrElse("")
        + refusal
            .distance()
            .map(distance ->
                ", "
                    + Scale.text(distance)
                    + " behind the cutoff of "
                    + Scale.text(refusal.cutoff().get()))
            .getOrElse("")
        + ".";
  }
}
