package io.lawful.matching.cli;

import io.lawful.algebra.instances.ZSet;
import io.lawful.matching.RefusedChangeException;
import io.lawful.matching.Row;
import io.lawful.matching.Side;
import io.lawful.matching.cli.input.ChangeLineReader;
import io.lawful.matching.cli.input.InvalidInputException;
import io.lawful.matching.cli.input.NameCollisionDetector;
import io.lawful.matching.cli.input.ParticipantNames;
import io.lawful.matching.cli.input.SideInput;
import io.lawful.matching.cli.input.TypedRecord;
import io.vavr.control.Option;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The lines of one commit in {@code watch}. */
final class PendingCommit {
  private final WatchSession.ChangeSet transaction;
  private final MentionedNames proposers;
  private final MentionedNames receivers;
  private final LongArrayList lineNumbers = new LongArrayList();
  private final List<String> errors = new ArrayList<>();

  PendingCommit(WatchSession.ChangeSet transaction, SideInput proposers, SideInput receivers) {
    this.transaction = transaction;
    this.proposers = new MentionedNames(proposers);
    this.receivers = new MentionedNames(receivers);
  }

  /**
   * Reads through the next {@code commit}, whether or not it can be made, and returns the
   * matching's change.
   */
  ZSet<Row<String, String>> readAndCommit(ChangeLineReader lines) throws IOException {
    long firstLine = lines.getNextLineNumber();
    while (lines.hasNext()) {
      boolean last = lines.isCommitNext();
      long line = lines.getNextLineNumber();
      try {
        add(lines.next());
      } catch (InvalidInputException invalid) {
        errors.add(String.valueOf(invalid.getMessage()));
      } catch (IllegalArgumentException refused) {
        errors.add(describeLine(line) + refused.getMessage());
      }
      if (last) {
        return commit(line);
      }
    }
    throw createRejection(
        "the changes from line "
            + firstLine
            + " on were not applied, because no commit follows them");
  }

  private void add(TypedRecord record) {
    switch (record.getText(0).toLowerCase(Locale.ROOT)) {
      case "put" -> {
        Row<String, String> row =
            record.withColumns("put", "name1", "pref1", "name2", "pref2").readRow(1);
        transaction.put(row);
        proposers.addRow(row.proposer(), record.getLineNumber());
        receivers.addRow(row.receiver(), record.getLineNumber());
      }
      case "remove" ->
          transaction.remove(
              record.withColumns("remove", "name1", "name2").readName(1), record.readName(2));
      case "proposer-capacity" ->
          setCapacity(
              Side.PROPOSERS,
              proposers,
              record.withColumns("proposer-capacity", "name", "capacity"));
      case "receiver-capacity" ->
          setCapacity(
              Side.RECEIVERS,
              receivers,
              record.withColumns("receiver-capacity", "name", "capacity"));
      case "commit" -> record.withColumns("commit");
      default ->
          throw record.createError(
              0,
              ParticipantNames.quote(record.readName(0))
                  + " is no change; use put, remove, proposer-capacity, receiver-capacity or commit");
    }
    lineNumbers.add(record.getLineNumber());
  }

  private void setCapacity(Side side, MentionedNames names, TypedRecord record) {
    transaction.setCapacity(side, record.readName(1), record.readCapacity(2));
    names.mention(record.readName(1), record.getLineNumber());
    names.stated.put(record.readName(1), record.readCapacity(2));
  }

  private ZSet<Row<String, String>> commit(long line) {
    proposers.findError().forEach(errors::add);
    receivers.findError().forEach(errors::add);
    if (errors.isEmpty()) {
      try {
        ZSet<Row<String, String>> change = transaction.commit();
        proposers.commit();
        receivers.commit();
        return change;
      } catch (RefusedChangeException absent) {
        errors.add(describeLine(lineNumbers.getLong(absent.index())) + absent.getMessage());
      } catch (InvalidInputException invalid) {
        errors.add(describeLine(line) + invalid.getMessage());
      }
    }
    throw createRejection(
        "the commit on line " + line + " was refused, and none of its changes were applied");
  }

  private InvalidInputException createRejection(String outcome) {
    errors.add(outcome);
    return new InvalidInputException(String.join(System.lineSeparator() + "match: ", errors));
  }

  private static String describeLine(long line) {
    return ChangeLineReader.SOURCE + ", line " + line + ": ";
  }

  /** The names of one side in this commit. */
  private static final class MentionedNames {
    private final SideInput side;
    private final NameCollisionDetector collisions;
    private final Map<String, Long> firstLineNumbers = new LinkedHashMap<>();
    private final Set<String> namesWithRows = new HashSet<>();
    final Map<String, Integer> stated = new HashMap<>();

    MentionedNames(SideInput side) {
      this.side = side;
      collisions = side.getCollisions().beginTransaction();
    }

    void addRow(String name, long line) {
      mention(name, line);
      namesWithRows.add(name);
    }

    void mention(String name, long line) {
      try {
        collisions.add(name);
      } catch (InvalidInputException collision) {
        throw new InvalidInputException(describeLine(line) + collision.getMessage());
      }
      firstLineNumbers.putIfAbsent(name, line);
    }

    /** A new name needs a row, and a capacity if its side has a capacity file. */
    Option<String> findError() {
      for (Map.Entry<String, Long> mention : firstLineNumbers.entrySet()) {
        String name = mention.getKey();
        if (side.lacksCapacity(name) && !stated.containsKey(name)) {
          return Option.some(describeLine(mention.getValue()) + side.describeMissingCapacity(name));
        }
        if (!namesWithRows.contains(name) && !side.isKnown(name)) {
          return Option.some(describeLine(mention.getValue()) + side.describeUnknown(name));
        }
      }
      return Option.none();
    }

    void commit() {
      side.addAll(namesWithRows, stated);
      collisions.commit();
    }
  }
}
