package io.lawful.algebra.law;

import io.lawful.algebra.support.ValueFormatter;
import io.vavr.collection.List;

/** What is known about one law, and how. */
public sealed interface Evidence {
  /** Whether the law was tried and never failed. */
  default boolean holds() {
    return isCertain() || this instanceof Sampled;
  }

  /** Whether the law was proved, or held on all of some values. */
  default boolean isCertain() {
    return this instanceof Proved || this instanceof Exhaustive;
  }

  /** Whether this fails a check: the law was refuted, or never applied. */
  default boolean fails() {
    return this instanceof Refuted || this instanceof Vacuous;
  }

  /**
   * No value of a type breaks the law, by a proof about the code's own bytecode. The values are the
   * structure's constants and those that hold no null, and its operations return no others.
   */
  record Proved(String type) implements Evidence {
    @Override
    public String toString() {
      return "proved for every " + type;
    }
  }

  /** A proof was tried, and the law then only sampled. */
  sealed interface Inconclusive extends Evidence {
    /** What trying the law on values found. */
    Evidence sampling();

    @Override
    default boolean holds() {
      return sampling().holds();
    }

    @Override
    default boolean fails() {
      return sampling().fails();
    }

    @Override
    default boolean isCertain() {
      return sampling().isCertain();
    }
  }

  /** The prover ran out of time. */
  record Unknown(java.time.Duration limit, Evidence sampling) implements Inconclusive {
    @Override
    public String toString() {
      return "unknown, as no proof was found in " + limit.toMillis() + " ms; " + sampling;
    }
  }

  /** The code has a construct that the prover does not follow. */
  record Unsupported(String construct, Evidence sampling) implements Inconclusive {
    @Override
    public String toString() {
      return "unsupported: " + construct + "; " + sampling;
    }
  }

  /**
   * The law held on every tuple of the given values that it applies to.
   *
   * @param discarded further cases, which missed a premise or ended in a declared exception
   */
  record Exhaustive(long cases, long discarded) implements Evidence {
    @Override
    public String toString() {
      return "held on all "
          + cases
          + " cases (exhaustive"
          + (discarded == 0 ? "" : ", " + discarded + " more discarded")
          + ")";
    }
  }

  /** The check could not be made, so it neither holds nor fails. */
  record Skipped(String reason) implements Evidence {
    @Override
    public String toString() {
      return "not checked: " + reason;
    }
  }

  /**
   * The law held on every sample that it applied to, which is no proof.
   *
   * @param discarded further samples, which missed a premise or ended in a declared exception
   */
  record Sampled(long samples, long discarded, long seed) implements Evidence {
    @Override
    public String toString() {
      return "held on "
          + samples
          + " samples ("
          + (discarded == 0 ? "" : discarded + " more discarded, ")
          + "seed "
          + seed
          + ")";
    }
  }

  /**
   * A counterexample.
   *
   * @param inputs the values of the variables a, b, c and so on
   * @param finding the values of both sides, or the exception that one threw
   */
  record Refuted(List<?> inputs, String finding) implements Evidence {
    @Override
    public String toString() {
      String bindings =
          inputs
              .zipWithIndex((input, index) ->
                  Character.toString('a' + index) + " = " + ValueFormatter.format(input))
              .mkString(", ");
      return inputs.isEmpty() ? finding : "with " + bindings + ": " + finding;
    }
  }

  /** The law applied to none of the cases tried, so nothing is known. */
  record Vacuous(long tried) implements Evidence {
    @Override
    public String toString() {
      return "never tested: its premise never held, or a side was undefined, in all "
          + (tried == 0 ? "" : tried + " ")
          + "cases";
    }
  }
}
