package io.lawful.algebra;

import java.util.ArrayList;
import java.util.List;

/**
 * Combines short runs from left to right, and runs of equal size with each other, as a binary
 * counter carries.
 */
final class BalancedAccumulator<A> implements Accumulator<A> {
  private static final int RUN = 16;

  private final Semigroup<A> semigroup;
  private final List<A> earlier = new ArrayList<>();
  private final boolean associative;
  private A run;
  private long count = 1;

  BalancedAccumulator(Semigroup<A> semigroup, A first, boolean associative) {
    this.associative = associative;
    this.semigroup = semigroup;
    run = first;
  }

  @Override
  public void add(A value) {
    if (associative && count % RUN == 0) {
      for (long runs = count / RUN; runs % 2 == 0; runs /= 2) {
        run = semigroup.combine(earlier.remove(earlier.size() - 1), run);
      }
      earlier.add(run);
      run = value;
    } else {
      run = semigroup.combine(run, value);
    }
    count++;
  }

  @Override
  public A result() {
    A total = run;
    for (int i = earlier.size() - 1; i >= 0; i--) {
      total = semigroup.combine(earlier.get(i), total);
    }
    return total;
  }
}
