package io.lawful.laws.internal.proof;

import io.lawful.algebra.instances.Kleene;
import io.vavr.Function2;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** Functions of two longs that between them use every instruction that the prover follows. */
@SuppressWarnings({
  "ReferenceEquality",
  "EnumOrdinal",
  "UnusedVariable",
  "AssignmentExpression"
}) // These are under test.
final class Programs {
  enum Suit {
    CLUBS(3) {
      @Override
      int bonus() {
        return super.bonus() + 100;
      }
    },
    HEARTS(5),
    SPADES(8);

    final int worth;

    Suit(int worth) {
      this.worth = worth;
    }

    int bonus() {
      return worth;
    }
  }

  interface Sized {
    long size();

    default long twice() {
      return 2 * size();
    }
  }

  record Span(int low, long high, Suit suit) implements Sized {
    Span {
      if (low == 7) {
        throw new IllegalArgumentException("Not " + low + " with " + high + " in " + suit);
      }
    }

    @Override
    public long size() {
      return high - low;
    }
  }

  static final class Chained implements Sized {
    final int small;
    final long large;
    final long sum;

    Chained(int small, long large) {
      int first = (this.small = small);
      long second = (this.large = large);
      sum = first + second;
    }

    @Override
    public long size() {
      return sum;
    }

    @Override
    public long twice() {
      return Sized.super.twice() + small + large;
    }
  }

  private static final Span CAPTURED = new Span(1, 9, Suit.HEARTS);

  private Programs() {}

  static List<Function2<Long, Long, Object>> all() {
    long captured = System.getProperty("java.version").length();
    return List.of(
        (a, b) -> a + b,
        (a, b) -> a - b,
        (a, b) -> a * b,
        (a, b) -> a / b,
        (a, b) -> a % b,
        (a, b) -> -a,
        (a, b) -> a & b,
        (a, b) -> a | b,
        (a, b) -> a ^ b,
        (a, b) -> a << b,
        (a, b) -> a >> b,
        (a, b) -> a >>> b,
        (a, b) -> i(a) + i(b),
        (a, b) -> i(a) - i(b),
        (a, b) -> i(a) * i(b),
        (a, b) -> i(a) / i(b),
        (a, b) -> i(a) % i(b),
        (a, b) -> -i(a),
        (a, b) -> i(a) & i(b),
        (a, b) -> i(a) | i(b),
        (a, b) -> i(a) ^ i(b),
        (a, b) -> i(a) << i(b),
        (a, b) -> i(a) >> i(b),
        (a, b) -> i(a) >>> i(b),
        (a, b) -> (int) (byte) i(a),
        (a, b) -> (int) (short) i(a),
        (a, b) -> (int) (char) i(a),
        (a, b) -> (long) i(a),
        (a, b) -> a < b,
        (a, b) -> a <= b,
        (a, b) -> a > b,
        (a, b) -> a >= b,
        (a, b) -> a - b == 0,
        (a, b) -> a - b != 1,
        (a, b) -> i(a) < i(b),
        (a, b) -> i(a) <= i(b),
        (a, b) -> i(a) > i(b),
        (a, b) -> i(a) >= i(b),
        (a, b) -> i(a) == i(b),
        (a, b) -> i(a) != i(b),
        (a, b) ->
            ((((i(a) ^ -1) + 2) * 3 - 4) ^ 5) * 100
                + 1000
                + 100_000 * i(b)
                + 5_000_000_000L * captured,
        Math::addExact,
        Math::multiplyExact,
        Math::floorMod,
        Math::min,
        Math::max,
        Long::compareTo,
        Long::equals,
        (a, b) -> Math.min(i(a), i(b)),
        (a, b) -> Math.max(i(a), i(b)),
        (a, b) -> Long.bitCount(a) + Integer.rotateLeft(i(a), i(b)) + Long.signum(b),
        (a, b) -> locals(a, i(b)),
        (a, b) ->
            switch (i(a)) {
              case -1 -> 5;
              case 0 -> 6;
              case 1 -> 7;
              default -> 8;
            },
        (a, b) ->
            switch (i(a)) {
              case 1 -> 5;
              case 64 -> 6;
              case Integer.MIN_VALUE -> 7;
              default -> 8;
            },
        (a, b) ->
            switch (suit(a)) {
              case CLUBS -> 1;
              case HEARTS -> 2;
              case SPADES -> 3;
            },
        // Only a switch on another file's enum goes through an array of ints in every javac.
        (a, b) ->
            switch (Kleene.values()[i(a)]) {
              case TRUE -> 1;
              case FALSE -> 2;
              case UNKNOWN -> 3;
            },
        (a, b) -> Suit.values()[i(a)].bonus(),
        (a, b) -> suit(a).compareTo(suit(b)),
        (a, b) -> suit(a) == suit(b),
        (a, b) -> suit(a) != Suit.HEARTS,
        (a, b) -> maybe(a) == null,
        (a, b) -> maybe(a) != null,
        (a, b) -> maybe(a).worth,
        (a, b) -> sized(a, b).twice(),
        (a, b) -> sized(a, b) instanceof Span,
        (a, b) -> ((Span) sized(a, b)).low(),
        (a, b) -> new Span(i(a), b, maybe(a)).equals(new Span(i(b), a, maybe(b))),
        (a, b) -> lambdas(a, b),
        (a, b) -> catching(a, b));
  }

  private static int i(long value) {
    return (int) value;
  }

  private static long locals(long a, int b) {
    int count = b;
    count += 300;
    long x;
    long y = (x = a + 1);
    i(x);
    lambdas(x, 1);
    return x * count + y;
  }

  private static Suit suit(long a) {
    return Suit.values()[Math.floorMod(a, Suit.values().length)];
  }

  private static Suit maybe(long a) {
    return a < 0 ? null : suit(a);
  }

  private static Sized sized(long a, long b) {
    return a == 0 ? CAPTURED : a < b ? new Chained(i(a), b) : new Span(i(a), b, Suit.CLUBS);
  }

  private static long lambdas(long a, long b) {
    Function<Integer, Long> widened = Long::reverseBytes;
    BiFunction<Integer, Long, Sized> make = Chained::new;
    ToLongFunction<Sized> size = Sized::size;
    return size.applyAsLong(make.apply(i(a), widened.andThen(x -> x + a).apply(i(b))));
  }

  private static long catching(long a, long b) {
    long result = 0;
    try {
      result = Math.multiplyExact(i(a), 2) / b + maybe(b).worth;
      if (result == 5) {
        throw new IllegalStateException();
      }
    } catch (ArithmeticException overflow) {
      result = -1;
    } finally {
      result++;
    }
    return result;
  }
}
