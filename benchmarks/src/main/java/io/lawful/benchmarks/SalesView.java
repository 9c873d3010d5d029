package io.lawful.benchmarks;

/** The sum of a {@link SalesWorkload}'s sales by region, which follows its changes. */
interface SalesView {
  /** Applies the next changes as one commit. */
  Object commit(int changeCount);

  /** The sum of each region's number times its total. */
  long computeChecksum();
}
