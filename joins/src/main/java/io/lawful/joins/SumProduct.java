package io.lawful.joins;

import io.lawful.algebra.Monoid;
import io.lawful.algebra.PreSemiring;
import io.lawful.algebra.Structure;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.support.Casts;
import io.lawful.joins.internal.plan.LogicalOperator;
import io.vavr.Function2;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.Tuple3;
import io.vavr.collection.List;
import io.vavr.control.Option;

/**
 * A product of tables over named variables, from which variables are summed out, each under its own
 * ⊕. The planner sums a variable out of only the factors that have it, before it joins the rest.
 *
 * <pre>{@code
 * SumProduct.of(times).times(stock, shop, item).times(price, item).over(item, sums).over(shop, greatest).total()
 * }</pre>
 */
public final class SumProduct<V> {
  private final Monoid<V> times;
  private final List<Structure<?>> semirings;
  private final List<Factor<V>> factorsWithEarlySums;
  private final List<Factor<V>> factorsAsWritten;

  /** A variable that ranges over values of a type. Variables with one name are the same. */
  @SuppressWarnings("UnusedTypeParameter") // It ties the factors' key types together.
  public record Variable<T>(String name) {}

  /** Rows whose keys list the values of the variables. */
  private record Factor<V>(List<String> variables, Table<List<Object>, V> rows) {
    Table<List<Object>, Tuple2<List<Object>, V>> by(List<String> some) {
      return rows.<Tuple2<List<Object>, V>>mapWithKey(Tuple::of).rekey(projection(some));
    }

    <W> Function2<List<Object>, W, List<Object>> projection(List<String> some) {
      List<Integer> positions = some.map(variables::indexOf);
      return (key, value) -> positions.map(key::get);
    }

    Factor<V> times(Factor<V> other, Monoid<V> times) {
      List<String> shared = variables.filter(other.variables::contains);
      List<String> added = other.variables.removeAll(shared);
      Function2<List<Object>, V, List<Object>> rest = other.projection(added);
      return new Factor<>(
          variables.appendAll(added),
          by(shared)
              .join(
                  other.by(shared),
                  (a, b) ->
                      Tuple.of(a._1().appendAll(b.apply(rest)), times.combine(a._2(), b._2())))
              .rekey((key, row) -> row._1())
              .map(Tuple2::_2));
    }

    Factor<V> without(String variable, PreSemiring<V> semiring) {
      return new Factor<>(
          variables.remove(variable),
          rows.rekey(this.<V>projection(variables.remove(variable)))
              .aggregate(semiring.addition()));
    }
  }

  private SumProduct(
      Monoid<V> times,
      List<Structure<?>> semirings,
      List<Factor<V>> factorsWithEarlySums,
      List<Factor<V>> factorsAsWritten) {
    this.times = times;
    this.semirings = semirings;
    this.factorsWithEarlySums = factorsWithEarlySums;
    this.factorsAsWritten = factorsAsWritten;
  }

  /** The product of no factors, under the ⊗ that all the semirings share. */
  public static <V> SumProduct<V> of(Monoid<V> times) {
    return new SumProduct<>(times, List.empty(), List.empty(), List.empty());
  }

  /** Multiplies by a table with one value a key. */
  public <A> SumProduct<V> times(Table<A, V> factor, Variable<A> key) {
    return times(
        List.of(key.name()),
        factor.withUniqueKeys("A factor").rekey((a, value) -> List.<Object>of(a)));
  }

  /** Multiplies by a table of pairs. */
  public <A, B> SumProduct<V> times(
      Table<Tuple2<A, B>, V> factor, Variable<A> first, Variable<B> second) {
    return times(
        List.of(first.name(), second.name()),
        factor
            .withUniqueKeys("A factor")
            .rekey((key, value) -> List.<Object>of(key._1(), key._2())));
  }

  /** Multiplies by a table of triples. */
  public <A, B, C> SumProduct<V> times(
      Table<Tuple3<A, B, C>, V> factor, Variable<A> first, Variable<B> second, Variable<C> third) {
    return times(
        List.of(first.name(), second.name(), third.name()),
        factor
            .withUniqueKeys("A factor")
            .rekey((key, value) -> List.<Object>of(key._1(), key._2(), key._3())));
  }

  private SumProduct<V> times(List<String> variables, Table<List<Object>, V> rows) {
    if (variables.distinct().size() < variables.size()) {
      throw new IllegalArgumentException(
          "A factor's variables must differ, unlike " + variables.mkString(", "));
    }
    Factor<V> factor = new Factor<>(variables, rows);
    return new SumProduct<>(
        times, semirings, factorsWithEarlySums.append(factor), factorsAsWritten.append(factor));
  }

  /**
   * Sums a variable out of the product so far. Different sums do not commute, so the order of these
   * calls matters.
   */
  @SuppressWarnings("ReferenceEquality") // Operations are functions, which have no other equality.
  public SumProduct<V> over(Variable<?> variable, PreSemiring<V> semiring) {
    if (semiring.multiplication() != times) {
      throw new IllegalArgumentException(
          "The semiring for " + variable.name() + " must have this product's very multiplication");
    }
    Tuple2<List<Factor<V>>, List<Factor<V>>> partitioned =
        factorsWithEarlySums.partition(factor -> factor.variables.contains(variable.name()));
    if (partitioned._1().isEmpty()) {
      throw new IllegalArgumentException("No factor has the variable " + variable.name());
    }
    return new SumProduct<>(
        times,
        semirings.append(semiring),
        partitioned._2().append(product(partitioned._1()).without(variable.name(), semiring)),
        List.of(product(factorsAsWritten).without(variable.name(), semiring)));
  }

  /** The result by the one variable that is left. */
  public <A> Table<A, V> by(Variable<A> key) {
    return result(List.of(key.name()))
        .rekey((values, value) -> Casts.<A>uncheckedCast(values.head()));
  }

  /** The result by the two variables that are left. */
  public <A, B> Table<Tuple2<A, B>, V> by(Variable<A> first, Variable<B> second) {
    return result(List.of(first.name(), second.name()))
        .rekey((values, value) ->
            Tuple.of(Casts.<A>uncheckedCast(values.head()), Casts.<B>uncheckedCast(values.last())));
  }

  /** Computes the result when no variable is left, if it has any term. */
  public Option<V> total() {
    return result(List.empty()).findOnlyValue();
  }

  private Table<List<Object>, V> result(List<String> variables) {
    Factor<V> plain = product(factorsAsWritten);
    if (!plain.variables.sorted().equals(variables.sorted())) {
      throw new IllegalArgumentException(
          "The variables left are ["
              + plain.variables.mkString(", ")
              + "], not ["
              + variables.mkString(", ")
              + "]");
    }
    Factor<V> early = product(factorsWithEarlySums);
    Table<List<Object>, V> asWritten = plain.rows.rekey(plain.<V>projection(variables));
    return semirings.isEmpty()
        ? asWritten
        : early
            .rows
            .rekey(early.<V>projection(variables))
            .addOperator(
                new LogicalOperator.PlanAlternatives(
                    "sum of products",
                    Evaluation.SUM_BEFORE_PRODUCT,
                    Evaluation.AS_WRITTEN,
                    semirings.asJava(),
                    Option.some(times)),
                asWritten);
  }

  private Factor<V> product(List<Factor<V>> factors) {
    return factors
        .reduceLeftOption((a, b) -> a.times(b, times))
        .getOrElseThrow(() -> new IllegalArgumentException("A product needs at least one factor"));
  }
}
