package io.lawful.joins.internal.plan;

import io.lawful.joins.StreamProperty;
import io.vavr.collection.List;
import java.util.function.Predicate;

/** A physical operator and its inputs. A node is equal only to itself. */
public final class PhysicalNode {
  public final PhysicalOperator operator;
  public final List<PhysicalNode> inputs;

  /** The logical nodes that it computes, in the order in which rows pass them. */
  public final List<PlanNode> origins;

  private final PlanNode output;

  PhysicalNode(PhysicalOperator operator, List<PhysicalNode> inputs, List<PlanNode> origins) {
    this.operator = operator;
    this.inputs = inputs;
    this.origins = origins;
    output = origins.last();
  }

  public PhysicalNode input() {
    return inputs.head();
  }

  public boolean is(StreamProperty property) {
    return output.is(property);
  }

  /** Whether it depends on what a loop has derived so far. */
  public boolean dependsOn(PhysicalOperator.Loop loop) {
    return output.freeVariables.contains(loop.query().variable());
  }

  public boolean isInLoop() {
    return !output.freeVariables.isEmpty();
  }

  /**
   * The nodes whose rows an executor needs first. A loop runs its own rule, and needs the nodes
   * that the rule reads.
   */
  public List<PhysicalNode> getDependencies() {
    if (!(operator instanceof PhysicalOperator.Loop)) {
      return inputs;
    }
    Predicate<PhysicalNode> isOutside =
        node -> output.freeVariables.containsAll(node.output.freeVariables);
    return List.ofAll(
            Graphs.listPostOrder(
                List.of(inputs.last()), node -> isOutside.test(node) ? List.empty() : node.inputs))
        .filter(isOutside)
        .prepend(input())
        .distinct();
  }

  /** This node and all below it, inputs first. */
  public java.util.List<PhysicalNode> listNodes() {
    return Graphs.listPostOrder(List.of(this), node -> node.inputs);
  }

  /** Its name as plans and errors show it. */
  public String describe() {
    return describe(origins);
  }

  static String describe(List<PlanNode> origins) {
    return origins.map(PlanNode::describe).mkString(", ");
  }
}
