package io.lawful.joins.internal.data;

import io.vavr.control.Try;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Looks inside values that {@link KeyHashing#equal} considers equal. An entity whose {@code equals}
 * compares only an id is equal to its previous version, but a function can distinguish the two.
 */
public final class Representations {
  // Bounds the work on cyclic and very large object graphs.
  private static final int MAX_DEPTH = 32;
  private static final int MAX_OBJECT_COUNT = 1024;
  private static final Set<Class<?>> SCALAR_TYPES =
      Set.of(
          String.class,
          UUID.class,
          Long.class,
          Integer.class,
          Double.class,
          Boolean.class,
          Float.class,
          Short.class,
          Byte.class,
          Character.class);

  private static final ClassValue<Boolean> FLAT =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return isScalarType(type)
              || (RecordAccessors.hasGeneratedEquals(type)
                  && RecordAccessors.listComponentTypes(type).stream()
                      .allMatch(Representations::isScalarType));
        }
      };
  private static final ClassValue<List<Field>> INSTANCE_FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          List<Field> fields = new ArrayList<>();
          for (Class<?> owner = type;
              owner != null && !isLibraryType(owner);
              owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
              if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                fields.add(field);
              }
            }
          }
          return fields;
        }
      };

  private int remainingObjectCount = MAX_OBJECT_COUNT;

  private Representations() {}

  /**
   * Whether a type is a scalar or a plain record of scalars, so that its {@code equals} compares
   * everything.
   */
  static boolean isFlat(Class<?> type) {
    return FLAT.get(type);
  }

  private static boolean isScalarType(Class<?> type) {
    return type.isPrimitive() || Enum.class.isAssignableFrom(type) || SCALAR_TYPES.contains(type);
  }

  /** The {@code equals} of these libraries' values compares all of their observable state. */
  private static boolean isLibraryType(Class<?> type) {
    String name = type.getName();
    return name.startsWith("java.") || name.startsWith("io.vavr.");
  }

  /**
   * Whether a value has an array among its parts, so that its own {@code equals} is not {@link
   * KeyHashing#equal}.
   */
  public static boolean containsArray(@Nullable Object value) {
    if (value == null || isFlat(value.getClass())) {
      return false;
    }
    TypeDescriptor descriptor = TypeDescriptor.of(value.getClass());
    return value.getClass().isArray()
        || (descriptor.isOrdered()
            && io.vavr.collection.Iterator.ofAll(descriptor.listParts(value))
                .exists(Representations::containsArray));
  }

  /**
   * Whether two values are equal and no field distinguishes them. False if that cannot be
   * determined.
   */
  public static boolean areIdentical(@Nullable Object left, @Nullable Object right) {
    return KeyHashing.equal(left, right) && haveSameFields(left, right);
  }

  /** As {@link #areIdentical}, for values that are known to be equal. */
  @SuppressWarnings("ReferenceEquality") // A shortcut.
  static boolean haveSameFields(@Nullable Object left, @Nullable Object right) {
    return left == right
        || (left != null && isFlat(left.getClass()))
        || new Representations().compare(left, right, 0);
  }

  @SuppressWarnings("ReferenceEquality") // A shortcut.
  private boolean compare(@Nullable Object left, @Nullable Object right, int depth) {
    if (left == right || left == null || right == null) {
      return left == right;
    }
    Class<?> type = left.getClass();
    if (isFlat(type) || (type.isArray() && !(left instanceof Object[]))) {
      return java.util.Objects.deepEquals(left, right);
    }
    if (depth > MAX_DEPTH) {
      return false;
    }
    TypeDescriptor descriptor = TypeDescriptor.of(type);
    if (descriptor.isOrdered()) {
      return descriptor.equalityClass().isInstance(right)
          && compareAll(
              descriptor.listParts(left),
              TypeDescriptor.of(right.getClass()).listParts(right),
              depth);
    }
    if (left instanceof Map<?, ?> leftMap && right instanceof Map<?, ?> rightMap) {
      return compareAll(leftMap.entrySet(), rightMap.entrySet(), depth);
    }
    if (isLibraryType(type)) {
      return left.equals(right)
          && (!(left instanceof Iterable<?> leftParts)
              || left instanceof java.nio.file.Path
              || compareAll(leftParts, (Iterable<?>) right, depth));
    }
    return type == right.getClass()
        && remainingObjectCount-- > 0
        && compareFields(left, right, depth);
  }

  private boolean compareAll(Iterable<?> leftParts, Iterable<?> rightParts, int depth) {
    Iterator<?> left = leftParts.iterator();
    Iterator<?> right = rightParts.iterator();
    while (left.hasNext() && right.hasNext()) {
      if (!compare(left.next(), right.next(), depth + 1)) {
        return false;
      }
    }
    return !left.hasNext() && !right.hasNext();
  }

  private boolean compareFields(Object left, Object right, int depth) {
    for (Field field : INSTANCE_FIELDS.get(left.getClass())) {
      if (!field.trySetAccessible()
          || !compare(
              Try.of(() -> field.get(left)).get(),
              Try.of(() -> field.get(right)).get(),
              depth + 1)) {
        return false;
      }
    }
    return true;
  }
}
