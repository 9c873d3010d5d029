package io.lawful.laws.internal.proof;

import com.microsoft.z3.BoolSort;
import com.microsoft.z3.Expr;
import io.vavr.control.Either;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** One way through some code: the conditions that it takes to be true or false. */
final class Route {
  private static final int MOST_ROUTES = 4_000;

  final Logic logic;
  private final Map<Expr<BoolSort>, Boolean> decided;
  private final Deque<Map<Expr<BoolSort>, Boolean>> untried;
  private final String name;
  private int unknowns;

  /** How a route ends, and for which inputs. */
  record Ending(Expr<BoolSort> guard, Either<Stop, Value> result) {}

  private Route(Logic logic, String name, Deque<Map<Expr<BoolSort>, Boolean>> untried) {
    this.logic = logic;
    this.name = name;
    this.untried = untried;
    decided = untried.pop();
  }

  /**
   * Runs some code once for each route. Every input meets exactly one guard.
   *
   * @param name sets this code's own unknowns apart
   */
  static List<Ending> all(Logic logic, String name, Function<Route, Value> code) {
    List<Ending> endings = new ArrayList<>();
    Deque<Map<Expr<BoolSort>, Boolean>> untried = new ArrayDeque<>();
    untried.push(new LinkedHashMap<>());
    while (!untried.isEmpty()) {
      Route route = new Route(logic, name, untried);
      Either<Stop, Value> result;
      try {
        result =
            endings.size() < MOST_ROUTES
                ? Either.right(code.apply(route))
                : Either.left(
                    new Stop.Unsupported("more than " + MOST_ROUTES + " paths through one call"));
      } catch (Stop.Thrown | Stop.Unsupported stop) {
        result = Either.left(stop);
      }
      endings.add(new Ending(route.guard(), result));
    }
    return endings;
  }

  /**
   * Whether a condition holds on this route. If that is still open, it does, and another route
   * takes the other way.
   */
  boolean decide(Expr<BoolSort> condition) {
    Boolean known = decided.get(condition);
    if (known != null) {
      return known;
    }
    Expr<BoolSort> plain = condition.simplify();
    if (plain.isTrue() || plain.isFalse()) {
      return plain.isTrue();
    }
    Map<Expr<BoolSort>, Boolean> other = new LinkedHashMap<>(decided);
    other.put(condition, false);
    untried.push(other);
    decided.put(condition, true);
    return true;
  }

  /** Which number an int is, given that it is from 0 up to a bound. */
  int decide(Value.Bits number, int bound) {
    int value = 0;
    while (value < bound - 1 && !decide(logic.is(number, value))) {
      value++;
    }
    return value;
  }

  Value decide(Value value) {
    return value instanceof Value.OneOf two
        ? decide(decide(two.condition()) ? two.then() : two.otherwise())
        : value;
  }

  /** A condition that the inputs do not settle. */
  Expr<BoolSort> unknown() {
    return logic.z3().mkBoolConst(name + "?" + unknowns++);
  }

  private Expr<BoolSort> guard() {
    Expr<BoolSort> guard = logic.constant(true);
    for (Map.Entry<Expr<BoolSort>, Boolean> step : decided.entrySet()) {
      guard = logic.and(guard, step.getValue() ? step.getKey() : logic.not(step.getKey()));
    }
    return guard;
  }
}
