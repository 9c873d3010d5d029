package io.lawful.joins;

import io.lawful.algebra.plan.Decision;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Workload;
import io.lawful.joins.internal.plan.Graphs;
import io.lawful.joins.internal.plan.LogicalOperator;
import io.lawful.joins.internal.plan.OperatorStatistics;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.plan.PhysicalPlan;
import io.lawful.joins.internal.plan.PlanNode;
import io.vavr.collection.HashSet;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A plan: its operators and where they were built, the properties of their rows, and each strategy
 * with its reasons. After a run or a commit, it also has each operator's row count and state size.
 * {@code toString} prints it.
 */
public final class Explanation {
  private static final Set<String> TRANSFORM_METHODS =
      HashSet.of("map", "mapWithKey", "filter", "flatMap", "rekey", "swap", "sumBy");

  private final PhysicalPlan plan;
  private final List<PlanNode> nodes;
  private final Map<PlanNode, Integer> numbers = new LinkedHashMap<>();
  private final Map<PlanNode, String> labels = new HashMap<>();
  private final Map<PlanNode, PlanNode> fusionTargets = new HashMap<>();
  private final Map<PlanNode, OperatorStatistics> statistics = new HashMap<>();

  Explanation(
      PhysicalPlan plan, Function<PhysicalNode, Option<OperatorStatistics>> findStatistics) {
    this.plan = plan;
    nodes = List.ofAll(plan.root().listNodes());
    for (PlanNode node : nodes) {
      if (!isSetUp(node) || (node.equals(plan.root()) && findShown(node).isEmpty())) {
        numbers.put(node, numbers.size() + 1);
      }
      if (!node.origin.label().isEmpty()) {
        for (PlanNode shown : findShown(node)) {
          labels.putIfAbsent(shown, node.origin.label());
        }
      }
    }
    for (PhysicalNode physical : Graphs.listPostOrder(plan.outputs(), node -> node.inputs)) {
      for (PlanNode target : findShown(physical.origins.last())) {
        physical
            .origins
            .filter(node -> !node.equals(target))
            .forEach(node -> fusionTargets.put(node, target));
        for (OperatorStatistics added : findStatistics.apply(physical)) {
          // An operator's line also has the state of the hidden operators that follow it.
          statistics.merge(
              target,
              added,
              (own, _) ->
                  new OperatorStatistics(
                      own.rowCount(),
                      own.changedRowCount(),
                      own.stateRowCount() + added.stateRowCount()));
        }
      }
    }
  }

  /** Whether a node is only part of how another operator is implemented. */
  private static boolean isSetUp(PlanNode node) {
    return node.decisions.isEmpty()
        && ((node.operator instanceof LogicalOperator.RowTransform
                && !TRANSFORM_METHODS.contains(node.origin.method()))
            || (node.operator instanceof LogicalOperator.Values values && values.rowCount() == 0)
            || node.operator.equals(PhysicalPlan.VIEWS));
  }

  /** The node whose line stands for this one. */
  private static Option<PlanNode> findShown(PlanNode node) {
    PlanNode shown = node;
    while (isSetUp(shown) && !shown.inputs.isEmpty()) {
      shown = shown.input();
    }
    return Option.when(!isSetUp(shown), shown);
  }

  private List<Integer> listInputNumbers(PlanNode node) {
    return node.inputs.flatMap(Explanation::findShown).map(input -> numbers.getOrDefault(input, 0));
  }

  /** The selected strategies, from the first operator to the last. */
  public List<Evaluation> strategies() {
    return nodes.flatMap(node -> node.decisions).map(Decision::strategy);
  }

  /** The properties of the result's rows. */
  public Set<StreamProperty> properties() {
    return HashSet.ofAll(plan.root().properties);
  }

  /** The plan as a Mermaid flowchart. */
  public String mermaid() {
    return List.ofAll(numbers.entrySet())
        .flatMap(entry ->
            listInputNumbers(entry.getKey())
                .map(input -> "s" + input + " --> s" + entry.getValue())
                .prepend(
                    "s"
                        + entry.getValue()
                        + "[\""
                        + entry
                            .getKey()
                            .decisions
                            .map(decision -> decision.strategy().label())
                            .prepend(getTitle(entry.getKey()))
                            .map(Explanation::escape)
                            .mkString("<br>")
                        + "\"]"))
        .mkString("flowchart TD\n  ", "\n  ", "\n");
  }

  private String getTitle(PlanNode node) {
    return node.operator.name()
        + Option.of(labels.get(node)).map(label -> " \"" + label + "\"").getOrElse("");
  }

  /** Entity codes keep a name from being read as Mermaid, Markdown or HTML. */
  private static String escape(String text) {
    return text.codePoints()
        .mapToObj(
            c -> c == ' ' || Character.isLetterOrDigit(c) ? Character.toString(c) : "#" + c + ";")
        .collect(Collectors.joining());
  }

  @Override
  public String toString() {
    return List.ofAll(numbers.keySet())
        .map(this::formatNode)
        .appendAll(
            plan.unusedClaims()
                .map(claim ->
                    "Unused claim: a "
                        + claim.getClass().getSimpleName()
                        + " matched no operator; the operators must be given its very functions and operations"))
        .mkString("", "\n", "\n");
  }

  private String formatNode(PlanNode node) {
    List<Integer> inputs = listInputNumbers(node);
    List<String> details =
        node.decisions
            .map(Decision::toString)
            .appendAll(
                Option.of(fusionTargets.get(node))
                    .map(target -> "fused into " + numbers.get(target)))
            .appendAll(Option.of(statistics.get(node)).map(this::formatStatistics));
    return numbers.get(node)
        + ". "
        + getTitle(node)
        + (inputs.isEmpty() ? "" : inputs.mkString(" of ", " and ", ""))
        + (node.origin.location().isEmpty() ? "" : " at " + node.origin.location())
        + List.ofAll(node.properties)
            .map(property -> property.name().toLowerCase(Locale.ROOT).replace('_', ' '))
            .mkString(" [", ", ", "]")
        + details.map(detail -> "\n     " + detail).mkString();
  }

  private String formatStatistics(OperatorStatistics counts) {
    return "rows: "
        + counts.rowCount()
        + (plan.mode().workload().changes() == Workload.Changes.NONE
            ? ""
            : "; changed by the last commit: "
                + counts.changedRowCount()
                + "; state: "
                + counts.stateRowCount());
  }
}
