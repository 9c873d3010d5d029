package io.lawful.algebra.plan;

import io.vavr.collection.List;
import java.util.Locale;

/** A way to evaluate a step, which is safe if the step's operation has some capabilities. */
public interface Strategy {
  /** The name of its constant. */
  String name();

  /** What the operation must have. */
  List<Capability> needs();

  /** Its name as plans print it. */
  default String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
