package io.lawful.laws;

import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import java.math.BigDecimal;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * Values that break careless code. Each generator mixes a few tiny values, so that ties and equal
 * keys are common, with the edges of its type and with values from the whole range.
 */
public final class Generators {
  private Generators() {}

  /** The ints from 0 to 3, which collide often: for keys and elements. */
  public static Arbitrary<Integer> tiny() {
    return Arbitraries.integers().between(0, 3);
  }

  /** Ints, among them those whose sums and squares overflow. */
  public static Arbitrary<Integer> ints() {
    return mix(
        Arbitraries.integers().between(-2, 3),
        Arbitraries.of(
            0,
            1,
            -1,
            46_341,
            65_536,
            2_000_000_000,
            Integer.MAX_VALUE - 1,
            Integer.MAX_VALUE,
            Integer.MIN_VALUE),
        Arbitraries.integers());
  }

  /** Longs, among them those that overflow an int, a double's digits or a long. */
  public static Arbitrary<Long> longs() {
    return mix(
        Arbitraries.longs().between(-2, 3),
        Arbitraries.of(
            0L,
            1L,
            -1L,
            1L << 31,
            1L << 32,
            (1L << 53) + 1,
            1L << 62,
            Long.MAX_VALUE - 1,
            Long.MAX_VALUE,
            Long.MIN_VALUE),
        Arbitraries.longs());
  }

  /** Doubles, among them tenths, NaN, both infinities, both zeros and subnormals. */
  public static Arbitrary<Double> doubles() {
    return mix(
        Arbitraries.integers().between(-10, 10).map(tenths -> tenths / 10.0),
        Arbitraries.of(
            0.0,
            1.0,
            -0.0,
            Double.NaN,
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY,
            1e16,
            -1e16,
            Double.MIN_VALUE,
            Double.MIN_NORMAL,
            Double.MAX_VALUE,
            -Double.MAX_VALUE),
        Combinators.combine(Arbitraries.longs(), Arbitraries.integers().between(-100, 40))
            .as((digits, exponent) -> Math.scalb((double) digits, exponent)));
  }

  /** Decimals of many scales, among them equal values with different ones, such as 1 and 1.0. */
  public static Arbitrary<BigDecimal> decimals() {
    return Combinators.combine(
            Arbitraries.oneOf(Arbitraries.longs().between(-10, 10), longs()),
            Arbitraries.oneOf(tiny(), Arbitraries.integers().between(-5, 40)))
        .as((digits, scale) -> BigDecimal.valueOf(digits, scale));
  }

  /**
   * Short strings, among them the empty one, blanks, pairs with one hash code, and accents in both
   * forms.
   */
  public static Arbitrary<String> strings() {
    return mix(
        Arbitraries.strings().withCharRange('a', 'b').ofMaxLength(2),
        Arbitraries.of("", " ", "A", "Aa", "BB", "\0", "\u00E9", "e\u0301", "\uD83D\uDE00"),
        Arbitraries.strings().ofMaxLength(8));
  }

  /** Lists of up to four. */
  public static <A> Arbitrary<List<A>> lists(Arbitrary<A> elements) {
    return elements.list().ofMaxSize(4).map(List::ofAll);
  }

  /** Sets of up to four. */
  public static <A> Arbitrary<Set<A>> sets(Arbitrary<A> elements) {
    return lists(elements).map(HashSet::ofAll);
  }

  /** Maps of up to four entries. */
  public static <K, V> Arbitrary<Map<K, V>> maps(Arbitrary<K> keys, Arbitrary<V> values) {
    return lists(pairs(keys, values)).map(HashMap::ofEntries);
  }

  /** A value or none. */
  public static <A> Arbitrary<Option<A>> options(Arbitrary<A> values) {
    return Combinators.combine(tiny(), values)
        .as((present, value) -> present == 0 ? Option.<A>none() : Option.some(value));
  }

  /** Pairs. */
  public static <A, B> Arbitrary<Tuple2<A, B>> pairs(Arbitrary<A> first, Arbitrary<B> second) {
    return Combinators.combine(first, second).as(Tuple::of);
  }

  private static <A> Arbitrary<A> mix(
      Arbitrary<A> colliding, Arbitrary<A> edges, Arbitrary<A> any) {
    return Arbitraries.oneOf(java.util.List.of(colliding, colliding, edges, any));
  }
}
