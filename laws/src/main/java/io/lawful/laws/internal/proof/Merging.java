package io.lawful.laws.internal.proof;

import com.microsoft.z3.BoolSort;
import com.microsoft.z3.Expr;
import io.lawful.laws.internal.proof.Value.*;
import io.vavr.control.Either;
import java.lang.reflect.Field;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes one value of the results of many routes, so that the calls in a law add to its routes and
 * do not multiply them.
 */
record Merging(Logic logic) {
  /** The value, wherever one of these routes is taken. */
  Value of(List<Route.Ending> returns) {
    Map<Object, Route.Ending> byForm = new LinkedHashMap<>();
    returns.forEach(ending -> byForm.merge(form(ending.result().get()), ending, this::either));
    return byForm.values().stream()
        .reduce(this::either)
        .map(all -> all.result().get())
        .orElse(Plain.NULL);
  }

  private static Object form(Value value) {
    return value instanceof Instance instance
        ? instance.type()
        : value instanceof Known ? value : value.getClass();
  }

  private Route.Ending either(Route.Ending earlier, Route.Ending next) {
    return new Route.Ending(
        logic.or(earlier.guard(), next.guard()),
        Either.right(choose(next.guard(), next.result().get(), earlier.result().get())));
  }

  private Value choose(Expr<BoolSort> condition, Value then, Value otherwise) {
    if (then instanceof Bits a && otherwise instanceof Bits b) {
      return logic.choose(condition, a, b);
    }
    if (then instanceof Box a && otherwise instanceof Box b && a.type() == b.type()) {
      return new Box(a.type(), logic.choose(condition, a.content(), b.content()));
    }
    if (then instanceof Member a && otherwise instanceof Member b && a.type() == b.type()) {
      return new Member(a.type(), logic.choose(condition, a.ordinal(), b.ordinal()));
    }
    if (then instanceof Assumed a && otherwise instanceof Assumed b && a.type() == b.type()) {
      return new Assumed(a.type(), choose(condition, a.content(), b.content()));
    }
    if (then instanceof Instance a && otherwise instanceof Instance b && a.type() == b.type()) {
      Map<Field, Value> fields = new LinkedHashMap<>(a.fields());
      b.fields()
          .forEach(
              (field, second) -> fields.merge(field, second, (x, y) -> choose(condition, x, y)));
      return new Instance(a.type(), fields);
    }
    return then.equals(otherwise) ? then : new OneOf(condition, then, otherwise);
  }
}
