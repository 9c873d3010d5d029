package io.lawful.laws.internal.proof;

import static org.objectweb.asm.Opcodes.*;

import io.lawful.laws.internal.proof.Value.*;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;

/** Follows calls, jumps and exceptions along one route. */
final class Machine {
  private static final int DEEPEST = 100;
  private static final int MOST_CALLS = 10_000;

  final Heap heap;
  final Arithmetic arithmetic;
  private final Route route;
  private int depth;
  private int calls;

  Machine(Route route) {
    this.route = route;
    heap = new Heap(route, route.logic);
    arithmetic = new Arithmetic(route, route.logic);
  }

  /** Applies a {@link Function} or a {@link BiFunction}. */
  Value apply(Object function, Value... arguments) {
    List<Value> all = new ArrayList<>(List.of(arguments));
    all.add(0, heap.of(function));
    String signature =
        "apply(" + "Ljava/lang/Object;".repeat(arguments.length) + ")Ljava/lang/Object;";
    String owner =
        arguments.length == 1 ? "java/util/function/Function" : "java/util/function/BiFunction";
    return invoke(INVOKEINTERFACE, Object.class, owner, signature, all);
  }

  /** {@link Objects#equals} or {@link Objects#deepEquals}, by its name. */
  Value compare(String method, Value left, Value right) {
    return invoke(
        INVOKESTATIC,
        Object.class,
        "java/util/Objects",
        method + "(Ljava/lang/Object;Ljava/lang/Object;)Z",
        List.of(left, right));
  }

  /** A call from code in a class. The receiver, if there is one, is the first argument. */
  Value invoke(int opcode, Class<?> site, String owner, String signature, List<Value> given) {
    List<Value> arguments = new ArrayList<>(given.stream().map(route::decide).toList());
    if (opcode != INVOKESTATIC) {
      // Generic code may compare and print values; no other call may dispatch on an assumed class.
      switch (signature) {
        case "equals(Ljava/lang/Object;)Z" -> arguments.replaceAll(heap::unwrap);
        case "compareTo(Ljava/lang/Object;)I", "toString()Ljava/lang/String;" ->
            arguments.set(0, heap.unwrap(arguments.get(0)));
        default -> {}
      }
    }
    if (owner.startsWith("[")) {
      // Nothing writes to an array, so it can stand for its clone.
      if (signature.startsWith("clone(") && arguments.get(0) instanceof Lookup) {
        return arguments.get(0);
      }
      throw new Stop.Unsupported("an array");
    }
    Class<?> named = Code.load(site, owner);
    boolean viaSuper =
        opcode == INVOKESPECIAL
            && named != site
            && !named.isInterface()
            && !signature.startsWith("<init>");
    Code code =
        Code.resolve(viaSuper ? Option.<Class<?>>of(site.getSuperclass()).get() : named, signature);
    if (opcode == INVOKEVIRTUAL || opcode == INVOKEINTERFACE) {
      Option<Closure> lambda = Lambdas.implementing(heap, arguments.get(0), signature);
      if (lambda.isDefined()) {
        return new Lambdas(this).call(lambda.get(), code, arguments.subList(1, arguments.size()));
      }
      code = code.overriddenIn(heap.typeOf(arguments.get(0)));
    }
    if (opcode == INVOKESTATIC) {
      Code.initialize(code.owner());
    }
    Option<Value> builtIn = new Builtins(this).call(code, arguments);
    if (builtIn.isDefined()) {
      return builtIn.get();
    }
    if (code.is(ACC_NATIVE | ACC_ABSTRACT)) {
      throw new Stop.Unsupported("a call to " + code + ", which has no bytecode");
    }
    if (depth == DEEPEST || ++calls > MOST_CALLS) {
      throw new Stop.Unsupported("recursion, in " + code);
    }
    depth++;
    try {
      return run(code, arguments);
    } finally {
      depth--;
    }
  }

  private Value run(Code code, List<Value> arguments) {
    InsnList all = code.method().instructions;
    Frame<Value> frame = new Frame<>(code.method().maxLocals, code.method().maxStack);
    int slot = 0;
    for (Value argument : arguments) {
      frame.setLocal(slot, argument);
      slot += argument.getSize();
    }
    Instructions instructions = new Instructions(this, code.owner());
    AbstractInsnNode at = all.getFirst();
    while (true) {
      int opcode = at.getOpcode();
      if (opcode >= 0 && !Instructions.SUPPORTED.contains(opcode)) {
        throw new Stop.Unsupported(Instructions.unsupported(opcode).construct + ", in " + code);
      }
      if (opcode >= IRETURN && opcode <= RETURN) {
        return opcode == RETURN ? Plain.NOTHING : frame.pop();
      }
      AbstractInsnNode next;
      try {
        next = opcode < 0 ? at.getNext() : step(at, frame, instructions);
      } catch (Stop.Thrown thrown) {
        next = handler(code, all.indexOf(at), thrown);
        frame.clearStack();
        frame.push(thrown.exception);
      }
      if (all.indexOf(next) <= all.indexOf(at)) {
        throw new Stop.Unsupported("a loop, in " + code);
      }
      at = next;
    }
  }

  private AbstractInsnNode step(
      AbstractInsnNode at, Frame<Value> frame, Instructions instructions) {
    if (at instanceof JumpInsnNode jump) {
      return jumps(at.getOpcode(), frame) ? jump.label : at.getNext();
    }
    if (at instanceof TableSwitchInsnNode table) {
      return select((Bits) frame.pop(), label -> table.min + label, table.labels, table.dflt);
    }
    if (at instanceof LookupSwitchInsnNode lookup) {
      return select((Bits) frame.pop(), lookup.keys::get, lookup.labels, lookup.dflt);
    }
    if (at.getOpcode() == ATHROW) {
      Value exception = frame.pop();
      throw new Stop.Thrown(heap.typeOf(exception), exception);
    }
    try {
      frame.execute(at, instructions);
    } catch (AnalyzerException impossible) {
      throw new IllegalStateException("The JVM has verified this code", impossible);
    }
    return at.getNext();
  }

  private boolean jumps(int opcode, Frame<Value> frame) {
    if (opcode == GOTO) {
      return true;
    }
    Value last = frame.pop();
    return switch (opcode) {
      case IFNULL, IFNONNULL -> (last == Plain.NULL) == (opcode == IFNULL);
      case IF_ACMPEQ, IF_ACMPNE -> heap.isSame(frame.pop(), last) == (opcode == IF_ACMPEQ);
      case IFEQ, IFNE, IFLT, IFGE, IFGT, IFLE ->
          arithmetic.jumps(opcode, (Bits) last, route.logic.ofInt(0));
      default -> arithmetic.jumps(opcode, (Bits) frame.pop(), (Bits) last);
    };
  }

  private LabelNode select(
      Bits value, IntUnaryOperator keys, List<LabelNode> labels, LabelNode otherwise) {
    for (int label = 0; label < labels.size(); label++) {
      if (route.decide(route.logic.is(value, keys.applyAsInt(label)))) {
        return labels.get(label);
      }
    }
    return otherwise;
  }

  private static LabelNode handler(Code code, int position, Stop.Thrown thrown) {
    InsnList all = code.method().instructions;
    for (TryCatchBlockNode block : code.method().tryCatchBlocks) {
      if (all.indexOf(block.start) <= position
          && position < all.indexOf(block.end)
          && (block.type == null
              || Code.load(code.owner(), block.type).isAssignableFrom(thrown.type))) {
        return block.handler;
      }
    }
    throw thrown;
  }
}
