package io.lawful.benchmarks;

import java.util.function.Supplier;

/** One group's rows, and the pieces of work that they time. */
interface Benchmarks {
  /** Checks that Lawful and its peers agree, and reports each row. */
  void run(Bench bench) throws Exception;

  /**
   * Makes the input, and returns the work to time on it. Called in a JVM of its own, if the group
   * uses JMH.
   */
  default Supplier<Object> prepare(String work, String input, long seed) {
    throw new IllegalArgumentException("This group times its own work");
  }

  /** The half-second iterations that precede a measurement. */
  default int getWarmUpCount(String work) {
    return 4;
  }
}
