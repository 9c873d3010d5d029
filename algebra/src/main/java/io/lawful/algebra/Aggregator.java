package io.lawful.algebra;

import io.lawful.algebra.compose.Maps;
import io.lawful.algebra.compose.Products;
import io.lawful.algebra.internal.Parts;
import io.vavr.Function1;
import io.vavr.Function2;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.io.Serializable;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/**
 * Prepares each input as a value of a monoid, combines those, and presents the total. Aggregators
 * joined by {@link #and} still read their input once.
 *
 * <pre>{@code
 * Aggregator<String, Long, Long> letters = Aggregator.of(word -> (long) word.length(), Integers.longSum());
 * long total = Stream.of("law", "ful").collect(letters.collector());
 * }</pre>
 *
 * @param <I> an input
 * @param <M> the monoid's values
 * @param <O> the result
 */
public record Aggregator<I, M, O>(
    Function1<I, M> prepare, Monoid<M> monoid, Function1<M, O> present) implements Serializable {
  /** An aggregator whose result is the total itself. */
  public static <I, M> Aggregator<I, M, M> of(Function1<I, M> prepare, Monoid<M> monoid) {
    return new Aggregator<>(prepare, monoid, total -> total);
  }

  /** The result for these inputs. */
  public O aggregate(Iterable<? extends I> inputs) {
    Accumulator<M> total = monoid.accumulator(monoid.identity());
    inputs.forEach(input -> total.add(prepare.apply(input)));
    return present.apply(total.result());
  }

  /** This aggregator on a part of each input. */
  public <J> Aggregator<J, M, O> on(Function1<J, I> part) {
    return new Aggregator<>(input -> prepare.apply(part.apply(input)), monoid, present);
  }

  /** This aggregator with its result transformed. */
  public <P> Aggregator<I, M, P> map(Function1<O, P> transform) {
    return new Aggregator<>(prepare, monoid, total -> transform.apply(present.apply(total)));
  }

  /** Both aggregators in one pass. The monoid keeps the capabilities that both of theirs have. */
  public <N, P, Q> Aggregator<I, Tuple2<M, N>, Q> and(
      Aggregator<I, N, P> other, Function2<O, P, Q> both) {
    return new Aggregator<>(
        input -> Tuple.of(prepare.apply(input), other.prepare.apply(input)),
        Products.pair(monoid, other.monoid),
        totals -> both.apply(present.apply(totals._1()), other.present.apply(totals._2())));
  }

  /** This aggregator once for each key. */
  public <K> Aggregator<I, io.vavr.collection.Map<K, M>, io.vavr.collection.Map<K, O>> by(
      Function1<I, K> key) {
    return new Aggregator<>(
        input -> io.vavr.collection.HashMap.of(key.apply(input), prepare.apply(input)),
        Maps.merging(monoid),
        totals -> totals.mapValues(present));
  }

  /**
   * This aggregator for streams, parallel ones too. It is unordered if the monoid is commutative.
   */
  public Collector<I, ?, O> collector() {
    if (!Parts.claimsLaws(monoid)) {
      return Collectors.collectingAndThen(Collectors.<I>toList(), this::aggregate);
    }
    return Collector.<I, Accumulator<M>, O>of(
        () -> monoid.accumulator(monoid.identity()),
        (total, input) -> total.add(prepare.apply(input)),
        (left, right) -> {
          left.addAll(right);
          return left;
        },
        total -> present.apply(total.result()),
        monoid instanceof CommutativeMonoid<?>
            ? new Collector.Characteristics[] {Collector.Characteristics.UNORDERED}
            : new Collector.Characteristics[0]);
  }
}
