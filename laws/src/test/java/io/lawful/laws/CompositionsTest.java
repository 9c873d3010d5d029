package io.lawful.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Structure;
import io.lawful.algebra.compose.Duals;
import io.lawful.algebra.compose.Lexical;
import io.lawful.algebra.compose.Maps;
import io.lawful.algebra.compose.Upgrades;
import io.lawful.algebra.function.Homomorphism;
import io.lawful.algebra.instances.Sequences;
import io.lawful.algebra.instances.Sets;
import io.vavr.Function1;
import io.vavr.Function2;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import io.vavr.control.Try;
import java.io.Serializable;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * Calls every overload of every composition, so a new one is tested, or fails for want of a recipe.
 */
@Execution(ExecutionMode.CONCURRENT)
class CompositionsTest {
  private static final Map<Class<?>, Structure<Integer>> SPECIMENS = Specimens.SOUND.byKind();
  private static final List<Method> OVERLOADS = PublicApi.factoriesIn(".compose");
  private static final Arbitrary<Integer> VALUES = Arbitraries.integers().between(0, 5);

  record Two(Integer first, Integer second) implements Serializable {}

  /** The arguments that are no structures, in order, and the values of the result. */
  private record Recipe(Arbitrary<?> values, List<Object> arguments) {}

  private static Recipe recipe(Method method) {
    Function2<Integer, Integer, Two> make = Two::new;
    Function1<Two, Integer> first = Two::first;
    Function1<Two, Integer> second = Two::second;
    Function1<Integer, String> print = String::valueOf;
    Function1<String, Integer> parse = Integer::valueOf;
    return switch (PublicApi.nameOf(method)) {
      case "Duals.of" -> new Recipe(VALUES, List.empty());
      case "Isomorphisms.through" -> new Recipe(VALUES.map(print), List.of(print, parse));
      case "Lexical.byOrder" ->
          new Recipe(Generators.pairs(VALUES, VALUES), List.of(Comparator.<Integer>naturalOrder()));
      case "Lexical.byJoin", "Products.pair" ->
          new Recipe(Generators.pairs(VALUES, VALUES), List.empty());
      case "Maps.merging" -> new Recipe(Generators.maps(Generators.tiny(), VALUES), List.empty());
      case "Options.of", "Upgrades.lifted" -> new Recipe(Generators.options(VALUES), List.empty());
      case "Products.into" ->
          new Recipe(
              Combinators.combine(VALUES, VALUES).as(Two::new), List.of(make, first, second));
      case "Upgrades.completed" ->
          new Recipe(
              Arbitraries.integers()
                  .between(-1, 6)
                  .map(n ->
                      n < 0
                          ? new Upgrades.Completed.Bottom<>()
                          : n > 5
                              ? new Upgrades.Completed.Top<>()
                              : new Upgrades.Completed.Known<>(n)),
              List.empty());
      default -> throw new AssertionError("No law test for " + method);
    };
  }

  private static List<Class<?>> structureParameters(Method method) {
    return List.of(method.getParameterTypes()).filter(SPECIMENS::containsKey);
  }

  @SuppressWarnings("unchecked") // Each recipe's values have its structure's type.
  private static Structure<Object> call(Method method, List<Class<?>> kinds) {
    Iterator<Class<?>> structures = kinds.iterator();
    Iterator<Object> others = recipe(method).arguments().iterator();
    Object[] arguments =
        Stream.of(method.getParameterTypes())
            .map(type ->
                SPECIMENS.containsKey(type)
                    ? SPECIMENS.get(structures.next()).get()
                    : others.next())
            .toArray();
    return (Structure<Object>) Try.of(() -> method.invoke(null, arguments)).get();
  }

  private static Stream<DynamicTest> forEachOverload(Consumer<Method> test) {
    return OVERLOADS
        .toJavaStream()
        .map(method ->
            dynamicTest(
                PublicApi.nameOf(method)
                    + structureParameters(method)
                        .map(Class::getSimpleName)
                        .mkString("(", ", ", ")"),
                () -> test.accept(method)));
  }

  @TestFactory
  Stream<DynamicTest> isLawful() {
    return forEachOverload(method -> {
      LawReport report =
          Laws.over(recipe(method).values().asGeneric())
              .samples(300)
              .check(call(method, structureParameters(method)));
      assertThat(report.results())
          .as(report::toString)
          .allMatch(result -> result.evidence().holds());
    });
  }

  /**
   * Whatever the static types of its parts, a result is exactly what the best overload for them
   * promises.
   */
  @TestFactory
  Stream<DynamicTest> keepsExactlyTheCapabilitiesOfItsParts() {
    return forEachOverload(method -> {
      List<List<Class<?>>> choices =
          structureParameters(method)
              .foldLeft(
                  List.of(List.empty()),
                  (earlier, type) ->
                      earlier.flatMap(kinds ->
                          SPECIMENS.keySet().filter(type::isAssignableFrom).map(kinds::append)));
      for (List<Class<?>> kinds : choices) {
        Set<Class<?>> promised =
            OVERLOADS
                .filter(other -> PublicApi.nameOf(other).equals(PublicApi.nameOf(method)))
                .filter(
                    other -> structureParameters(other).corresponds(kinds, Class::isAssignableFrom))
                .flatMap(other ->
                    SPECIMENS.keySet().filter(kind -> kind.isAssignableFrom(other.getReturnType())))
                .toSet();
        assertThat(Specimens.capabilities(call(method, kinds)))
            .as("of %s", kinds)
            .containsExactlyInAnyOrderElementsOf(promised);
      }
    });
  }

  @Test
  void aMapKeepsItsOperandsInOrderWhicheverIsLarger() {
    Monoid<Map<Integer, String>> maps = Maps.merging(Sequences.strings());

    Laws.check(
            new Homomorphism<>(maps, Sequences.strings(), map -> map.getOrElse(0, "")),
            Generators.maps(Generators.tiny(), Generators.strings()))
        .assertHolds();
  }

  @Test
  void partiallyOrderedKeysResetTheValue() {
    BoundedSemilattice<Tuple2<Set<Integer>, Set<Integer>>> pairs =
        Lexical.byJoin(Sets.<Integer>union(), Sets.<Integer>union());
    List<Set<Integer>> sets = List.of(0, 1).combinations().map(List::toSet);

    Laws.overAll(sets.crossProduct()).check(pairs).assertHolds();
  }

  @Test
  void aDualTakesItsArgumentsTheOtherWay() {
    assertThat(Duals.of(Sequences.strings()).combineAll(List.of("a", "b", "c"))).isEqualTo("cba");
  }
}
