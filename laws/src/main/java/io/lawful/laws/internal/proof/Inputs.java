package io.lawful.laws.internal.proof;

import com.microsoft.z3.BoolSort;
import com.microsoft.z3.Expr;
import com.microsoft.z3.Model;
import io.vavr.collection.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The values that a proof covers: those of a sort, and the structure's constants. A constant may be
 * outside the sort, as an identity with a null component is.
 */
record Inputs(Sort sort, List<?> constants) {
  /** Any one of the values, in terms of unknowns that are named after a variable. */
  Value createUnknown(Machine machine, String variable) {
    Heap heap = machine.heap;
    for (int index = 0; index < constants.size(); index++) {
      Value constant = heap.of(constants.get(index));
      if (!sort.contains(heap, constant)
          && heap.route().decide(isConstant(heap.logic(), variable, index))) {
        return constant;
      }
    }
    return sort.unknown(machine, variable);
  }

  boolean contains(Machine machine, Value value) {
    Heap heap = machine.heap;
    return sort.contains(heap, value)
        || constants.exists(constant -> {
          Value.Bits equal = (Value.Bits) machine.compare("deepEquals", heap.of(constant), value);
          return heap.route().decide(heap.logic().is(equal, 1));
        });
  }

  /** The real value that a variable has in a model. */
  @Nullable Object evaluate(Model model, Logic logic, String variable) {
    for (int index = 0; index < constants.size(); index++) {
      if (model.eval(isConstant(logic, variable, index), true).isTrue()) {
        return constants.get(index);
      }
    }
    return sort.valueIn(model, logic, variable);
  }

  private static Expr<BoolSort> isConstant(Logic logic, String variable, int index) {
    return logic.z3().mkBoolConst(variable + " is constant " + index);
  }
}
