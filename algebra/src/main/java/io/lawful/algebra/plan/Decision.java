package io.lawful.algebra.plan;

import io.vavr.Tuple2;
import io.vavr.collection.List;

/**
 * A strategy, and why it was chosen.
 *
 * @param ruledOut each better strategy, with what it lacked
 */
public record Decision<S extends Strategy>(
    S strategy, boolean forced, List<Tuple2<S, String>> ruledOut) {
  @Override
  public String toString() {
    return strategy.label()
        + (forced ? " (forced)" : "")
        + (strategy.needs().isEmpty() ? "" : ", by " + strategy.needs().mkString(", "))
        + ruledOut.map(other -> "; not " + other._1().label() + ": " + other._2()).mkString();
  }
}
