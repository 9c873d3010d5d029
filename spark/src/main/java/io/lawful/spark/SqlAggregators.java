package io.lawful.spark;

import io.lawful.algebra.Accumulator;
import io.lawful.algebra.Aggregator;
import io.lawful.algebra.IdempotentSemigroup;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Planner;
import io.vavr.Function1;
import io.vavr.Function2;
import java.io.Serializable;
import java.util.Objects;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Monoids and aggregators for Spark SQL. Like SQL's own aggregates, they skip nulls.
 *
 * <pre>{@code
 * UserDefinedFunction exactSum = functions.udaf(SqlAggregators.of(Aggregators.doubleSum(), Encoders.DOUBLE()), Encoders.DOUBLE());
 * sales.groupBy("shop").agg(exactSum.apply(functions.col("amount")));
 * }</pre>
 */
public final class SqlAggregators {
  private SqlAggregators() {}

  /**
   * A monoid whose values are serializable. As with SQL's {@code max} and {@code sum}, the result
   * is null if no input is non-null.
   *
   * @throws IllegalArgumentException if it is not commutative, since Spark combines rows in any
   *     order
   */
  @SuppressWarnings("nullness") // The buffer is null until there is an input.
  public static <A> org.apache.spark.sql.expressions.Aggregator<A, A, A> of(
      Monoid<A> monoid, Encoder<A> values) {
    requireCommutative(monoid);
    Function2<A, A, A> combine = (a, b) -> a == null ? b : b == null ? a : monoid.combine(a, b);
    boolean nullable = isNullable(values);
    return new AggregatorAdapter<>(
        combine, combine, total -> total != null || nullable ? total : monoid.identity(), values);
  }

  /**
   * An aggregator, whose monoid's values must be serializable. If no input is non-null, the result
   * is the aggregator's for no inputs, such as a count of 0; but null in place of the identity of a
   * maximum or minimum.
   *
   * @throws IllegalArgumentException if its monoid is not commutative
   */
  @SuppressWarnings("nullness") // The buffer is null until there is an input.
  public static <I, M, O> org.apache.spark.sql.expressions.Aggregator<I, Serializable, O> of(
      Aggregator<I, M, O> aggregator, Encoder<O> results) {
    Monoid<M> monoid = aggregator.monoid();
    requireCommutative(monoid);
    Function2<Serializable, M, Serializable> add =
        (total, value) ->
            AggregationBuffer.<M>of(
                    total == null ? new AggregationBuffer<>(monoid.identity()) : total)
                .add(monoid, value);
    boolean nullable = isNullable(results);
    return new AggregatorAdapter<I, Serializable, O>(
        (total, input) -> add.apply(total, aggregator.prepare().apply(input)),
        (total, other) ->
            other == null ? total : add.apply(total, AggregationBuffer.<M>of(other).result()),
        total -> {
          O result =
              aggregator
                  .present()
                  .apply(
                      total == null ? monoid.identity() : AggregationBuffer.<M>of(total).result());
          return total == null && nullable && isSentinel(result, monoid) ? null : result;
        },
        results);
  }

  /**
   * Returns whether {@code result} is a bound that stands for no value, as {@code Long.MIN_VALUE}
   * does in a maximum.
   */
  private static boolean isSentinel(Object result, Monoid<?> monoid) {
    return monoid instanceof IdempotentSemigroup<?>
        && !(result instanceof Iterable<?>)
        && Objects.equals(monoid.identity(), result);
  }

  /** Spark cannot encode null as a primitive, or as a top-level tuple or bean. */
  private static boolean isNullable(Encoder<?> encoder) {
    AgnosticEncoder<?> agnostic = AgnosticEncoders.agnosticEncoderFor(encoder);
    return !agnostic.isPrimitive() && !agnostic.isStruct();
  }

  private static void requireCommutative(Monoid<?> monoid) {
    Planner.trusting()
        .objection(monoid, Evaluation.COMBINE_EARLY)
        .forEach(reason -> {
          throw new IllegalArgumentException(
              "Cannot aggregate in Spark SQL, which keeps no order: "
                  + reason
                  + "; use a table's sorted(order).aggregate(monoid)");
        });
  }

  /** A total that grows in place between Spark's serializations of it. */
  private static final class AggregationBuffer<M> implements Serializable {
    private final M first;
    private transient @Nullable Accumulator<M> running;

    AggregationBuffer(M first) {
      this.first = first;
    }

    @SuppressWarnings("unchecked") // An aggregator is handed only its own buffers.
    static <M> AggregationBuffer<M> of(Serializable buffer) {
      return (AggregationBuffer<M>) buffer;
    }

    AggregationBuffer<M> add(Monoid<M> monoid, M value) {
      Accumulator<M> total = running == null ? monoid.accumulator(first) : running;
      total.add(value);
      running = total;
      return this;
    }

    M result() {
      return running == null ? first : running.result();
    }

    private Object writeReplace() {
      return new AggregationBuffer<>(result());
    }
  }

  private static final class AggregatorAdapter<I, B, O>
      extends org.apache.spark.sql.expressions.Aggregator<I, B, O> {
    private final Function2<B, I, B> add;
    private final Function2<B, B, B> merge;
    private final Function1<B, O> finish;
    private final Encoder<O> results;
    private final boolean usesKryo;

    AggregatorAdapter(
        Function2<B, I, B> add,
        Function2<B, B, B> merge,
        Function1<B, O> finish,
        Encoder<O> results) {
      this.add = add;
      this.merge = merge;
      this.finish = finish;
      this.results = results;
      usesKryo = KryoGuard.usesKryo(results);
    }

    @Override
    @SuppressWarnings("nullness:return") // The buffer is null until there is an input.
    public B zero() {
      return null;
    }

    @Override
    public B reduce(B total, I input) {
      return input == null ? total : add.apply(total, input);
    }

    @Override
    public B merge(B total, B other) {
      return merge.apply(total, other);
    }

    @Override
    public O finish(B total) {
      O result = finish.apply(total);
      return usesKryo && !KryoGuard.isRegistratorConfigured()
          ? KryoGuard.requireSafe(result)
          : result;
    }

    // With a buffer of a SQL type, the code that toColumn generates lets one null input erase the
    // total.
    @Override
    @SuppressWarnings("unchecked") // Buffers are serializable.
    public Encoder<B> bufferEncoder() {
      return (Encoder<B>) Encoders.javaSerialization(Serializable.class);
    }

    @Override
    public Encoder<O> outputEncoder() {
      return results;
    }
  }
}
