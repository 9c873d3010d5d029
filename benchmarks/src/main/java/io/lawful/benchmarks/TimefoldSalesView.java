package io.lawful.benchmarks;

import ai.timefold.solver.core.api.domain.entity.PlanningEntity;
import ai.timefold.solver.core.api.domain.solution.PlanningEntityCollectionProperty;
import ai.timefold.solver.core.api.domain.solution.PlanningScore;
import ai.timefold.solver.core.api.domain.solution.PlanningSolution;
import ai.timefold.solver.core.api.domain.solution.ProblemFactCollectionProperty;
import ai.timefold.solver.core.api.domain.valuerange.ValueRangeProvider;
import ai.timefold.solver.core.api.domain.variable.PlanningVariable;
import ai.timefold.solver.core.api.score.SimpleScore;
import ai.timefold.solver.core.api.score.stream.Constraint;
import ai.timefold.solver.core.api.score.stream.ConstraintCollectors;
import ai.timefold.solver.core.api.score.stream.ConstraintProvider;
import ai.timefold.solver.core.api.score.stream.Joiners;
import ai.timefold.solver.core.config.solver.EnvironmentMode;
import ai.timefold.solver.core.impl.domain.solution.descriptor.SolutionDescriptor;
import ai.timefold.solver.core.impl.domain.variable.declarative.ConsistencyTracker;
import ai.timefold.solver.core.impl.score.constraint.ConstraintMatchPolicy;
import ai.timefold.solver.core.impl.score.director.stream.BavetConstraintStreamScoreDirectorFactory;
import ai.timefold.solver.core.impl.score.stream.bavet.BavetConstraintSession;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Timefold's constraint streams, driven through their session, with no solver around it. The score
 * is the checksum.
 */
public final class TimefoldSalesView implements SalesView {
  private final SalesWorkload<?> workload;
  private final BavetConstraintSession<SimpleScore> session;
  private final Sale[] sales = new Sale[SalesWorkload.SALE_COUNT];

  /** A fact. Two sales may have the same customer and amount, and Timefold rejects equal facts. */
  public record Sale(Object customer, long amount) {
    @Override
    @SuppressWarnings("ReferenceEquality") // Identity is the cheapest id.
    public boolean equals(@Nullable Object other) {
      return this == other;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(this);
    }
  }

  /** A fact. */
  public record Customer(Object key, long region) {}

  /** Timefold requires a planning entity. There is no instance. */
  @PlanningEntity
  public static class UnusedEntity {
    @PlanningVariable public @Nullable Customer customer;
  }

  /** Declares the classes of the facts. */
  @PlanningSolution
  public static class Facts {
    @ProblemFactCollectionProperty public List<Sale> sales = List.of();
    @ProblemFactCollectionProperty @ValueRangeProvider public List<Customer> customers = List.of();
    @PlanningEntityCollectionProperty public List<UnusedEntity> entities = List.of();
    @PlanningScore public @Nullable SimpleScore score;
  }

  TimefoldSalesView(SalesWorkload<?> workload) {
    this.workload = workload;
    SolutionDescriptor<Facts> descriptor =
        SolutionDescriptor.buildSolutionDescriptor(Facts.class, UnusedEntity.class);
    ConstraintProvider query =
        factory ->
            new Constraint[] {
              factory
                  .forEach(Sale.class)
                  .join(Customer.class, Joiners.equal(Sale::customer, Customer::key))
                  .groupBy(
                      (_, customer) -> customer.region(),
                      ConstraintCollectors.sum((Sale sale, Customer _) -> sale.amount()))
                  .reward(SimpleScore.ONE, (region, total) -> region * total)
                  .asConstraint("checksum")
            };
    session =
        new BavetConstraintStreamScoreDirectorFactory<Facts, SimpleScore>(
                descriptor, query, EnvironmentMode.NO_ASSERT)
            .newSession(
                new Facts(), new ConsistencyTracker<>(), ConstraintMatchPolicy.DISABLED, false);
    for (int customer = 0; customer < SalesWorkload.CUSTOMER_COUNT; customer++) {
      session.insert(new Customer(workload.customers.get(customer), workload.regions[customer]));
    }
    for (int sale = 0; sale < sales.length; sale++) {
      sales[sale] = new Sale(workload.customers.get(workload.buyers[sale]), workload.amounts[sale]);
      session.insert(sales[sale]);
    }
    session.settle();
  }

  @Override
  public Object commit(int changeCount) {
    workload.generateChanges(
        changeCount,
        (isInsert, sale, buyer, amount) -> {
          if (isInsert) {
            sales[sale] = new Sale(workload.customers.get(buyer), amount);
            session.insert(sales[sale]);
          } else {
            session.retract(sales[sale]);
          }
        });
    return session.calculateScore();
  }

  @Override
  public long computeChecksum() {
    return session.calculateScore().score();
  }
}
