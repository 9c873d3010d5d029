package io.lawful.docs.programs;

import io.lawful.algebra.Pops;
import io.lawful.algebra.instances.Semirings;
import io.lawful.algebra.plan.Workload;
import io.lawful.joins.Input;
import io.lawful.joins.Live;
import io.lawful.joins.Relation;
import io.lawful.joins.Table;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;

/** Which packages a flaw reaches, and which lie on a cycle, as dependencies come and go. */
public final class Dependencies {
  private Dependencies() {}

  // quote dependencies
  record Needs(String user, String library) {}

  public static void main(String[] args) {
    Input<String, String> needs =
        Input.of(
            "needs",
            Table.of(
                List.of(
                    new Needs("shop", "web"),
                    new Needs("shop", "billing"),
                    new Needs("web", "logging"),
                    new Needs("billing", "pdf"),
                    new Needs("pdf", "logging")),
                Needs::user,
                Needs::library));

    Table<String, String> cycles =
        needs.closedUnder(path -> path.compose(needs)).filter(String::equals);

    Pops<Long> minPlus = Semirings.minPlus();
    Relation<Needs, Long> steps = Relation.of(minPlus, needs.rekey(Needs::new).map(library -> 1L));
    Table<String, Long> stepsFromFlaw =
        Relation.of(minPlus, Table.ofRow("logging", 0L))
            .closedUnder(flawed ->
                flawed.join(steps, name -> name, Needs::library, (name, step) -> step.user()))
            .toTable();

    Live<String, Long> exposed = stepsFromFlaw.live(Workload.insertsAndDeletes());
    System.out.println(new TreeMap<>(exposed.snapshot().toJavaMap()));
    exposed.transaction().delete(needs, "web", "logging").commit();
    System.out.println(new TreeMap<>(exposed.snapshot().toJavaMap()));

    Live<String, String> tangled = cycles.live(Workload.inserts());
    tangled.transaction().insert(needs, "logging", "billing").commit();
    System.out.println(new TreeSet<>(tangled.snapshot().toJavaMap().keySet()));
  }
  // end quote
}
