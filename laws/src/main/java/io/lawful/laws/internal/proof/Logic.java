package io.lawful.laws.internal.proof;

import com.microsoft.z3.BitVecNum;
import com.microsoft.z3.BoolSort;
import com.microsoft.z3.Context;
import com.microsoft.z3.Expr;
import com.microsoft.z3.Model;
import io.lawful.laws.internal.proof.Value.Bits;

/** Makes formulas. */
record Logic(Context z3) {
  Bits ofInt(int value) {
    return new Bits(z3.mkBV(value, Integer.SIZE), false);
  }

  Bits ofLong(long value) {
    return new Bits(z3.mkBV(value, Long.SIZE), true);
  }

  Bits ofTruth(Expr<BoolSort> condition) {
    return choose(condition, ofInt(1), ofInt(0));
  }

  Bits unknown(String name, boolean isLong) {
    return new Bits(z3.mkBVConst(name, isLong ? Long.SIZE : Integer.SIZE), isLong);
  }

  Bits choose(Expr<BoolSort> condition, Bits then, Bits otherwise) {
    return then.equals(otherwise)
        ? then
        : new Bits(z3.mkITE(condition, then.bits(), otherwise.bits()), then.isLong());
  }

  Expr<BoolSort> equal(Bits left, Bits right) {
    return z3.mkEq(left.bits(), right.bits());
  }

  Expr<BoolSort> is(Bits value, int number) {
    return equal(value, value.isLong() ? ofLong(number) : ofInt(number));
  }

  Expr<BoolSort> less(Bits left, Bits right) {
    return z3.mkBVSLT(left.bits(), right.bits());
  }

  Expr<BoolSort> constant(boolean truth) {
    return z3.mkBool(truth);
  }

  /** Whether some class may have the opposite assertion status to the one it has in this JVM. */
  Expr<BoolSort> mayToggleAssertions() {
    return z3.mkBoolConst("assertions toggled");
  }

  Expr<BoolSort> togglesAssertions(Class<?> type) {
    return and(mayToggleAssertions(), z3.mkBoolConst("assertions toggled in " + type.getName()));
  }

  Expr<BoolSort> not(Expr<BoolSort> condition) {
    return z3.mkNot(condition);
  }

  Expr<BoolSort> and(Expr<BoolSort> left, Expr<BoolSort> right) {
    return z3.mkAnd(left, right);
  }

  Expr<BoolSort> or(Expr<BoolSort> left, Expr<BoolSort> right) {
    return z3.mkOr(left, right);
  }

  /** A number's value in a model. An int is in the lower half. */
  static long valueIn(Model model, Bits number) {
    return ((BitVecNum) model.eval(number.bits(), true)).getBigInteger().longValue();
  }
}
