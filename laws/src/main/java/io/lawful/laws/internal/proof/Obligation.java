package io.lawful.laws.internal.proof;

import com.microsoft.z3.BoolSort;
import com.microsoft.z3.Expr;
import io.lawful.algebra.law.Claim;
import io.lawful.algebra.law.Domain;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.Term;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;

/** A law as conditions on its variables, which follow a trial of it step by step. */
final class Obligation {
  /** The trial gets to its end: the premises hold and nothing throws. */
  Expr<BoolSort> applies;

  /** The claim is false, or something throws an exception that is not declared. */
  Expr<BoolSort> broken;

  /** When the trial reaches each construct that cannot be followed. */
  final Map<String, Expr<BoolSort>> gaps = new LinkedHashMap<>();

  private final Logic logic;
  private final Deadline deadline;
  private final Domain<?> domain;
  private final List<Value> variables = new ArrayList<>();
  private int calls;

  private Obligation(Search search, Domain<?> domain) {
    this.domain = domain;
    logic = search.logic;
    deadline = search.deadline;
    applies = logic.constant(true);
    broken = logic.constant(false);
  }

  static <A> Obligation of(Law<A> law, Domain<?> domain, Inputs inputs, Search search) {
    Logic logic = search.logic;
    Obligation trial = new Obligation(search, domain);
    trial.assumePremises(law, inputs);
    Expr<BoolSort> holds =
        law.claim() instanceof Claim.Fact<A> fact
            ? trial.truth(fact.condition())
            : trial.agreement(law.claim().sides().get(0), law.claim().sides().get(1));
    Expr<BoolSort> broken = logic.or(trial.broken, logic.and(trial.applies, logic.not(holds)));
    // Only a counterexample under this JVM's assertion status can be replayed.
    trial.broken = broken.substitute(logic.mayToggleAssertions(), logic.constant(false));
    if (!trial.broken.equals(broken)) {
      trial.gaps.put("an assert statement, with which the law depends on -ea", broken);
    }
    return trial;
  }

  /** Has a gap where the first side of a law has a value outside the inputs. */
  static Obligation ofResult(Law<?> law, Inputs inputs, Search search) {
    Obligation trial = new Obligation(search, Domain.plain());
    trial.assumePremises(law, inputs);
    Value result = trial.value(law.claim().sides().get(0));
    // The laws that use the operation report the gaps within it.
    trial.gaps.clear();
    trial.call(machine -> requireInput(machine, inputs, result, "a result"));
    return trial;
  }

  /** Has a gap if a sample is outside the inputs. */
  static Obligation ofSamples(Iterable<?> samples, Inputs inputs, Search search) {
    Obligation trial = new Obligation(search, Domain.plain());
    trial.call(machine -> {
      for (Object sample : samples) {
        // A constant is compared here, because the machine's budget of calls is per route.
        if (!inputs.constants().exists(constant -> Objects.deepEquals(constant, sample))) {
          requireInput(machine, inputs, machine.heap.of(sample), "a sample");
        }
      }
      return Value.Plain.NOTHING;
    });
    return trial;
  }

  private static Value requireInput(Machine machine, Inputs inputs, Value value, String origin) {
    if (!inputs.contains(machine, value)) {
      throw new Stop.Unsupported(
          origin + " that holds null or is not a " + inputs.sort().describe());
    }
    return Value.Plain.NOTHING;
  }

  private void assumePremises(Law<?> law, Inputs inputs) {
    for (int i = 0; i < law.arity(); i++) {
      String variable = variable(i);
      variables.add(call(machine -> inputs.createUnknown(machine, variable), type -> true));
    }
    for (Term<?, Boolean> premise : law.premises()) {
      Expr<BoolSort> met = truth(premise);
      applies = logic.and(applies, met);
    }
  }

  static String variable(int index) {
    return Character.toString('a' + index);
  }

  private Expr<BoolSort> truth(Term<?, ?> condition) {
    Value boxed = value(condition);
    return isTrue(call(machine -> machine.heap.unbox(machine.heap.route().decide(boxed))));
  }

  private Expr<BoolSort> agreement(Term<?, ?> left, Term<?, ?> right) {
    Value a = value(left);
    Value b = value(right);
    return isTrue(call(machine -> machine.compare("deepEquals", a, b)));
  }

  /** Where no route returns there is no number, and the trial is over anyway. */
  private Expr<BoolSort> isTrue(Value truth) {
    return truth instanceof Value.Bits bits ? logic.is(bits, 1) : logic.constant(false);
  }

  private Value value(Term<?, ?> term) {
    if (term instanceof Term.Variable<?> variable) {
      return variables.get(variable.index());
    }
    if (term instanceof Term.Unary<?, ?, ?> unary) {
      Value argument = value(unary.argument());
      return call(machine -> machine.apply(unary.function(), argument));
    }
    if (term instanceof Term.Binary<?, ?, ?, ?> binary) {
      Value left = value(binary.left());
      Value right = value(binary.right());
      return call(machine -> machine.apply(binary.operator().function(), left, right));
    }
    return call(machine -> machine.heap.of(term.evaluate(List.of(), constant -> constant)));
  }

  private Value call(Function<Machine, Value> code) {
    return call(code, thrown -> domain.declared().exists(type -> type.isAssignableFrom(thrown)));
  }

  private Value call(Function<Machine, Value> code, Predicate<Class<?>> discards) {
    List<Route.Ending> returns = new ArrayList<>();
    Expr<BoolSort> stops = logic.constant(false);
    for (Route.Ending ending :
        Route.all(
            logic,
            "call" + calls++,
            route -> {
              deadline.checkNotExpired();
              return code.apply(new Machine(route));
            })) {
      if (ending.result().isRight()) {
        returns.add(ending);
        continue;
      }
      stops = logic.or(stops, ending.guard());
      Expr<BoolSort> reached = logic.and(applies, ending.guard());
      if (ending.result().getLeft() instanceof Stop.Unsupported gap) {
        gaps.merge(gap.construct, reached, logic::or);
      } else if (!discards.test(((Stop.Thrown) ending.result().getLeft()).type)) {
        broken = logic.or(broken, reached);
      }
    }
    applies = logic.and(applies, logic.not(stops));
    return new Merging(logic).of(returns);
  }
}
