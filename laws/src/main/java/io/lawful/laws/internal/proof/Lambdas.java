package io.lawful.laws.internal.proof;

import static org.objectweb.asm.Opcodes.*;

import io.lawful.laws.internal.proof.Value.*;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.invoke.SerializedLambda;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;

/** Calls lambdas and method references, with the casts and boxing that the JVM puts round them. */
record Lambdas(Machine machine) {
  /** The receiver as a closure, if it is a lambda and this is the method that it implements. */
  static Option<Closure> implementing(Heap heap, Value receiver, String signature) {
    if (receiver instanceof Closure closure) {
      return Option.when(closure.method().equals(signature), closure);
    }
    Class<?> type = heap.typeOf(receiver);
    if (!(receiver instanceof Known known)
        || !(type.isHidden() && type.isSynthetic())
        || Stream.of(type.getDeclaredMethods())
            .noneMatch(
                method -> signature.equals(method.getName() + Type.getMethodDescriptor(method)))) {
      return Option.none();
    }
    SerializedLambda lambda = describe(known.object());
    Handle target =
        new Handle(
            lambda.getImplMethodKind(),
            lambda.getImplClass(),
            lambda.getImplMethodName(),
            lambda.getImplMethodSignature(),
            false);
    List<Type> types = parameters(target);
    List<Value> captured =
        IntStream.range(0, lambda.getCapturedArgCount())
            .mapToObj(i ->
                isPrimitive(types.get(i))
                    ? heap.primitive(lambda.getCapturedArg(i))
                    : heap.of(lambda.getCapturedArg(i)))
            .toList();
    return Option.some(
        new Closure(
            type,
            signature,
            List.of(Type.getArgumentTypes(lambda.getInstantiatedMethodType())),
            Code.load(type, lambda.getCapturingClass()),
            target,
            captured));
  }

  /**
   * Serialization is the one way to ask a lambda what it calls. Its captured values need not be
   * written.
   */
  private static SerializedLambda describe(Object lambda) {
    if (!(lambda instanceof Serializable)) {
      throw new Stop.Unsupported(
          "a lambda that is not Serializable, made in "
              + lambda.getClass().getNestHost().getName());
    }
    try (Interceptor out = new Interceptor()) {
      return out.describe(lambda);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static final class Interceptor extends ObjectOutputStream {
    private final List<Object> seen = new ArrayList<>();

    Interceptor() throws IOException {
      super(OutputStream.nullOutputStream());
    }

    SerializedLambda describe(Object lambda) throws IOException {
      enableReplaceObject(true);
      writeObject(lambda);
      return (SerializedLambda) seen.get(0);
    }

    @Override
    protected Object replaceObject(Object description) {
      seen.add(description);
      return "";
    }
  }

  Value call(Closure closure, Code implemented, List<Value> given) {
    Handle target = closure.target();
    Class<?> site = closure.site();
    List<Type> wanted = parameters(target);
    List<Value> arguments = new ArrayList<>(closure.captured());
    for (int i = 0; i < given.size(); i++) {
      Type declared = closure.parameters().get(i);
      arguments.add(
          convert(
              convert(given.get(i), declared, declared, site),
              declared,
              wanted.get(arguments.size()),
              site));
    }
    int opcode =
        switch (target.getTag()) {
          case H_INVOKESTATIC -> INVOKESTATIC;
          case H_INVOKESPECIAL, H_NEWINVOKESPECIAL -> INVOKESPECIAL;
          default -> INVOKEVIRTUAL;
        };
    boolean constructs = target.getTag() == H_NEWINVOKESPECIAL;
    if (constructs) {
      arguments.add(0, machine.heap.allocate(Code.load(site, target.getOwner())));
    }
    Value result =
        machine.invoke(
            opcode, site, target.getOwner(), target.getName() + target.getDesc(), arguments);
    return constructs
        ? arguments.get(0)
        : convert(
            result,
            Type.getReturnType(target.getDesc()),
            Type.getReturnType(implemented.method().desc),
            site);
  }

  /** The types of what is passed to a method, its receiver first. */
  private static List<Type> parameters(Handle target) {
    List<Type> types = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
    if (target.getTag() != H_INVOKESTATIC && target.getTag() != H_NEWINVOKESPECIAL) {
      types.add(0, Type.getObjectType(target.getOwner()));
    }
    return types;
  }

  private Value convert(Value value, Type from, Type to, Class<?> site) {
    if (to.getSort() == Type.VOID) {
      return Plain.NOTHING;
    }
    if (to.getSort() == Type.DOUBLE || to.getSort() == Type.FLOAT) {
      throw new Stop.Unsupported("floating point");
    }
    if (isPrimitive(to)) {
      Bits bits = value instanceof Bits plain ? plain : machine.heap.unbox(value);
      return to.getSort() == Type.LONG && !bits.isLong()
          ? machine.arithmetic.unary(I2L, bits)
          : bits;
    }
    return machine.heap.cast(
        value instanceof Bits bits ? box(bits, from) : value,
        Code.load(site, to.getInternalName()));
  }

  private static Box box(Bits bits, Type type) {
    return switch (type.getSort()) {
      case Type.INT -> new Box(Integer.class, bits);
      case Type.LONG -> new Box(Long.class, bits);
      case Type.BOOLEAN -> new Box(Boolean.class, bits);
      default -> throw new Stop.Unsupported("a boxed " + type.getClassName());
    };
  }

  private static boolean isPrimitive(Type type) {
    return type.getSort() < Type.ARRAY;
  }
}
