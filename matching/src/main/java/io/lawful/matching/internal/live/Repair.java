package io.lawful.matching.internal.live;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Restores the proposers' best stable matching after any batch of changes. Here "proposer" is
 * whichever side the matching is best for. Within a step each side's cutoffs move one way, so a
 * repair is at worst linear in the rows.
 */
final class Repair<P, R> {
  private final Party<P> proposers;
  private final Party<R> receivers;
  private final RowFlags flags;
  private final Cutoffs<P, R> proposing;
  private final Cutoffs<R, P> receiving;
  private final ObjectArrayList<Member<R>> path = new ObjectArrayList<>();

  Repair(Party<P> proposers, Party<R> receivers, RowFlags flags) {
    this.proposers = proposers;
    this.receivers = receivers;
    this.flags = flags;
    proposing = new Cutoffs<>(proposers, receivers, flags);
    receiving = new Cutoffs<>(receivers, proposers, flags);
  }

  /**
   * Solves a market with no matches yet: a repair that starts with proposers' cutoffs empty and
   * receivers' full.
   */
  void solve() {
    for (Member<R> receiver : receivers.members()) {
      receiving.advanceToWilling(receiver);
      receivers.touch(receiver);
    }
    proposers.members().forEach(proposers::wake);
    restore();
  }

  /** Makes the changes of a prepared batch, and repairs the matching. */
  void apply(IntArrayList leaving, IntArrayList entering) {
    for (int i = 0; i < leaving.size(); i++) {
      int row = leaving.getInt(i);
      if (flags.has(row, RowFlags.MATCHED)) {
        flags.clear(row, RowFlags.MATCHED);
        proposing.unmatched(row);
      }
    }
    rewriteLists(proposers);
    rewriteLists(receivers);
    for (int i = 0; i < entering.size(); i++) {
      if (flags.has(entering.getInt(i), RowFlags.MATCHED)) {
        proposing.matched(entering.getInt(i));
      }
    }
    shedOverfull(proposers, proposing);
    shedOverfull(receivers, receiving);
    restore();
  }

  private <T> void rewriteLists(Party<T> party) {
    for (int i = 0; i < party.drafts.size(); i++) {
      party.drafts.get(i).apply(flags, party.inside);
      party.wake(party.drafts.get(i).member);
    }
  }

  private static <T, U> void shedOverfull(Party<T> party, Cutoffs<T, U> cutoffs) {
    for (int i = 0; i < party.drafts.size(); i++) {
      cutoffs.shed(party.drafts.get(i).member);
    }
  }

  private void restore() {
    fillVacancies(proposers, proposing, receiving);
    // Proposers only trade up from here on, so this leaves the matching stable.
    fillVacancies(receivers, receiving, proposing);
    // Stable is not yet best: proposers may still gain by trading partners around a cycle.
    for (int i = 0; i < proposers.touched.size(); i++) {
      tighten(proposers.touched.get(i));
    }
    for (int i = 0; i < receivers.touched.size(); i++) {
      receivers.waiting.add(receivers.touched.get(i));
    }
    while (!receivers.waiting.isEmpty()) {
      eliminateRotations(receivers.waiting.pop());
    }
    path.trim(Party.SCRATCH);
  }

  private static <T, U> void fillVacancies(
      Party<T> party, Cutoffs<T, U> offering, Cutoffs<U, T> answering) {
    while (!party.waiting.isEmpty()) {
      Member<T> member = party.waiting.pop();
      while (!member.isFull() && offering.advanceToWilling(member)) {
        answering.shed(offering.takeNext(member));
      }
    }
  }

  /**
   * Pulls a full proposer's cutoff in to its worst row, whose receiver any new cycle must pass
   * through.
   */
  private void tighten(Member<P> proposer) {
    if (proposer.isFull()) {
      proposing.retreatToWorst(proposer);
      if (proposer.cutoff > 0) {
        receivers.wake(worstReceiver(proposer));
      }
    }
  }

  /**
   * Follows pointers from a receiver and rotates each cycle, until the path empties or leads
   * nowhere.
   */
  private void eliminateRotations(Member<R> start) {
    if (start.visit == Member.Visit.NONE) {
      enterPath(start);
    }
    while (!path.isEmpty()) {
      Member<R> next = pointer(path.top());
      if (next == null || next.visit == Member.Visit.SETTLED) {
        // No later rotation can change where this path ends, so it is never walked again.
        while (!path.isEmpty()) {
          path.pop().visit = Member.Visit.SETTLED;
        }
      } else if (next.visit == Member.Visit.NONE) {
        enterPath(next);
      } else {
        while (next.visit == Member.Visit.ON_PATH) {
          rotate(path.pop());
        }
      }
    }
  }

  private void enterPath(Member<R> receiver) {
    receivers.touch(receiver);
    receiver.visit = Member.Visit.ON_PATH;
    path.push(receiver);
  }

  /** The receiver who would lose a proposer if this one took its next willing row. */
  private @Nullable Member<R> pointer(Member<R> receiver) {
    if (!receiving.advanceToWilling(receiver)) {
      return null;
    }
    int next = receiver.rows[receiver.cutoff];
    flags.set(next, RowFlags.AWAITED);
    Member<P> proposer = proposers.owner(next);
    return proposer.isFull() ? worstReceiver(proposer) : null;
  }

  private void rotate(Member<R> receiver) {
    receiver.visit = Member.Visit.NONE;
    Member<P> proposer = receiving.takeNext(receiver);
    proposing.shed(proposer);
    tighten(proposer);
  }

  private Member<R> worstReceiver(Member<P> tightened) {
    return receivers.owner(tightened.rows[tightened.cutoff - 1]);
  }
}
