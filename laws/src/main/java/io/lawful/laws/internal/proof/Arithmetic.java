package io.lawful.laws.internal.proof;

import static org.objectweb.asm.Opcodes.*;

import com.microsoft.z3.BitVecExpr;
import com.microsoft.z3.BitVecSort;
import com.microsoft.z3.Context;
import com.microsoft.z3.Expr;
import io.lawful.laws.internal.proof.Value.Bits;

/** The JVM's instructions on ints and longs. */
record Arithmetic(Route route, Logic logic) {
  Bits unary(int opcode, Bits value) {
    Context z3 = logic.z3();
    Expr<BitVecSort> x = value.bits();
    return switch (opcode) {
      case INEG, LNEG -> new Bits(z3.mkBVNeg(x), value.isLong());
      case I2L -> new Bits(z3.mkSignExt(32, x), true);
      case L2I -> new Bits(lowerHalf(x), false);
      case I2B -> new Bits(z3.mkSignExt(24, z3.mkExtract(7, 0, x)), false);
      case I2S -> new Bits(z3.mkSignExt(16, z3.mkExtract(15, 0, x)), false);
      case I2C -> new Bits(z3.mkZeroExt(16, z3.mkExtract(15, 0, x)), false);
      default -> throw Instructions.unsupported(opcode);
    };
  }

  /** A product of widened ints is kept as a product of ints, which Z3 can regroup. */
  private Expr<BitVecSort> lowerHalf(Expr<?> wide) {
    Context z3 = logic.z3();
    if (wide.isBVMul() && wide.getNumArgs() == 2) {
      return z3.mkBVMul(lowerHalf(wide.getArgs()[0]), lowerHalf(wide.getArgs()[1]));
    }
    return wide.isBVSignExtension()
            && ((BitVecExpr) wide.getArgs()[0]).getSortSize() == Integer.SIZE
        ? (BitVecExpr) wide.getArgs()[0]
        : z3.mkExtract(31, 0, (BitVecExpr) wide);
  }

  Bits binary(int opcode, Bits left, Bits right) {
    if (opcode == LCMP) {
      return logic.choose(
          logic.less(left, right), logic.ofInt(-1), logic.ofTruth(logic.less(right, left)));
    }
    Context z3 = logic.z3();
    Expr<BitVecSort> x = left.bits();
    Expr<BitVecSort> y = right.bits();
    Expr<BitVecSort> result =
        switch (opcode) {
          case IADD, LADD -> z3.mkBVAdd(x, y);
          case ISUB, LSUB -> z3.mkBVSub(x, y);
          case IMUL, LMUL -> z3.mkBVMul(x, y);
          case IDIV, LDIV -> z3.mkBVSDiv(x, divisor(right));
          case IREM, LREM -> z3.mkBVSRem(x, divisor(right));
          case IAND, LAND -> z3.mkBVAND(x, y);
          case IOR, LOR -> z3.mkBVOR(x, y);
          case IXOR, LXOR -> z3.mkBVXOR(x, y);
          case ISHL, LSHL -> z3.mkBVSHL(x, distance(left, y));
          case ISHR, LSHR -> z3.mkBVASHR(x, distance(left, y));
          case IUSHR, LUSHR -> z3.mkBVLSHR(x, distance(left, y));
          default -> throw Instructions.unsupported(opcode);
        };
    return new Bits(result, left.isLong());
  }

  private Expr<BitVecSort> divisor(Bits value) {
    if (route.decide(logic.is(value, 0))) {
      throw new Stop.Thrown(ArithmeticException.class);
    }
    return value.bits();
  }

  /** A shift takes only the low five or six bits of its distance. */
  private Expr<BitVecSort> distance(Bits shifted, Expr<BitVecSort> distance) {
    Context z3 = logic.z3();
    return shifted.isLong()
        ? z3.mkZeroExt(58, z3.mkExtract(5, 0, distance))
        : z3.mkZeroExt(27, z3.mkExtract(4, 0, distance));
  }

  /** Whether a jump that compares two ints, or one with zero, is taken. */
  boolean jumps(int opcode, Bits left, Bits right) {
    return switch (opcode) {
      case IFEQ, IF_ICMPEQ -> route.decide(logic.equal(left, right));
      case IFNE, IF_ICMPNE -> !route.decide(logic.equal(left, right));
      case IFLT, IF_ICMPLT -> route.decide(logic.less(left, right));
      case IFGE, IF_ICMPGE -> !route.decide(logic.less(left, right));
      case IFGT, IF_ICMPGT -> route.decide(logic.less(right, left));
      case IFLE, IF_ICMPLE -> !route.decide(logic.less(right, left));
      default -> throw Instructions.unsupported(opcode);
    };
  }
}
