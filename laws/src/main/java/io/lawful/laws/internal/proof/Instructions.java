package io.lawful.laws.internal.proof;

import static org.objectweb.asm.Opcodes.*;

import io.lawful.laws.internal.proof.Value.*;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Set;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.Interpreter;

/** What each instruction that does not jump computes. ASM's frames move the values. */
final class Instructions extends Interpreter<Value> {
  /** All that is followed. */
  static final Set<Integer> SUPPORTED =
      Set.of(
          ACONST_NULL,
          ICONST_M1,
          ICONST_0,
          ICONST_1,
          ICONST_2,
          ICONST_3,
          ICONST_4,
          ICONST_5,
          LCONST_0,
          LCONST_1,
          BIPUSH,
          SIPUSH,
          LDC,
          ILOAD,
          LLOAD,
          ALOAD,
          ISTORE,
          LSTORE,
          ASTORE,
          IALOAD,
          AALOAD,
          ARRAYLENGTH,
          POP,
          POP2,
          DUP,
          DUP_X1,
          DUP2,
          DUP2_X1,
          IADD,
          LADD,
          ISUB,
          LSUB,
          IMUL,
          LMUL,
          IDIV,
          LDIV,
          IREM,
          LREM,
          INEG,
          LNEG,
          ISHL,
          LSHL,
          ISHR,
          LSHR,
          IUSHR,
          LUSHR,
          IAND,
          LAND,
          IOR,
          LOR,
          IXOR,
          LXOR,
          IINC,
          I2L,
          L2I,
          I2B,
          I2C,
          I2S,
          LCMP,
          IFEQ,
          IFNE,
          IFLT,
          IFGE,
          IFGT,
          IFLE,
          IF_ICMPEQ,
          IF_ICMPNE,
          IF_ICMPLT,
          IF_ICMPGE,
          IF_ICMPGT,
          IF_ICMPLE,
          IF_ACMPEQ,
          IF_ACMPNE,
          IFNULL,
          IFNONNULL,
          GOTO,
          TABLESWITCH,
          LOOKUPSWITCH,
          IRETURN,
          LRETURN,
          ARETURN,
          RETURN,
          ATHROW,
          GETSTATIC,
          GETFIELD,
          PUTFIELD,
          INVOKEVIRTUAL,
          INVOKESPECIAL,
          INVOKESTATIC,
          INVOKEINTERFACE,
          INVOKEDYNAMIC,
          NEW,
          CHECKCAST,
          INSTANCEOF);

  private final Machine machine;
  private final Heap heap;
  private final Logic logic;
  private final Class<?> site;

  Instructions(Machine machine, Class<?> site) {
    super(ASM9);
    this.machine = machine;
    this.site = site;
    heap = machine.heap;
    logic = heap.logic();
  }

  static Stop.Unsupported unsupported(int opcode) {
    return new Stop.Unsupported(
        switch (opcode) {
          case NEWARRAY,
              ANEWARRAY,
              MULTIANEWARRAY,
              LALOAD,
              FALOAD,
              DALOAD,
              BALOAD,
              CALOAD,
              SALOAD,
              IASTORE,
              LASTORE,
              FASTORE,
              DASTORE,
              AASTORE,
              BASTORE,
              CASTORE,
              SASTORE,
              DUP_X2,
              DUP2_X2 ->
              "an array";
          case PUTSTATIC -> "a write to a static field";
          case MONITORENTER, MONITOREXIT -> "a synchronized block";
          case NOP, SWAP, JSR, RET -> "the instruction " + opcode;
          default -> "floating point";
        });
  }

  @Override
  public Value newValue(@Nullable Type type) {
    return Plain.NOTHING;
  }

  @Override
  public Value newOperation(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    return switch (opcode) {
      case ACONST_NULL -> Plain.NULL;
      case LCONST_0, LCONST_1 -> logic.ofLong(opcode - LCONST_0);
      case BIPUSH, SIPUSH -> logic.ofInt(((IntInsnNode) instruction).operand);
      case LDC -> constant(((LdcInsnNode) instruction).cst);
      case GETSTATIC -> heap.getStatic(field(instruction));
      case NEW -> heap.allocate(type(instruction));
      default -> logic.ofInt(opcode - ICONST_0);
    };
  }

  private Value constant(Object constant) {
    if (constant instanceof Type type && type.getSort() != Type.METHOD) {
      return new Known(Code.load(site, type.getInternalName()));
    }
    if (constant instanceof Number) {
      return heap.primitive(constant);
    }
    if (constant instanceof String) {
      return Plain.TEXT;
    }
    throw new Stop.Unsupported("the constant " + constant);
  }

  @Override
  public Value copyOperation(AbstractInsnNode instruction, Value value) {
    return value;
  }

  @Override
  public Value unaryOperation(AbstractInsnNode instruction, Value value) {
    return switch (instruction.getOpcode()) {
      case IINC ->
          machine.arithmetic.binary(
              IADD, (Bits) value, logic.ofInt(((IincInsnNode) instruction).incr));
      case GETFIELD -> heap.get(value, field(instruction));
      case ARRAYLENGTH -> logic.ofInt(heap.length(value));
      case CHECKCAST -> heap.cast(value, type(instruction));
      case INSTANCEOF ->
          // The JDK's own tests, as in Objects.deepEquals, only select an equality.
          heap.primitive(
              heap.isInstance(
                  site.getClassLoader() == null ? heap.unwrap(value) : value, type(instruction)));
      default -> machine.arithmetic.unary(instruction.getOpcode(), (Bits) value);
    };
  }

  @Override
  public Value binaryOperation(AbstractInsnNode instruction, Value left, Value right) {
    return switch (instruction.getOpcode()) {
      case IALOAD, AALOAD -> heap.element(left, (Bits) right);
      case PUTFIELD -> {
        heap.put(left, field(instruction), right);
        yield Plain.NOTHING;
      }
      default -> machine.arithmetic.binary(instruction.getOpcode(), (Bits) left, (Bits) right);
    };
  }

  @Override
  public Value naryOperation(AbstractInsnNode instruction, List<? extends Value> values) {
    List<Value> arguments = List.copyOf(values);
    if (instruction instanceof MethodInsnNode call) {
      return machine.invoke(call.getOpcode(), site, call.owner, call.name + call.desc, arguments);
    }
    return new Builtins(machine).dynamic(site, (InvokeDynamicInsnNode) instruction, arguments);
  }

  @Override
  public Value ternaryOperation(
      AbstractInsnNode instruction, Value array, Value index, Value element) {
    throw unsupported(instruction.getOpcode());
  }

  @Override
  public void returnOperation(AbstractInsnNode instruction, Value value, Value expected) {
    throw new IllegalStateException("The machine follows returns itself");
  }

  @Override
  public Value merge(Value left, Value right) {
    throw new IllegalStateException("The machine follows one route at a time");
  }

  private Class<?> type(AbstractInsnNode instruction) {
    return Code.load(site, ((TypeInsnNode) instruction).desc);
  }

  private Field field(AbstractInsnNode instruction) {
    FieldInsnNode access = (FieldInsnNode) instruction;
    return Heap.field(Code.load(site, access.owner), access.name);
  }
}
