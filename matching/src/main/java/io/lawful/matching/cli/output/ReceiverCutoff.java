package io.lawful.matching.cli.output;

import io.lawful.matching.Cutoff;
import io.lawful.matching.Outcome;
import io.lawful.matching.Row;
import io.lawful.matching.cli.input.ParticipantNames;
import io.lawful.matching.cli.input.QuotaConfiguration;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * One constraint on a receiver, as {@code --cutoffs} and {@code why} name it.
 *
 * @param constraint {@code capacity}, {@code reserve}, {@code maximum} or {@code group}
 * @param category the category or group; empty for the capacity
 */
public record ReceiverCutoff(
    String constraint,
    String category,
    int seatCount,
    int admittedCount,
    Option<Row<String, String>> lastAdmitted) {
  /** The capacity first, and then the other constraints by name. */
  public static List<ReceiverCutoff> listAll(
      Outcome<String, String> outcome, QuotaConfiguration quotas, String receiver) {
    QuotaConfiguration.Chooser chooser = quotas.findChooser(receiver);
    List<ReceiverCutoff> cutoffs = new ArrayList<>();
    for (Cutoff<Row<String, String>> cutoff : outcome.listCutoffs(receiver)) {
      String category = cutoff.group().map(Object::toString).getOrElse("");
      // A group's rule has the group's capacity, and a maximum for each of its receivers.
      if (!chooser.isGroup()) {
        cutoffs.add(of(cutoff.kind().name().toLowerCase(Locale.ROOT), category, cutoff));
      } else if (cutoff.kind() == Cutoff.Kind.CAPACITY) {
        cutoffs.add(of("group", chooser.name(), cutoff));
      } else if (category.equals(receiver)) {
        cutoffs.add(of("capacity", "", cutoff));
      }
    }
    cutoffs.sort(Comparator.comparing(ReceiverCutoff::category, ParticipantNames.ORDER));
    return cutoffs.isEmpty()
        ? List.of(
            new ReceiverCutoff(
                "capacity", "", outcome.market().receiverCapacity(receiver), 0, Option.none()))
        : cutoffs;
  }

  private static ReceiverCutoff of(
      String constraint, String category, Cutoff<Row<String, String>> cutoff) {
    return new ReceiverCutoff(
        constraint, category, cutoff.seatCount(), cutoff.admittedCount(), cutoff.lastAdmitted());
  }
}
