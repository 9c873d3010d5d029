package io.lawful.joins.internal.operator;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.Accumulator;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.plan.Capability;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.support.InvertibleAccumulator;
import io.lawful.algebra.support.TieException;
import io.lawful.joins.internal.plan.PhysicalOperator;
import io.vavr.control.Option;
import java.util.List;

/**
 * One key's state in a live aggregate. It is immutable, so undoing a change is keeping the old one.
 */
interface AggregateState {
  /** The state without some of its values, and then with others. */
  AggregateState update(Object key, List<Object> removed, List<Object> added);

  Option<Object> computeTotal();

  /** The state of the planned strategy, with no rows. */
  static AggregateState createEmpty(
      PhysicalOperator.HashAggregate aggregate, boolean isAppendOnly) {
    Semigroup<Object> semigroup = aggregate.spec().semigroup();
    if (aggregate.strategy() == Evaluation.RUNNING_TOTAL) {
      return new AppendOnly(
          semigroup, aggregate.capabilities().contains(Capability.ASSOCIATIVITY), Option.none());
    }
    if (aggregate.strategy() == Evaluation.SUBTRACT) {
      AbelianGroup<Object> group = (AbelianGroup<Object>) semigroup;
      return new Invertible(group, 0, group.identity());
    }
    return AggregateTreap.empty(
        aggregate.spec(), aggregate.strategy() == Evaluation.TREE, isAppendOnly);
  }

  /** The values combined one at a time, from the left. */
  static Option<Object> foldLeft(
      Semigroup<Object> semigroup, Option<Object> start, List<Object> values) {
    Option<Object> total = start;
    for (Object value : values) {
      total = Option.some(total.isEmpty() ? value : semigroup.combine(total.get(), value));
    }
    return total;
  }

  record AppendOnly(Semigroup<Object> semigroup, boolean associative, Option<Object> total)
      implements AggregateState {
    @Override
    public Option<Object> computeTotal() {
      return total;
    }

    @Override
    public AggregateState update(Object key, List<Object> removed, List<Object> added) {
      try {
        return new AppendOnly(
            semigroup,
            associative,
            foldLeft(
                semigroup,
                total,
                associative && added.size() > 1 ? List.of(semigroup.reduce(added).get()) : added));
      } catch (ArithmeticException | TieException failure) {
        if (!associative) {
          throw failure;
        }
        List<Object> terms = total.toList().appendAll(added).asJava();
        return new Undefined(semigroup, semigroup.accumulator(terms.getFirst()))
            .update(key, removed, terms.subList(1, terms.size()));
      }
    }
  }

  /**
   * A running total that overflows or is a tie. A commit fails on it, so only a stream updates it
   * again.
   */
  record Undefined(Semigroup<Object> semigroup, Accumulator<Object> terms)
      implements AggregateState {
    @Override
    public AggregateState update(Object key, List<Object> removed, List<Object> added) {
      added.forEach(terms::add);
      try {
        return new AppendOnly(semigroup, true, computeTotal());
      } catch (ArithmeticException | TieException _) {
        return this;
      }
    }

    @Override
    public Option<Object> computeTotal() {
      return Option.some(terms.result());
    }
  }

  /** It counts rows, since a sum of zero does not say that there are none. */
  record Invertible(AbelianGroup<Object> group, long rowCount, Object sum)
      implements AggregateState {
    @Override
    public AggregateState update(Object key, List<Object> removed, List<Object> added) {
      Object start = removed.size() == rowCount ? group.identity() : sum;
      List<Object> subtracted = removed.size() == rowCount ? List.of() : removed;
      Object next;
      try {
        next =
            subtracted.isEmpty()
                ? start
                : group.combine(start, group.inverse(combineAll(subtracted)));
        next = added.isEmpty() ? next : group.combine(next, combineAll(added));
      } catch (ArithmeticException _) {
        // A partial total overflowed. The accumulator decides whether the final one does.
        Accumulator<Object> total = group.accumulator(start);
        subtracted.forEach(value -> InvertibleAccumulator.subtract(group, total, value));
        added.forEach(total::add);
        next = total.result();
      }
      return new Invertible(group, rowCount - removed.size() + added.size(), next);
    }

    private Object combineAll(List<Object> values) {
      return values.size() == 1 ? values.getFirst() : group.combineAll(values);
    }

    @Override
    public Option<Object> computeTotal() {
      return Option.when(rowCount > 0, sum);
    }
  }
}
