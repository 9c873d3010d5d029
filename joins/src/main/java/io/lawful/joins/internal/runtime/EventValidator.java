package io.lawful.joins.internal.runtime;

import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Workload;
import io.lawful.joins.internal.operator.InputChange;
import io.lawful.joins.internal.plan.LogicalOperator;
import io.lawful.joins.internal.plan.PhysicalPlan;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Rejects the events that a plan does not allow, whatever the inputs contain. */
record EventValidator(Workload workload, boolean requiresIds, Set<LogicalOperator> inputs) {
  static EventValidator of(PhysicalPlan plan) {
    return new EventValidator(
        plan.mode().workload(),
        plan.root().uses(Evaluation.CHANGE_IDS),
        plan.root().listNodes().stream()
            .map(node -> node.operator)
            .filter(LogicalOperator.Input.class::isInstance)
            .collect(Collectors.toSet()));
  }

  void validate(List<Event> events) {
    for (Event event : events) {
      for (InputChange change : event.changes()) {
        validate(change, event.id().isDefined());
      }
    }
  }

  private void validate(InputChange change, boolean hasId) {
    if (!inputs.contains(change.input())) {
      throw new IllegalArgumentException("This pipeline does not read " + change.input().name());
    }
    if (workload.changes() == Workload.Changes.INSERTS && !change.removals().isEmpty()) {
      throw new IllegalArgumentException(
          "Cannot delete from "
              + change.input().name()
              + ": this pipeline was planned for inserts only; use Workload.insertsAndDeletes()");
    }
    if (!hasId && (requiresIds || (workload.reorders() && change.input().keyed()))) {
      throw new IllegalArgumentException(
          "A change to "
              + change.input().name()
              + " needs an id, as it may come "
              + (requiresIds ? "again" : "late")
              + "; call id(source, sequence) before it");
    }
  }
}
