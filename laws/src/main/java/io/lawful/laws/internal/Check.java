package io.lawful.laws.internal;

import io.lawful.algebra.law.Evidence;
import io.vavr.Lazy;
import java.util.function.Supplier;

/** One line of a report, which runs when it is first asked for its evidence. */
public record Check(String name, String formula, Lazy<Evidence> outcome) {
  static Check of(String name, String formula, Supplier<Evidence> run) {
    return new Check(name, formula, Lazy.of(run));
  }

  /** What was found. */
  public Evidence evidence() {
    return outcome.get();
  }

  /**
   * This check, skipped if another one is refuted in a way that would make its findings
   * meaningless.
   */
  Check after(Check gate) {
    return of(
        name,
        formula,
        () ->
            gate.evidence() instanceof Evidence.Refuted
                ? new Evidence.Skipped("it depends on \"" + gate.name + "\"")
                : evidence());
  }
}
