package io.lawful.laws.internal;

import io.lawful.algebra.support.ValueFormatter;
import io.vavr.control.Try;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The observable state of a value, to detect a later mutation.
 *
 * @param fieldHashes the state of each reachable object whose {@code hashCode} is its identity
 */
record Snapshot(int hash, String text, IdentityHashMap<Object, Integer> fieldHashes) {
  private static final ClassValue<Layout> LAYOUTS =
      new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
          return Layout.of(type);
        }
      };

  /**
   * Records a value's state.
   *
   * @throws IllegalStateException if a mutation of the value could not be observed
   */
  static Snapshot of(@Nullable Object value) {
    // Hashing first forces a lazy value, whose text would otherwise change when it is read.
    return new Snapshot(hashDeeply(value), ValueFormatter.format(value), hashFields(value));
  }

  /** Whether the value is unchanged. An object that only one snapshot reaches is a cache. */
  boolean matches(Snapshot later) {
    return hash == later.hash
        && text.equals(later.text)
        && fieldHashes.entrySet().stream()
            .allMatch(entry ->
                entry
                    .getValue()
                    .equals(later.fieldHashes.getOrDefault(entry.getKey(), entry.getValue())));
  }

  /** Says how the value changed between this snapshot and a later one. */
  String describeChange(Snapshot later) {
    return text.equals(later.text)
        ? "had a field of " + text + " changed"
        : "changed from " + text + " to " + later.text;
  }

  private static int hashDeeply(@Nullable Object value) {
    return Arrays.deepHashCode(new @Nullable Object[] {value});
  }

  private static IdentityHashMap<Object, Integer> hashFields(@Nullable Object root) {
    IdentityHashMap<Object, Integer> hashes = new IdentityHashMap<>();
    Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> pending = new ArrayDeque<>();
    if (root != null) {
      pending.add(root);
    }
    while (!pending.isEmpty()) {
      Object object = pending.remove();
      if (!visited.add(object)) {
        continue;
      }
      Layout layout = LAYOUTS.get(object.getClass());
      // A JDK object inside a value is usually a helper, such as a Random or a MessageDigest.
      if (layout.isOpaque() && (visited.size() == 1 || !isInJdk(object.getClass()))) {
        throw new IllegalStateException(
            "Cannot detect a mutation of "
                + object.getClass().getName()
                + ": implement hashCode, open its package, or give the checker a copy function");
      }
      List<@Nullable Object> children = getChildren(object, layout);
      if (object.getClass().isArray() && !(object instanceof Object[])) {
        hashes.put(object, hashDeeply(object));
      } else if (!layout.hasHashCode()) {
        hashes.put(
            object, Objects.hash(children, layout.hasClosedFields() ? object.toString() : ""));
      }
      for (Object child : children) {
        if (child != null) {
          pending.add(child);
        }
      }
    }
    return hashes;
  }

  private static List<@Nullable Object> getChildren(Object object, Layout layout) {
    List<@Nullable Object> children = new ArrayList<>();
    switch (object) {
      case Object[] array -> children.addAll(Arrays.asList(array));
      case Collection<?> collection -> children.addAll(collection);
      case Map<?, ?> map -> {
        children.addAll(map.keySet());
        children.addAll(map.values());
      }
      case Map.Entry<?, ?> entry -> {
        children.add(entry.getKey());
        children.add(entry.getValue());
      }
      case Optional<?> optional -> optional.ifPresent(children::add);
      case AtomicReference<?> reference -> children.add(reference.get());
      default -> {
        for (Field field : layout.fields()) {
          children.add(Try.<@Nullable Object>of(() -> field.get(object)).get());
        }
      }
    }
    return children;
  }

  /**
   * How to read the instances of a class.
   *
   * @param fields the readable fields, without the transient ones, which are taken to be caches
   * @param isOpaque whether it has mutable state that no field, hash code or text reveals
   */
  private record Layout(
      boolean hasHashCode, List<Field> fields, boolean hasClosedFields, boolean isOpaque) {
    static Layout of(Class<?> type) {
      boolean hasHashCode = overrides(type, "hashCode");
      List<Field> fields = new ArrayList<>();
      boolean hasClosedFields = false;
      boolean isOpaque = false;
      for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
        for (Field field : owner.getDeclaredFields()) {
          int modifiers = field.getModifiers();
          // The synthetic field of an inner class refers to its outer object, not to its state.
          if (Modifier.isStatic(modifiers)
              || Modifier.isTransient(modifiers)
              || field.isSynthetic()) {
            continue;
          }
          if (!isInJdk(owner) && field.trySetAccessible()) {
            fields.add(field);
          } else {
            hasClosedFields = true;
            isOpaque |=
                !hasHashCode && !Modifier.isFinal(modifiers) && !overrides(type, "toString");
          }
        }
      }
      return new Layout(hasHashCode, fields, hasClosedFields, isOpaque);
    }

    private static boolean overrides(Class<?> type, String methodName) {
      return Try.of(() -> type.getMethod(methodName)).get().getDeclaringClass() != Object.class;
    }
  }

  private static boolean isInJdk(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader.equals(ClassLoader.getPlatformClassLoader());
  }
}
