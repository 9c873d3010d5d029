package io.lawful.joins.internal.data;

import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How the values of one class are hashed and compared.
 *
 * @param equalityClass the class whose instances may equal these part by part
 * @param splitter returns the parts, in order, of a class that has such
 */
record TypeDescriptor(
    ToLongFunction<Object> hasher,
    LongCodec codec,
    Class<?> equalityClass,
    Option<Function<Object, Iterable<?>>> splitter,
    boolean isScalar) {
  private static final Pattern ARRAY_TEXT =
      Pattern.compile("\\[([BCDFIJSZ]|L[\\w.$]+;)@\\p{XDigit}+[,)\\]]");
  private static final ClassValue<TypeDescriptor> DESCRIPTORS =
      new ClassValue<>() {
        @Override
        protected TypeDescriptor computeValue(Class<?> type) {
          return describe(type);
        }
      };

  static TypeDescriptor of(Class<?> type) {
    return DESCRIPTORS.get(type);
  }

  long getHash(Object value) {
    return codec.fits(value) ? codec.pack(value) : hasher.applyAsLong(value);
  }

  boolean isOrdered() {
    return splitter.isDefined();
  }

  Iterable<?> listParts(Object value) {
    return splitter.get().apply(value);
  }

  private static TypeDescriptor describe(Class<?> type) {
    LongCodec codec = LongCodec.of(type);
    if (type == Tuple2.class) {
      return new TypeDescriptor(
          TypeDescriptor::hashPair,
          codec,
          type,
          Option.some(value -> ((Tuple) value).toSeq()),
          false);
    }
    if (type == UUID.class) {
      // Its hashCode is the XOR of its halves.
      return createOpaque(
          type,
          value ->
              KeyHashing.combine(
                  ((UUID) value).getMostSignificantBits(),
                  ((UUID) value).getLeastSignificantBits()),
          true);
    }

    if (RecordAccessors.isTransparent(type)) {
      return new TypeDescriptor(
          RecordAccessors.createHasher(type),
          codec,
          type,
          Option.some(RecordAccessors.createSplitter(type)),
          false);
    }
    if (type == String.class) {
      return createOpaque(type, value -> KeyHashing.hash((String) value), true);
    }
    if (Enum.class.isAssignableFrom(type)) {
      return createOpaque(type, value -> KeyHashing.hash(((Enum<?>) value).name()), true);
    }
    if (codec != LongCodec.NONE
        || List.of(Float.class, Short.class, Byte.class, Character.class).contains(type)) {
      return new TypeDescriptor(Object::hashCode, codec, type, Option.none(), true);
    }
    return describeContainer(type).getOrElse(() -> describeOpaque(type));
  }

  private static long hashPair(Object pair) {
    LongCodec codec = LongCodec.findFor(pair);
    return codec != LongCodec.NONE
        ? codec.pack(pair)
        : KeyHashing.combine(
            KeyHashing.hash(((Tuple2<?, ?>) pair)._1()),
            KeyHashing.hash(((Tuple2<?, ?>) pair)._2()));
  }

  private static Option<TypeDescriptor> describeContainer(Class<?> type) {
    if (type.isArray()) {
      return createOrdered(
          Object[].class.isAssignableFrom(type) ? Object[].class : type,
          array ->
              io.vavr.collection.Iterator.range(0, Array.getLength(array))
                  .map(i -> Array.get(array, i)));
    }
    if (Tuple.class.isAssignableFrom(type)) {
      return createOrdered(type, tuple -> ((Tuple) tuple).toSeq());
    }
    if (type == Optional.class) {
      return createOrdered(type, optional -> ((Optional<?>) optional).stream().toList());
    }
    if (Either.class.isAssignableFrom(type)) {
      return createOrdered(
          type,
          either ->
              ((Either<?, ?>) either)
                  .<Iterable<?>>fold(
                      left -> Arrays.asList(false, left), right -> Arrays.asList(true, right)));
    }
    for (Class<?> equalityClass : List.of(List.class, Seq.class, Option.class)) {
      if (equalityClass.isAssignableFrom(type)) {
        return createOrdered(equalityClass, parts -> (Iterable<?>) parts);
      }
    }
    if (Map.Entry.class.isAssignableFrom(type)) {
      return createOrdered(
          Map.Entry.class,
          entry ->
              Arrays.asList(
                  ((Map.Entry<?, ?>) entry).getKey(), ((Map.Entry<?, ?>) entry).getValue()));
    }
    if (Stream.of(Set.class, Map.class, io.vavr.collection.Set.class, io.vavr.collection.Map.class)
        .anyMatch(equalityClass -> equalityClass.isAssignableFrom(type))) {
      return Option.some(createOpaque(type, TypeDescriptor::hashInAnyOrder, false));
    }
    return Option.none();
  }

  private static Option<TypeDescriptor> createOrdered(
      Class<?> equalityClass, Function<Object, Iterable<?>> splitter) {
    ToLongFunction<Object> hasher =
        value -> {
          long hash = 0;
          for (Object part : splitter.apply(value)) {
            hash = KeyHashing.combine(hash, KeyHashing.hash(part));
          }
          return hash;
        };
    return Option.some(
        new TypeDescriptor(hasher, LongCodec.NONE, equalityClass, Option.some(splitter), false));
  }

  private static long hashInAnyOrder(Object collection) {
    long hash = 0;
    for (Object part :
        collection instanceof Map<?, ?> map ? map.entrySet() : (Iterable<?>) collection) {
      hash += KeyHashing.mix(KeyHashing.hash(part) + KeyHashing.HASH_MULTIPLIER);
    }
    return hash;
  }

  private static TypeDescriptor describeOpaque(Class<?> type) {
    if (type == Class.class) {
      return createOpaque(type, value -> KeyHashing.hash(((Class<?>) value).getName()), false);
    }
    if (RecordAccessors.hasGeneratedEquals(type) && !Representations.isFlat(type)) {
      return createOpaque(type, TypeDescriptor::hashInaccessibleRecord, false);
    }
    if (Try.of(() -> type.getMethod("hashCode")).get().getDeclaringClass() != Object.class) {
      return createOpaque(type, Object::hashCode, false);
    }
    return createOpaque(
        type,
        value -> {
          throw new IllegalArgumentException(
              "Keys are compared by value, but "
                  + type.getName()
                  + " has no equals and hashCode of its own; add them, or use a record");
        },
        false);
  }

  /** The fields cannot be read, but the generated {@code toString} shows an array at any depth. */
  private static long hashInaccessibleRecord(Object record) {
    Class<?> type = record.getClass();
    if (RecordAccessors.listComponentTypes(type).stream().anyMatch(Class::isArray)
        || ARRAY_TEXT.matcher(record.toString()).find()) {
      throw new IllegalArgumentException(
          "Cannot compare the array in key type "
              + type.getName()
              + " by its contents, because "
              + type.getModule()
              + " does not open the package; add \"opens "
              + type.getPackageName()
              + ";\" to its module-info.java");
    }
    return record.hashCode();
  }

  private static TypeDescriptor createOpaque(
      Class<?> type, ToLongFunction<Object> hasher, boolean scalar) {
    return new TypeDescriptor(hasher, LongCodec.NONE, type, Option.none(), scalar);
  }
}
