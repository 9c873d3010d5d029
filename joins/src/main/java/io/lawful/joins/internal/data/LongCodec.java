package io.lawful.joins.internal.data;

import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.stream.IntStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Holds the values of one class as longs, which need no memory of their own and are equal just when
 * the values are.
 */
final class LongCodec {
  private enum Kind {
    NONE,
    LONG,
    INT,
    DOUBLE,
    BOOLEAN,
    PAIR,
    RECORD
  }

  /** Fits nothing. */
  static final LongCodec NONE = new LongCodec(Void.class, Kind.NONE, -1);

  static final LongCodec LONG = new LongCodec(Long.class, Kind.LONG, -1);
  static final LongCodec INT = new LongCodec(Integer.class, Kind.INT, -1);

  /**
   * For tuples of two numbers that fit in 32 bits. Bit 0 of the index says that the first is a
   * Long, and bit 1 the second.
   */
  static final List<LongCodec> PAIRS =
      IntStream.range(0, 4)
          .mapToObj(index -> new LongCodec(Tuple2.class, Kind.PAIR, index))
          .toList();

  final Class<?> type;
  final int pairIndex;
  private final Kind kind;
  private final MethodHandle packer;
  private final MethodHandle unpacker;

  private LongCodec(Class<?> type, Kind kind, int pairIndex) {
    this.type = type;
    this.kind = kind;
    this.pairIndex = pairIndex;
    packer =
        kind == Kind.RECORD ? RecordAccessors.createPacker(type) : MethodHandles.zero(long.class);
    unpacker = kind == Kind.RECORD ? RecordAccessors.createUnpacker(type) : packer;
  }

  /** Only {@link TypeDescriptor} calls this, so that a class has one codec. */
  static LongCodec of(Class<?> type) {
    Kind kind =
        type == Double.class
            ? Kind.DOUBLE
            : type == Boolean.class
                ? Kind.BOOLEAN
                : RecordAccessors.fitsInALong(type) ? Kind.RECORD : Kind.NONE;
    if (kind == Kind.NONE) {
      return type == Long.class ? LONG : type == Integer.class ? INT : NONE;
    }
    return new LongCodec(type, kind, -1);
  }

  /** The codec that fits a value, or {@link #NONE}. */
  static LongCodec findFor(Object value) {
    if (value instanceof Long) {
      return LONG;
    }
    if (value instanceof Tuple2<?, ?> pair) {
      return fitsInAnInt(pair._1()) && fitsInAnInt(pair._2())
          ? getPairCodec(pair._1() instanceof Long, pair._2() instanceof Long)
          : NONE;
    }
    return TypeDescriptor.of(value.getClass()).codec();
  }

  private static boolean fitsInAnInt(@Nullable Object value) {
    return value instanceof Integer
        || (value instanceof Long number && number == number.intValue());
  }

  static LongCodec getPairCodec(boolean firstIsLong, boolean secondIsLong) {
    return PAIRS.get((firstIsLong ? 1 : 0) + (secondIsLong ? 2 : 0));
  }

  /** The codec of a pair's first or second number. */
  LongCodec getComponentCodec(int component) {
    return (pairIndex >> component & 1) == 1 ? LONG : INT;
  }

  boolean fits(Object value) {
    return value.getClass() == type && (kind != Kind.PAIR || findFor(value) == this);
  }

  // Chains of ifs keep these two small enough for the JIT to inline, and so to drop the boxes.
  long pack(Object value) {
    if (kind == Kind.LONG) {
      return (Long) value;
    }
    return kind == Kind.INT ? (Integer) value : packOther(value);
  }

  Object unpack(long code) {
    if (kind == Kind.LONG) {
      return code;
    }
    return kind == Kind.INT ? (Object) (int) code : unpackOther(code);
  }

  private long packOther(Object value) {
    if (kind == Kind.RECORD) {
      return RecordAccessors.toLong(packer, value);
    }
    if (value instanceof Tuple2<?, ?> pair
        && pair._1() instanceof Number first
        && pair._2() instanceof Number second) {
      return pair(first.intValue(), second.intValue());
    }
    if (value instanceof Boolean truth) {
      return truth ? 1 : 0;
    }
    return Double.doubleToLongBits((Double) value);
  }

  private Object unpackOther(long code) {
    if (kind == Kind.RECORD) {
      return RecordAccessors.fromLong(unpacker, code);
    }
    if (kind == Kind.PAIR) {
      return Tuple.of(
          getComponentCodec(0).unpack(first(code)), getComponentCodec(1).unpack(second(code)));
    }
    return kind == Kind.BOOLEAN ? (Object) (code != 0) : (Object) Double.longBitsToDouble(code);
  }

  static long pair(int first, int second) {
    return ((long) first << 32) | Integer.toUnsignedLong(second);
  }

  static int first(long pair) {
    return (int) (pair >> 32);
  }

  static int second(long pair) {
    return (int) pair;
  }
}
