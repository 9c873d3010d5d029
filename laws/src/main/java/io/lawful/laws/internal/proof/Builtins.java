package io.lawful.laws.internal.proof;

import io.lawful.laws.internal.proof.Value.*;
import io.vavr.control.Option;
import java.lang.reflect.Field;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** The few parts of the JDK that are not read from their bytecode. */
record Builtins(Machine machine) {
  /** A call's result, if it is known without running it. */
  Option<Value> call(Code code, List<Value> arguments) {
    Class<?> owner = code.owner();
    Logic logic = machine.heap.logic();
    if (Throwable.class.isAssignableFrom(owner)
        && owner.getName().startsWith("java.")
        && code.method().name.equals("<init>")) {
      // Some constructors make their message from an object.
      if (code.method().desc.contains("Ljava/lang/Object;")) {
        write(arguments.get(1));
      }
      return Option.some(Plain.NOTHING);
    }
    return Option.of(
        switch (owner.getName() + "." + code.signature()) {
          case "java.lang.Integer.valueOf(I)Ljava/lang/Integer;",
              "java.lang.Long.valueOf(J)Ljava/lang/Long;",
              "java.lang.Boolean.valueOf(Z)Ljava/lang/Boolean;" ->
              new Box(owner, (Bits) arguments.get(0));
          // As one formula, these do not double the routes.
          case "java.lang.Math.min(II)I", "java.lang.Math.min(JJ)J" -> pick(logic, arguments, 0);
          case "java.lang.Math.max(II)I", "java.lang.Math.max(JJ)J" -> pick(logic, arguments, 1);
          case "java.lang.Object.getClass()Ljava/lang/Class;" ->
              arguments.get(0) instanceof Closure
                  ? null
                  : new Known(machine.heap.typeOf(arguments.get(0)));
          case "java.lang.Enum.getDeclaringClass()Ljava/lang/Class;" ->
              new Known(((Member) arguments.get(0)).type());
          case "java.lang.StringBuilder.<init>()V" -> Plain.NOTHING;
          case "java.lang.StringBuilder.append(I)Ljava/lang/StringBuilder;",
              "java.lang.StringBuilder.append(J)Ljava/lang/StringBuilder;",
              "java.lang.StringBuilder.append(Z)Ljava/lang/StringBuilder;",
              "java.lang.StringBuilder.append(C)Ljava/lang/StringBuilder;",
              "java.lang.StringBuilder.append(Ljava/lang/String;)Ljava/lang/StringBuilder;" ->
              arguments.get(0) instanceof Instance ? arguments.get(0) : null;
          case "java.lang.StringBuilder.toString()Ljava/lang/String;",
              "java.lang.Integer.toString()Ljava/lang/String;",
              "java.lang.Long.toString()Ljava/lang/String;" ->
              Plain.TEXT;
          default -> null;
        });
  }

  private static Bits pick(Logic logic, List<Value> two, int ifLess) {
    return logic.choose(
        logic.less((Bits) two.get(0), (Bits) two.get(1)),
        (Bits) two.get(ifLess),
        (Bits) two.get(1 - ifLess));
  }

  /** What javac compiles to a call site that is linked at run time. */
  Value dynamic(Class<?> site, InvokeDynamicInsnNode call, List<Value> arguments) {
    String maker = call.bsm.getOwner();
    if (maker.equals("java/lang/invoke/LambdaMetafactory")) {
      return new Closure(
          Code.load(site, Type.getReturnType(call.desc).getInternalName()),
          call.name + ((Type) call.bsmArgs[0]).getDescriptor(),
          List.of(((Type) call.bsmArgs[2]).getArgumentTypes()),
          site,
          (Handle) call.bsmArgs[1],
          arguments);
    }
    if (maker.equals("java/lang/invoke/StringConcatFactory")) {
      arguments.forEach(this::write);
      return Plain.TEXT;
    }
    if (maker.equals("java/lang/runtime/ObjectMethods") && !call.name.equals("hashCode")) {
      List<Field> fields =
          Stream.of(call.bsmArgs)
              .skip(2)
              .map(getter -> Heap.field(site, ((Handle) getter).getName()))
              .toList();
      if (call.name.equals("equals")) {
        return machine.heap.primitive(
            machine.heap.isInstance(arguments.get(1), site)
                && fields.stream()
                    .allMatch(field ->
                        isEqual(
                            machine.heap.get(arguments.get(0), field),
                            machine.heap.get(arguments.get(1), field))));
      }
      fields.forEach(field -> write(machine.heap.get(arguments.get(0), field)));
      return Plain.TEXT;
    }
    throw new Stop.Unsupported(call.name + ", which is linked at run time, in " + site.getName());
  }

  private boolean isEqual(Value left, Value right) {
    Logic logic = machine.heap.logic();
    return machine
        .heap
        .route()
        .decide(
            left instanceof Bits a && right instanceof Bits b
                ? logic.equal(a, b)
                : logic.is((Bits) machine.compare("equals", left, right), 1));
  }

  /** The text is not followed, but making it may throw. */
  private void write(Value value) {
    if (!(value instanceof Bits) && value != Plain.NULL) {
      machine.invoke(
          Opcodes.INVOKEVIRTUAL,
          Object.class,
          "java/lang/Object",
          "toString()Ljava/lang/String;",
          List.of(value));
    }
  }
}
