package io.lawful.matching.internal.live;

/**
 * The moves of one side's cutoffs, each of which keeps the flags, the counts of matches and the
 * work lists true.
 */
final class Cutoffs<T, U> {
  private final Party<T> own;
  private final Party<U> other;
  private final RowFlags flags;

  Cutoffs(Party<T> own, Party<U> other, RowFlags flags) {
    this.own = own;
    this.other = other;
    this.flags = flags;
  }

  /**
   * Moves a cutoff out over the rows that the other side would not accept. Says whether it stopped
   * at one it would.
   */
  boolean advanceToWilling(Member<T> member) {
    byte[] bits = flags.bits;
    int[] rows = member.rows;
    int at = member.cutoff;
    for (; at < member.size && (bits[rows[at]] & other.inside) == 0; at++) {
      bits[rows[at]] = (byte) (bits[rows[at]] | own.inside);
    }
    member.cutoff = at;
    return at < member.size;
  }

  /** Matches the row just past the cutoff, and returns the partner. */
  Member<U> takeNext(Member<T> member) {
    int row = member.rows[member.cutoff++];
    flags.set(row, own.inside);
    matched(row);
    return other.owner(row);
  }

  /** Moves a cutoff in to the worst matched row, or to nothing. */
  void retreatToWorst(Member<T> member) {
    byte[] bits = flags.bits;
    int[] rows = member.rows;
    int at = member.cutoff;
    for (; at > 0 && (bits[rows[at - 1]] & other.inside) == 0; at--) {
      int row = rows[at - 1];
      if ((bits[row] & RowFlags.AWAITED) != 0) {
        other.wake(other.owner(row));
      }
      bits[row] = (byte) (bits[row] & ~(own.inside | RowFlags.AWAITED));
    }
    member.cutoff = at;
  }

  /** Drops the worst rows of a member that is over capacity. */
  void shed(Member<T> member) {
    while (member.matched > member.capacity) {
      retreatToWorst(member);
      int row = member.rows[--member.cutoff];
      flags.clear(row, own.inside);
      unmatched(row);
    }
  }

  void matched(int row) {
    flags.log(row, false);
    count(row, 1);
  }

  void unmatched(int row) {
    flags.log(row, true);
    count(row, -1);
    other.waiting.add(other.owner(row));
  }

  private void count(int row, int change) {
    Member<T> member = own.owner(row);
    Member<U> partner = other.owner(row);
    member.matched += change;
    partner.matched += change;
    own.touch(member);
    other.touch(partner);
  }
}
