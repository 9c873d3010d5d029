package io.lawful.matching.cli;

import io.lawful.algebra.instances.ZSet;
import io.lawful.matching.LiveMatching;
import io.lawful.matching.Market;
import io.lawful.matching.Row;
import io.lawful.matching.Side;
import io.lawful.matching.Strategy;
import io.lawful.matching.Transaction;

/** A matching that takes the changes of {@code watch}. */
interface WatchSession {
  /** One commit's changes. */
  interface ChangeSet {
    void put(Row<String, String> row);

    void remove(String proposer, String receiver);

    void setCapacity(Side side, String name, int capacity);

    ZSet<Row<String, String>> commit();
  }

  ChangeSet beginCommit();

  Iterable<Row<String, String>> matching();

  Market<String, String> market();

  static WatchSession of(MarketSolver solver) {
    CommandOptions options = solver.options();
    if (!solver.quotas().isEmpty()
        || options.goal == CommandOptions.Goal.BOTH
        || (options.strategy != null && options.strategy != Strategy.INCREMENTAL)) {
      return new RuleWatchSession(solver);
    }
    LiveMatching<String, String> live = solver.market().live(options.createSolver());
    solver.printPlan(live::plan);
    return new CutoffSession(live);
  }

  /** A market of capacities, which the library's own transactions serve. */
  record CutoffSession(LiveMatching<String, String> live) implements WatchSession {
    @Override
    public ChangeSet beginCommit() {
      Transaction<String, String> transaction = live.transaction();
      return new ChangeSet() {
        @Override
        public void put(Row<String, String> row) {
          transaction.put(row);
        }

        @Override
        public void remove(String proposer, String receiver) {
          transaction.remove(proposer, receiver);
        }

        @Override
        public void setCapacity(Side side, String name, int capacity) {
          if (side == Side.PROPOSERS) {
            transaction.proposerCapacity(name, capacity);
          } else {
            transaction.receiverCapacity(name, capacity);
          }
        }

        @Override
        public ZSet<Row<String, String>> commit() {
          return transaction.commit();
        }
      };
    }

    @Override
    public Iterable<Row<String, String>> matching() {
      return live.matching();
    }

    @Override
    public Market<String, String> market() {
      return live.market();
    }
  }
}
