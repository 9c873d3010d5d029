package io.lawful.matching.internal;

/** One side's half of the rows, in input order: who it is, and how it ranks the other. */
@SuppressWarnings(
    "ArrayRecordComponent") // Handed over once and never compared; a copy would double the memory.
public record Column<T>(Roster<T> roster, int size, int[] ids, Scale scale, int[] ranks) {
  /** This side's participant in a row. */
  public T nameAt(int index) {
    return roster.names().get(ids[index]);
  }
}
