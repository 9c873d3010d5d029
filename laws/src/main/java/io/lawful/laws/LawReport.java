package io.lawful.laws;

import io.lawful.algebra.Structure;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.law.Findings;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.control.Option;

/**
 * What a check found, law by law. Its text is meant for people.
 *
 * @param seed replays the check
 */
public record LawReport(Option<Structure<?>> subject, List<Result> results, long seed)
    implements Findings {
  /** One law and what is known about it. */
  public record Result(String law, String formula, Evidence evidence) {
    @Override
    public String toString() {
      return (evidence.fails() ? "FAILED  " : evidence.holds() ? "ok      " : "skipped ")
          + law
          + ": "
          + formula
          + "\n        "
          + evidence;
    }
  }

  @Override
  public List<Tuple2<String, Evidence>> evidence() {
    return results.map(result -> Tuple.of(result.law(), result.evidence()));
  }

  /** Whether nothing was refuted, and every law applied to some case. */
  public boolean holds() {
    return failures().isEmpty();
  }

  /** The laws that were refuted or never applied. */
  public List<Result> failures() {
    return results.filter(result -> result.evidence().fails());
  }

  /** Throws an {@link AssertionError} with this report unless it {@link #holds}. */
  public void assertHolds() {
    if (!holds()) {
      throw new AssertionError(toString());
    }
  }

  @Override
  public String toString() {
    return results.mkString("\n")
        + (holds() ? "" : "\nReplay with seed(" + seed + ") or -Dlawful.seed=" + seed);
  }
}
