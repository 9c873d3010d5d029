package io.lawful.joins.internal.data;

import io.vavr.control.Try;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.constant.ClassDesc;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.lang.runtime.ObjectMethods;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Reads and makes records through one composed method handle a class, which the JIT compiles as a
 * whole.
 */
final class RecordAccessors {
  private static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();

  private static final ClassDesc OBJECT_METHODS = ClassDesc.of(ObjectMethods.class.getName());

  private RecordAccessors() {}

  /** Whether this is a record with open fields whose {@code equals} compares exactly those. */
  static boolean isTransparent(Class<?> type) {
    return hasGeneratedEquals(type) && listFields(type).stream().allMatch(Field::trySetAccessible);
  }

  /**
   * Whether this is a record whose {@code equals} the compiler wrote. Only its bytecode shows that.
   */
  static boolean hasGeneratedEquals(Class<?> type) {
    return type.isRecord()
        && Bytecode.readInstructions(
                type.getClassLoader(), type.getName(), "equals", "(Ljava/lang/Object;)Z")
            .stream()
            .anyMatch(instruction ->
                instruction instanceof InvokeDynamicInstruction call
                    && call.bootstrapMethod().owner().equals(OBJECT_METHODS));
  }

  /** Whether a record is an int, a long or two ints, and can be constructed again from those. */
  static boolean fitsInALong(Class<?> type) {
    return List.of(List.of(int.class), List.of(long.class), List.of(int.class, int.class))
            .contains(listComponentTypes(type))
        && isTransparent(type)
        && hasTrivialConstructor(type);
  }

  /** Whether a record's canonical constructor only stores each parameter in its field. */
  static boolean hasTrivialConstructor(Class<?> type) {
    String descriptor =
        MethodType.methodType(void.class, listComponentTypes(type)).descriptorString();
    List<String> actual =
        Bytecode.readInstructions(type.getClassLoader(), type.getName(), "<init>", descriptor)
            .stream()
            .map(instruction ->
                switch (instruction) {
                  case LoadInstruction load -> "load " + load.slot();
                  case FieldInstruction field -> field.opcode() + " " + field.name().stringValue();
                  default -> instruction.opcode().name();
                })
            .toList();
    List<String> expected = new ArrayList<>(List.of("load 0", "INVOKESPECIAL"));
    int slot = 1;
    for (Field field : listFields(type)) {
      expected.addAll(List.of("load 0", "load " + slot, "PUTFIELD " + field.getName()));
      slot += TypeKind.from(field.getType()).slotSize();
    }
    expected.add("RETURN");
    return actual.equals(expected);
  }

  static ToLongFunction<Object> createHasher(Class<?> type) {
    MethodHandle code =
        MethodHandles.dropArguments(MethodHandles.constant(long.class, 0L), 0, Object.class);
    for (Field field : listFields(type)) {
      MethodHandle part =
          field.getType() == int.class || field.getType() == long.class
              ? createGetter(field, long.class)
              : MethodHandles.filterReturnValue(
                  createGetter(field, Object.class),
                  findMethod(KeyHashing.class, "hash", long.class, Object.class));
      code =
          combineHandles(
              findMethod(KeyHashing.class, "combine", long.class, long.class, long.class),
              code,
              part);
    }
    MethodHandle hasher = code;
    return record -> toLong(hasher, record);
  }

  static Function<Object, Iterable<?>> createSplitter(Class<?> type) {
    List<MethodHandle> getters =
        listFields(type).stream().map(field -> createGetter(field, Object.class)).toList();
    return record ->
        io.vavr.collection.Iterator.ofAll(getters)
            .map(getter -> Try.of(() -> getter.invoke(record)).get());
  }

  /** From a record that {@link #fitsInALong} to that long. */
  static MethodHandle createPacker(Class<?> type) {
    List<Field> fields = listFields(type);
    return fields.size() == 1
        ? createGetter(fields.get(0), long.class)
        : combineHandles(
            findMethod(LongCodec.class, "pair", long.class, int.class, int.class),
            createGetter(fields.get(0), int.class),
            createGetter(fields.get(1), int.class));
  }

  /** The inverse of {@link #createPacker}. */
  static MethodHandle createUnpacker(Class<?> type) {
    MethodHandle constructor =
        Try.of(
                () -> {
                  java.lang.reflect.Constructor<?> canonical =
                      type.getDeclaredConstructor(
                          listComponentTypes(type).toArray(new Class<?>[0]));
                  canonical.setAccessible(true);
                  return LOOKUP.unreflectConstructor(canonical);
                })
            .get();
    if (constructor.type().parameterCount() == 2) {
      constructor =
          combineHandles(
              constructor,
              findMethod(LongCodec.class, "first", int.class, long.class),
              findMethod(LongCodec.class, "second", int.class, long.class));
    }
    return MethodHandles.explicitCastArguments(
            constructor, MethodType.methodType(Object.class, long.class))
        .asType(MethodType.genericMethodType(1));
  }

  static long toLong(MethodHandle handle, Object record) {
    try {
      return (long) handle.invokeExact(record);
    } catch (Throwable thrown) {
      return Try.<Long>failure(thrown).get();
    }
  }

  @SuppressWarnings("nullness:return") // A constructor never returns null.
  static Object fromLong(MethodHandle handle, long code) {
    try {
      // Boxed, because the Nullness Checker crashes on a primitive argument here.
      return handle.invokeExact((Object) code);
    } catch (Throwable thrown) {
      return Try.failure(thrown).get();
    }
  }

  /** {@code x -> join(first(x), second(x))}. */
  private static MethodHandle combineHandles(
      MethodHandle join, MethodHandle first, MethodHandle second) {
    return MethodHandles.permuteArguments(
        MethodHandles.filterArguments(join, 0, first, second),
        first.type().changeReturnType(join.type().returnType()),
        0,
        0);
  }

  private static MethodHandle createGetter(Field field, Class<?> as) {
    field.setAccessible(true);
    return Try.of(() -> LOOKUP.unreflectGetter(field))
        .get()
        .asType(MethodType.methodType(as, Object.class));
  }

  private static MethodHandle findMethod(
      Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
    return Try.of(() -> LOOKUP.findStatic(owner, name, MethodType.methodType(result, parameters)))
        .get();
  }

  static List<Class<?>> listComponentTypes(Class<?> type) {
    return listFields(type).stream().<Class<?>>map(Field::getType).toList();
  }

  private static List<Field> listFields(Class<?> type) {
    RecordComponent[] components = type.getRecordComponents();
    return components == null
        ? List.of()
        : Stream.of(components)
            .map(component -> Try.of(() -> type.getDeclaredField(component.getName())).get())
            .toList();
  }
}
