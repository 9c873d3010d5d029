package io.lawful.joins.internal.plan;

import io.lawful.algebra.plan.Decision;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.joins.StreamProperty;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * A logical operator and its inputs. A node is equal only to itself. Planning returns copies with
 * properties and decisions.
 */
public final class PlanNode {
  public final LogicalOperator operator;
  public final List<PlanNode> inputs;
  public final Origin origin;
  public final List<Decision<Evaluation>> decisions;
  public final java.util.Set<StreamProperty> properties;

  /** The recursive references that it reads, of loops that enclose it. */
  public final Set<LogicalOperator.RecursiveReference> freeVariables;

  private PlanNode(
      LogicalOperator operator,
      List<PlanNode> inputs,
      Origin origin,
      List<Decision<Evaluation>> decisions,
      java.util.Set<StreamProperty> properties) {
    this.operator = operator;
    this.inputs = inputs;
    this.origin = origin;
    this.decisions = decisions;
    this.properties = properties;
    Set<LogicalOperator.RecursiveReference> variables =
        operator instanceof LogicalOperator.RecursiveReference variable
            ? HashSet.of(variable)
            : HashSet.empty();
    for (PlanNode input : inputs) {
      variables = input.freeVariables.isEmpty() ? variables : variables.union(input.freeVariables);
    }
    freeVariables =
        operator instanceof LogicalOperator.RecursiveQuery loop
            ? variables.remove(loop.variable())
            : variables;
  }

  public static PlanNode of(Origin origin, LogicalOperator operator, PlanNode... inputs) {
    return new PlanNode(operator, List.of(inputs), origin, List.empty(), java.util.Set.of());
  }

  /** A new node that the optimizer makes on behalf of this one. */
  PlanNode derive(LogicalOperator other, PlanNode... otherInputs) {
    return of(origin.withLabel(""), other, otherInputs);
  }

  public PlanNode withLabel(String label) {
    return new PlanNode(operator, inputs, origin.withLabel(label), decisions, properties);
  }

  PlanNode withInputs(List<PlanNode> others) {
    return new PlanNode(operator, others, origin, decisions, properties);
  }

  PlanNode withDecision(Decision<Evaluation> decision) {
    return new PlanNode(operator, inputs, origin, decisions.append(decision), properties);
  }

  PlanNode withProperties(java.util.Set<StreamProperty> others) {
    return new PlanNode(operator, inputs, origin, decisions, others);
  }

  public PlanNode input() {
    return inputs.head();
  }

  public boolean is(StreamProperty property) {
    return properties.contains(property);
  }

  public boolean uses(Evaluation strategy) {
    return decisions.exists(decision -> decision.strategy() == strategy);
  }

  /** Its name as plans and errors show it. */
  public String describe() {
    return operator.name()
        + (origin.label().isEmpty() ? "" : " \"" + origin.label() + "\"")
        + (origin.location().isEmpty() ? "" : " at " + origin.location());
  }

  /** This node and all below it, inputs first. */
  public java.util.List<PlanNode> listNodes() {
    return Graphs.listPostOrder(List.of(this), node -> node.inputs);
  }

  /** A copy in which each node is rewritten after its inputs. */
  PlanNode rewrite(UnaryOperator<PlanNode> rule) {
    Map<PlanNode, PlanNode> copies = new HashMap<>();
    for (PlanNode node : listNodes()) {
      List<PlanNode> rewritten = node.inputs.map(input -> copies.getOrDefault(input, input));
      PlanNode copy = rule.apply(rewritten.equals(node.inputs) ? node : node.withInputs(rewritten));
      boolean needsLabel =
          copy.origin.label().isEmpty()
              && !node.origin.label().isEmpty()
              && !rewritten.contains(copy);
      copies.put(node, needsLabel ? copy.withLabel(node.origin.label()) : copy);
    }
    return copies.getOrDefault(this, this);
  }
}
