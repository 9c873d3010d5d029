package io.lawful.laws.internal.proof;

import io.lawful.algebra.support.Structures;
import io.lawful.laws.internal.proof.Value.*;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Objects on one route. Only what cannot change is read, so a proof holds whenever the code runs.
 */
record Heap(Route route, Logic logic) {
  /** A real object, or null. */
  @SuppressWarnings("EnumOrdinal") // The prover knows a constant by its ordinal.
  Value of(@Nullable Object object) {
    if (object instanceof Integer || object instanceof Long || object instanceof Boolean) {
      return new Box(object.getClass(), primitive(object));
    }
    if (object instanceof Enum<?> constant) {
      return new Member(constant.getDeclaringClass(), logic.ofInt(constant.ordinal()));
    }
    return object == null ? Plain.NULL : new Known(object);
  }

  /** A new object, before its constructor runs. */
  Instance allocate(Class<?> type) {
    Code.initialize(type);
    return new Instance(type, new LinkedHashMap<>());
  }

  Bits primitive(@Nullable Object boxed) {
    if (boxed instanceof Boolean truth) {
      return logic.ofInt(truth ? 1 : 0);
    }
    if (boxed instanceof Character letter) {
      return logic.ofInt(letter);
    }
    if (!(boxed instanceof Number number) || boxed instanceof Double || boxed instanceof Float) {
      throw new Stop.Unsupported("floating point");
    }
    return boxed instanceof Long
        ? logic.ofLong(number.longValue())
        : logic.ofInt(number.intValue());
  }

  /** An object's own class. Null has none, and throws. */
  Class<?> typeOf(Value value) {
    if (value == Plain.NULL) {
      throw new Stop.Thrown(NullPointerException.class);
    }
    if (value instanceof Member member) {
      return Modifier.isFinal(member.type().getModifiers())
          ? member.type()
          : constant(member).getClass();
    }
    if (value instanceof Box box) {
      return box.type();
    }
    if (value instanceof Instance instance) {
      return instance.type();
    }
    if (value instanceof Known known) {
      return known.object().getClass();
    }
    if (value instanceof Closure closure) {
      return closure.type();
    }
    if (value instanceof Lookup lookup) {
      return lookup.array().getClass();
    }
    if (value == Plain.TEXT) {
      return String.class;
    }
    if (value instanceof Assumed assumed) {
      throw new Stop.Unsupported(
          "values that may have another class than " + assumed.type().getName());
    }
    throw new Stop.Unsupported("values whose class the code does not tell");
  }

  /**
   * The value on this route, for a use that does not depend on an assumed class being the only one.
   */
  Value unwrap(Value value) {
    Value decided = route.decide(value);
    return decided instanceof Assumed assumed ? unwrap(assumed.content()) : decided;
  }

  private Object constant(Member member) {
    Object[] constants = constantsOf(member.type());
    return constants[route.decide(member.ordinal(), constants.length)];
  }

  static Object[] constantsOf(Class<?> type) {
    return Option.<Object[]>of(type.getEnumConstants()).get();
  }

  boolean isInstance(Value value, Class<?> type) {
    if (value instanceof Closure closure && !type.isAssignableFrom(closure.type())) {
      throw new Stop.Unsupported("a test of a lambda's class");
    }
    return value != Plain.NULL && (type == Object.class || type.isAssignableFrom(typeOf(value)));
  }

  Value cast(Value value, Class<?> type) {
    if (value instanceof Untyped input && type != Object.class) {
      throw new Stop.Typed(input.place(), type);
    }
    if (value instanceof Assumed assumed && type.isAssignableFrom(assumed.type())) {
      if (type == assumed.type() || type == Enum.class) {
        return unwrap(assumed);
      }
      // Generic code is erased to these bounds; any other supertype is the values' declared type.
      if (type == Object.class || type == Comparable.class) {
        return assumed;
      }
      throw new Stop.Unsupported("values of " + type.getName());
    }
    if (value != Plain.NULL && !isInstance(value, type)) {
      throw new Stop.Thrown(ClassCastException.class);
    }
    return value;
  }

  Bits unbox(Value boxed) {
    Value value = unwrap(boxed);
    Class<?> type = typeOf(value);
    if (value instanceof Box box) {
      return box.content();
    }
    throw new Stop.Unsupported("values of " + type.getName());
  }

  /**
   * Java's {@code ==}. Equal boxes or records may or may not be one object, so a proof must cover
   * both.
   */
  boolean isSame(Value first, Value second) {
    Value left = unwrap(first);
    Value right = unwrap(second);
    boolean settled =
        left == Plain.NULL
            || left instanceof Member
            || (left instanceof Known && right instanceof Known);
    return mayBeSame(left, right) && (settled || route.decide(route.unknown()));
  }

