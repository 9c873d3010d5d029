package io.lawful.laws.internal.proof;

import com.microsoft.z3.Model;
import io.lawful.laws.Generators;
import io.lawful.laws.internal.proof.Value.*;
import io.vavr.Tuple;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The type of a law's variables, or of one part of them. Its values are never null, and a record's
 * are those that its constructor makes.
 *
 * @param place the path to this part, such as {@code .1.0}
 * @param found the classes of the places that are declared only as {@code Object}
 */
record Sort(Class<?> type, String place, Map<String, Class<?>> found) {
  private static final int DEEPEST = 8;

  static Sort of(Map<String, Class<?>> found) {
    return new Sort(found.getOrDefault("", Object.class), "", found);
  }

  /**
   * Any value, in terms of unknowns that are named after a variable. It throws for unknowns that
   * make none.
   */
  Value unknown(Machine machine, String variable) {
    Value value = createValue(machine, variable);
    return found.containsKey(place) ? new Assumed(type, value) : value;
  }

  private Value createValue(Machine machine, String variable) {
    Logic logic = machine.heap.logic();
    if (isProduct()) {
      List<Value> arguments = new ArrayList<>(List.of(machine.heap.allocate(type)));
      parts().forEach(part -> arguments.add(part.unknown(machine, variable)));
      machine.invoke(
          Opcodes.INVOKESPECIAL,
          type,
          Type.getInternalName(type),
          "<init>" + Type.getConstructorDescriptor(constructor()),
          arguments);
      return arguments.get(0);
    }
    if (type == Object.class) {
      return new Untyped(place);
    }
    Bits number = number(logic, variable);
    if (type.isEnum()) {
      if (!machine
          .heap
          .route()
          .decide(
              logic
                  .z3()
                  .mkBVULT(number.bits(), logic.ofInt(Heap.constantsOf(type).length).bits()))) {
        throw new Stop.Thrown(IllegalArgumentException.class);
      }
      return new Member(type, number);
    }
    return type.isPrimitive() ? number : new Box(type, number);
  }

  /** Whether {@link #unknown} covers a value: it has this sort's classes, and holds no null. */
  boolean contains(Heap heap, Value candidate) {
    Value value = heap.unwrap(candidate);
    if (value == Plain.NULL) {
      return false;
    }
    if (type == Object.class || type.isPrimitive()) {
      return true;
    }
    if (value instanceof Untyped
        || (value instanceof Member member ? member.type() : heap.typeOf(value)) != type) {
      return false;
    }
    List<Sort> parts = isProduct() ? parts() : List.of();
    return IntStream.range(0, parts.size())
        .allMatch(i -> parts.get(i).contains(heap, heap.get(value, getField(i))));
  }

  private Field getField(int index) {
    RecordComponent[] components = type.getRecordComponents();
    return Heap.field(type, components == null ? "_" + (index + 1) : components[index].getName());
  }

  /**
   * Rejects a component that is declared as {@code Object}. Unlike a type parameter, it may have
   * another class in each value, so no cast tells its class.
   */
  void requireTypedComponents() {
    List<Sort> parts = isProduct() ? parts() : List.of();
    for (int i = 0; i < parts.size(); i++) {
      if (getField(i).getGenericType() == Object.class) {
        throw new Stop.Unsupported(
            "the component "
                + type.getName()
                + "."
                + getField(i).getName()
                + ", which may have any class");
      }
      parts.get(i).requireTypedComponents();
    }
  }

  /** The type's name, with the classes that were inferred for its generic components. */
  String describe() {
    List<String> arguments =
        (isProduct() ? parts() : List.<Sort>of())
            .stream().filter(part -> found.containsKey(part.place)).map(Sort::describe).toList();
    return type.getSimpleName()
        + (arguments.isEmpty() ? "" : " of " + String.join(" and ", arguments));
  }

  private Bits number(Logic logic, String variable) {
    if (boxed() == Boolean.class) {
      return logic.ofTruth(logic.z3().mkBoolConst(variable + place));
    }
    if (boxed() != Integer.class && boxed() != Long.class && !type.isEnum()) {
      throw new Stop.Unsupported("values of " + type.getTypeName());
    }
    return logic.unknown(variable + place, boxed() == Long.class);
  }

  /** The numbers that a variable is made of. */
  Stream<Bits> numbers(Logic logic, String variable) {
    return isProduct()
        ? parts().stream().flatMap(part -> part.numbers(logic, variable))
        : Stream.of(number(logic, variable));
  }

  /** The real value that a variable has in a model. */
  Object valueIn(Model model, Logic logic, String variable) {
    if (isProduct()) {
      return construct(parts().stream().map(part -> part.valueIn(model, logic, variable)).toList());
    }
    long number = Logic.valueIn(model, number(logic, variable));
    if (type.isEnum()) {
      return Heap.constantsOf(type)[(int) number];
    }
    if (boxed() == Boolean.class) {
      return number != 0;
    }
    return boxed() == Long.class ? (Object) number : (Object) (int) number;
  }

  /** Values to sample, if they are of a kind that the kit can generate. */
  Option<Arbitrary<Object>> samples() {
    if (isProduct()) {
      return Option.sequence(parts().stream().map(Sort::samples).toList())
          .map(parts ->
              Combinators.combine(parts.toJavaList())
                  .as(this::construct)
                  .ignoreException(RuntimeException.class));
    }
    Map<Class<?>, Arbitrary<?>> plain =
        Map.of(
            Integer.class,
            Generators.ints(),
            Long.class,
            Generators.longs(),
            Boolean.class,
            Arbitraries.of(false, true),
            Short.class,
            Arbitraries.shorts(),
            Byte.class,
            Arbitraries.bytes(),
            Character.class,
            Arbitraries.chars(),
            Double.class,
            Generators.doubles(),
            BigInteger.class,
            Generators.longs().map(BigInteger::valueOf),
            BigDecimal.class,
            Generators.decimals(),
            String.class,
            Generators.strings());
    return type.isEnum()
        ? Option.some(Arbitraries.of(Heap.constantsOf(type)))
        : Option.<Arbitrary<?>>of(plain.get(boxed())).map(Arbitrary::asGeneric);
  }

  private Class<?> boxed() {
    return MethodType.methodType(type).wrap().returnType();
  }

  private boolean isProduct() {
    return type.isRecord()
        || (Tuple.class.isAssignableFrom(type)
            && !type.isInterface()
            && type != io.vavr.Tuple0.class);
  }

  private List<Sort> parts() {
    Class<?>[] declared = constructor().getParameterTypes();
    return IntStream.range(0, declared.length)
        .mapToObj(i -> {
          String inner = place + "." + i;
          boolean tooDeep = (declared[i] == type) || inner.split("\\.", -1).length > DEEPEST;
          return new Sort(
              tooDeep ? Record.class : found.getOrDefault(inner, declared[i]), inner, found);
        })
        .toList();
  }

  private Constructor<?> constructor() {
    RecordComponent[] components = type.getRecordComponents();
    return components == null
        ? type.getDeclaredConstructors()[0]
        : Try.of(() ->
                type.getDeclaredConstructor(
                    Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new)))
            .get();
  }

  private Object construct(List<Object> parts) {
    Constructor<?> canonical = constructor();
    canonical.setAccessible(true);
    try {
      return canonical.newInstance(parts.toArray());
    } catch (ReflectiveOperationException refused) {
      throw new IllegalArgumentException(
          "Cannot make a " + type.getName() + " of " + parts, refused);
    }
  }
}
