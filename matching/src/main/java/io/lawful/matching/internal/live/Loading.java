package io.lawful.matching.internal.live;

import io.lawful.matching.internal.Roster;
import io.lawful.matching.internal.RowList;
import io.lawful.matching.internal.RowTable;
import io.lawful.matching.internal.Workers;
import java.util.Arrays;
import java.util.List;

/** Turns a market into sorted lists, keeping each row's id. */
final class Loading {
  private Loading() {}

  static <P, R> RowStore<P, R> load(
      RowList<P, R> rows, Roster<P> proposerRoster, Roster<R> receiverRoster) {
    RowStore<P, R> store =
        new RowStore<>(
            new Party<>(proposerRoster, RowFlags.INSIDE_PROPOSER),
            new Party<>(receiverRoster, RowFlags.INSIDE_RECEIVER));
    List<Member<P>> proposers = store.proposers.enrol(proposerRoster);
    List<Member<R>> receivers = store.receivers.enrol(receiverRoster);
    RowTable table = rows.table();
    store.reserve(table.size());
    for (int id = 0; id < proposers.size(); id++) {
      for (int row = table.start(id); row < table.start(id + 1); row++) {
        Member<R> receiver = receivers.get(table.partner(row));
        store.allocate(proposers.get(id), rows.proposerPref(row), receiver, rows.receiverPref(row));
        receiver.size++;
      }
    }
    int workers = Workers.worthUsingFor(table.size());
    Workers.split(
        workers,
        proposers.size(),
        (worker, from, to) -> {
          for (int id = from; id < to; id++) {
            proposers.get(id).rows = table.ranked(id, row -> true);
            proposers.get(id).size = proposers.get(id).rows.length;
          }
        });
    sortReceivers(table, receivers, workers);
    return store;
  }

  /** Rows are numbered in order of proposer, so a row's id breaks a receiver's ties. */
  private static <R> void sortReceivers(RowTable table, List<Member<R>> receivers, int workers) {
    long[][] keys = new long[receivers.size()][];
    Arrays.setAll(keys, id -> new long[receivers.get(id).size]);
    int[] filled = new int[keys.length];
    for (int row = 0; row < table.size(); row++) {
      keys[table.partner(row)][filled[table.partner(row)]++] =
          RowTable.key(table.partnerRank(row), row);
    }
    Workers.split(
        workers,
        keys.length,
        (worker, from, to) -> {
          for (int id = from; id < to; id++) {
            long[] own = keys[id];
            Arrays.sort(own);
            receivers.get(id).rows = new int[own.length];
            Arrays.setAll(receivers.get(id).rows, at -> RowTable.id(own[at]));
          }
        });
  }
}
