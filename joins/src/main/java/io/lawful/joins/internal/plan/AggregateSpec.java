package io.lawful.joins.internal.plan;

import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Structure;
import io.lawful.algebra.plan.Planner;
import io.lawful.algebra.support.Casts;
import io.lawful.joins.internal.data.RowBatch;
import io.vavr.Function1;
import io.vavr.control.Option;
import java.io.Serializable;
import java.util.Comparator;

/**
 * What an aggregate computes for each key.
 *
 * @param threshold if there is one, the result is only whether the total reaches it
 * @param order if there is one, the values are sorted by it, and then go through {@code prepare}
 */
public record AggregateSpec(
    Semigroup<Object> semigroup,
    Kind kind,
    Option<Threshold> threshold,
    Option<Comparator<Object>> order,
    Function1<RowBatch, RowBatch> prepare)
    implements Serializable {
  /** Whose operation it is. Built-in ones need no report, and are never forced. */
  public enum Kind {
    USER_DEFINED,
    /** The sum that a relation stands for, which a semi-naive loop may leave out. */
    RELATION,
    BUILT_IN,
    /** Collects values in any order. */
    GROUP,
    DISTINCT
  }

  /** A test that stays true once it is, if the laws hold. */
  public record Threshold(Structure<?> laws, Function1<Object, Boolean> reached)
      implements Serializable {}

  public static AggregateSpec of(Semigroup<?> semigroup, Kind kind) {
    return new AggregateSpec(
        Casts.uncheckedCast(semigroup), kind, Option.none(), Option.none(), rows -> rows);
  }

  public AggregateSpec reaching(Threshold test) {
    return new AggregateSpec(semigroup, kind, Option.some(test), order, prepare);
  }

  AggregateSpec sortedBy(Comparator<Object> values, Function1<RowBatch, RowBatch> thenPrepare) {
    return new AggregateSpec(semigroup, kind, threshold, Option.some(values), thenPrepare);
  }

  /** The planner that verifies this operation. */
  public Planner selectPlanner(Planner userPlanner) {
    return isUserDefined() ? userPlanner : Planner.trusting();
  }

  boolean isUserDefined() {
    return kind == Kind.USER_DEFINED || kind == Kind.RELATION;
  }

  /** The output value for a total, if any. */
  public Option<Object> computeResult(Object total) {
    return threshold.isEmpty()
        ? Option.some(total)
        : Option.when(threshold.get().reached().apply(total), (Object) true);
  }
}