  @SuppressWarnings("ReferenceEquality") // That is what is asked.
  private boolean mayBeSame(Value left, Value right) {
    if (left == Plain.NULL || right == Plain.NULL) {
      return left == right;
    }
    if (left instanceof Bits a && right instanceof Bits b) {
      return route.decide(logic.equal(a, b));
    }
    if (left instanceof Member a && right instanceof Member b) {
      return a.type() == b.type() && mayBeSame(a.ordinal(), b.ordinal());
    }
    if (left instanceof Known a && right instanceof Known b) {
      return a.object() == b.object();
    }
    if (left instanceof Closure || right instanceof Closure) {
      return true;
    }
    if (typeOf(left) != typeOf(right)) {
      return false;
    }
    if (left instanceof Box) {
      return mayBeSame(unbox(left), unbox(right));
    }
    Set<Field> fields =
        left instanceof Instance a
            ? a.fields().keySet()
            : right instanceof Instance b ? b.fields().keySet() : Set.of();
    return fields.stream()
        .allMatch(field -> mayBeSame(unwrap(get(left, field)), unwrap(get(right, field))));
  }

  /** The field that a class declares or inherits. */
  static Field field(Class<?> owner, String name) {
    return Code.supertypes(owner)
        .flatMap(type -> List.of(type.getDeclaredFields()))
        .find(field -> field.getName().equals(name))
        .getOrElseThrow(() -> new Stop.Unsupported("the field " + owner.getName() + "." + name));
  }

  Value get(Value object, Field field) {
    if (object instanceof Box box) {
      return box.content();
    }
    if (object instanceof Member member) {
      return switch (name(field)) {
        case "java.lang.Enum.ordinal" -> member.ordinal();
        case "java.lang.Enum.name" -> Plain.TEXT;
        default -> read(constant(member), field);
      };
    }
    if (object instanceof Known known) {
      return read(known.object(), field);
    }
    Class<?> type = typeOf(object);
    return route.decide(
        Option.of(object instanceof Instance instance ? instance.fields().get(field) : null)
            .getOrElseThrow(() ->
                new Stop.Unsupported("the field " + field.getName() + " of " + type.getName())));
  }

  Value getStatic(Field field) {
    Class<?> owner = field.getDeclaringClass();
    Code.initialize(owner);
    if (!field.getName().equals("$assertionsDisabled")) {
      return read(owner, field);
    }
    boolean disabled =
        field.trySetAccessible()
            ? route.decide(logic.is((Bits) read(owner, field), 1))
            : !owner.getNestHost().desiredAssertionStatus();
    // Tests usually run with assertions and production without, so a proof must cover both.
    return primitive(disabled != route.decide(logic.togglesAssertions(owner)));
  }

  private Value read(Object holder, Field field) {
    // The parts of Lawful's own structures are set only before those are built.
    if (!Structures.isFactoryClass(field.getDeclaringClass())) {
      requireFinal(field);
    }
    if (!field.trySetAccessible()) {
      throw new Stop.Unsupported("the closed field " + name(field));
    }
    Object value = Try.of(() -> Option.of(field.get(holder))).get().getOrNull();
    if (value != null
        && field.isSynthetic()
        && field.getName().matches("\\$VALUES|\\$SwitchMap\\$.*")) {
      return new Lookup(value);
    }
    return field.getType().isPrimitive() ? primitive(value) : of(value);
  }

  void put(Value object, Field field, Value value) {
    requireFinal(field);
    ((Instance) object).fields().put(field, value);
  }

  private static void requireFinal(Field field) {
    if (!Modifier.isFinal(field.getModifiers())) {
      throw new Stop.Unsupported("the field " + name(field) + ", which is not final");
    }
  }

  private static String name(Field field) {
    return field.getDeclaringClass().getName() + "." + field.getName();
  }

  int length(Value array) {
    if (array instanceof Lookup lookup) {
      return Array.getLength(lookup.array());
    }
    throw new Stop.Unsupported("an array");
  }

  Value element(Value array, Bits index) {
    int length = length(array);
    if (route.decide(logic.less(index, logic.ofInt(0)))
        || !route.decide(logic.less(index, logic.ofInt(length)))) {
      throw new Stop.Thrown(ArrayIndexOutOfBoundsException.class);
    }
    Object elements = ((Lookup) array).array();
    Object element = Array.get(elements, route.decide(index, length));
    return elements instanceof int[] ? primitive(element) : of(element);
  }
}
