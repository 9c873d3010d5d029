package io.lawful.matching;

import io.lawful.algebra.Structure;
import io.lawful.algebra.law.Infix;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.Term;
import io.lawful.matching.internal.rules.Planning;
import io.lawful.matching.internal.rules.Quotas;
import io.vavr.Function1;
import io.vavr.collection.List;
import io.vavr.collection.Set;
import java.util.Comparator;

/**
 * What a participant picks from the rows on offer. A stable matching is sure to exist when every
 * rule is path independent: setting aside what was not picked never changes a later pick.
 */
@FunctionalInterface
public interface ChoiceRule<T> extends Structure<Set<T>> {
  /**
   * The rule of a participant with a capacity: its best k offers, where the least is best. A
   * ranking must not tie unequal rows.
   */
  static <T> ChoiceRule<T> best(int k, Comparator<? super T> ranking) {
    return new Quotas<>(
        k,
        ranking,
        row -> List.empty(),
        false,
        io.vavr.collection.HashMap.empty(),
        io.vavr.collection.HashMap.empty());
  }

  /**
   * The best k, with seats reserved for some categories and maxima on some. Each row is in one
   * category. A category's best rows fill its reserved seats first, and those left empty are open
   * to all.
   */
  static <T, C> ChoiceRule<T> withQuotas(
      int k,
      Comparator<? super T> ranking,
      Function1<T, C> category,
      java.util.Map<C, Integer> reserves,
      java.util.Map<C, Integer> maxima) {
    return new Quotas<>(
        k,
        ranking,
        row -> List.<Object>of(category.apply(row)),
        false,
        io.vavr.collection.HashMap.ofAll(reserves),
        io.vavr.collection.HashMap.ofAll(maxima));
  }

  /**
   * The best k under maxima on nested groups, such as the projects of a supervisor.
   *
   * @param groups a row's groups, each inside the one before
   */
  static <T, G> ChoiceRule<T> nested(
      int k,
      Comparator<? super T> ranking,
      Function1<T, ? extends Iterable<G>> groups,
      java.util.Map<G, Integer> maxima) {
    return new Quotas<>(
        k,
        ranking,
        row -> List.<Object>ofAll(groups.apply(row)),
        true,
        io.vavr.collection.HashMap.empty(),
        io.vavr.collection.HashMap.ofAll(maxima));
  }

  /** The offers picked. */
  Set<T> choose(Set<T> offers);

  @Override
  default List<Law<Set<T>>> laws() {
    Term<Set<T>, Set<T>> a = Term.variable(0);
    Term<Set<T>, Set<T>> b = Term.variable(1);
    Term<Set<T>, Set<T>> chosen = a.apply("choose", this::choose);
    Infix<Set<T>, Set<T>, Set<T>> union = new Infix<>("∪", Set::union);
    Infix<Set<T>, Set<T>, Boolean> includes = new Infix<>("⊇", Set::containsAll);
    return List.of(
        Law.fact(Planning.CONTRACTION_LAW.name(), includes.of(a, chosen)),
        Law.equation(
            Planning.PATH_INDEPENDENCE_LAW.name(),
            union.of(a, b).apply("choose", this::choose),
            union.of(chosen, b).apply("choose", this::choose)));
  }
}
