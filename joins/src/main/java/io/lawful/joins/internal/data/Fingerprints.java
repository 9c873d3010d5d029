package io.lawful.joins.internal.data;

import io.vavr.collection.List;
import io.vavr.collection.Traversable;
import io.vavr.control.Try;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.Set;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A 64-bit hash of a value's types and contents that is the same in every JVM. Unlike {@link
 * KeyHashing#hash}, it distinguishes {@code Square(3)} from {@code Circle(3)}, accepts any class,
 * and calls no user-defined {@code hashCode}, which may depend on an identity hash.
 */
public final class Fingerprints {
  // Bounds the traversal of cyclic object graphs. Records and collections do not count towards it.
  private static final int MAX_OBJECT_DEPTH = 4;

  private static final ClassValue<TypeInfo> TYPES =
      new ClassValue<>() {
        @Override
        protected TypeInfo computeValue(Class<?> type) {
          return TypeInfo.of(type);
        }
      };

  /**
   * How to hash the instances of a class.
   *
   * @param fields the serializable fields that can be read by reflection
   * @param usesText whether it is a JDK class, such as {@code BigDecimal}, that is hashed by its
   *     own {@code toString}
   */
  private record TypeInfo(long nameHash, List<Field> fields, boolean usesText) {
    static TypeInfo of(Class<?> type) {
      // The name of a lambda's class differs between JVMs.
      long nameHash = type.isHidden() ? 0 : KeyHashing.hash(type.getName());
      Class<?> textOwner = Try.of(() -> type.getMethod("toString").getDeclaringClass()).getOrNull();
      return new TypeInfo(
          nameHash, findFields(type), isInJdk(type) && !Object.class.equals(textOwner));
    }

    private static List<Field> findFields(@Nullable Class<?> type) {
      if (type == null || isInJdk(type)) {
        return List.empty();
      }
      return List.of(type.getDeclaredFields())
          .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
          .filter(Field::trySetAccessible)
          .sortBy(Field::getName)
          .appendAll(findFields(type.getSuperclass()));
    }

    private static boolean isInJdk(Class<?> type) {
      return type.getName().startsWith("java.");
    }
  }

  private Fingerprints() {}

  /** Returns the fingerprint of {@code value}. */
  public static long compute(@Nullable Object value) {
    return compute(value, 0);
  }

  private static long compute(@Nullable Object value, int depth) {
    if (value == null) {
      return 0;
    }
    TypeDescriptor descriptor = TypeDescriptor.of(value.getClass());
    if (descriptor.isScalar()) {
      return addType(descriptor.equalityClass(), descriptor.getHash(value));
    }
    if (descriptor.isOrdered()) {
      return addType(descriptor.equalityClass(), hashSequence(descriptor.listParts(value), depth));
    }
    return switch (value) {
      case Set<?> set -> addType(Set.class, hashUnordered(set, depth));
      case Map<?, ?> map -> addType(Map.class, hashUnordered(map.entrySet(), depth));
      case Traversable<?> setOrMap -> addType(Traversable.class, hashUnordered(setOrMap, depth));
      default ->
          addType(value.getClass(), depth < MAX_OBJECT_DEPTH ? hashObject(value, depth + 1) : 0);
    };
  }

  private static long addType(Class<?> type, long contentHash) {
    return KeyHashing.mix(KeyHashing.combine(TYPES.get(type).nameHash(), contentHash));
  }

  private static long hashObject(Object value, int depth) {
    TypeInfo type = TYPES.get(value.getClass());
    long hash = type.usesText() ? KeyHashing.hash(value.toString()) : 0;
    for (Field field : type.fields()) {
      hash = KeyHashing.combine(hash, Try.of(() -> compute(field.get(value), depth)).get());
    }
    return hash;
  }

  private static long hashSequence(Iterable<?> elements, int depth) {
    long hash = 0;
    for (Object element : elements) {
      hash = KeyHashing.combine(hash, compute(element, depth));
    }
    return hash;
  }

  private static long hashUnordered(Iterable<?> elements, int depth) {
    long hash = 0;
    for (Object element : elements) {
      hash += compute(element, depth);
    }
    return hash;
  }
}
