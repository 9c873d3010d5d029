package io.lawful.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.lawful.algebra.Dioid;
import io.lawful.algebra.Structure;
import io.lawful.algebra.law.Domain;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.Term;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.control.Option;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class EveryLawCanFailTest {
  private static final List<Map<Class<?>, Structure<Integer>>> FLAWED =
      Specimens.withEachFlaw().map(Specimens::byKind);
  private static final Checker<Integer> ALL = Laws.overAll(Specimens.VALUES).samples(10);

  @TestFactory
  Stream<DynamicTest> aFlawInOneCellBreaksEachLaw() {
    return Specimens.SOUND
        .byKind()
        .toJavaStream()
        .flatMap(kind ->
            kind._2()
                .laws()
                .toJavaStream()
                .map(law ->
                    dynamicTest(
                        kind._1().getSimpleName() + ": " + law.name(),
                        () -> {
                          Option<Structure<Integer>> broken =
                              FLAWED
                                  .iterator()
                                  .map(flawed -> flawed.get(kind._1()).get())
                                  .find(structure -> breaks(structure, law.name()));

                          assertThat(broken).as("a structure that breaks it").isNotEmpty();
                          assertThat(Reports.failed(ALL.check(broken.get()))).contains(law.name());
                        })));
  }

  private static boolean breaks(Structure<Integer> structure, String name) {
    return structure
        .laws()
        .filter(law -> law.name().equals(name))
        .exists(law ->
            law.trial(Domain.plain()).exhaust(Specimens.VALUES.asJava())
                instanceof Evidence.Refuted);
  }

  @TestFactory
  Stream<DynamicTest> eachKindPassesWithoutAFlawAndInheritsEachLawOnce() {
    Map<Class<?>, Structure<Integer>> kinds = Specimens.SOUND.byKind();
    return kinds
        .toJavaStream()
        .map(kind ->
            dynamicTest(
                kind._1().getSimpleName(),
                () -> {
                  ALL.check(kind._2()).assertHolds();
                  List<String> names = kind._2().laws().map(Law::name);
                  assertThat(names).doesNotHaveDuplicates();
                  for (Class<?> weaker : Specimens.capabilities(kind._2())) {
                    // A dioid's ⊥ is its zero, and each stable specimen has its own p.
                    assertThat(names)
                        .containsAll(
                            kinds
                                .get(weaker)
                                .get()
                                .laws()
                                .map(Law::name)
                                .filter(name ->
                                    !name.endsWith("-stability") && !name.endsWith("top absorbs"))
                                .map(name ->
                                    kind._2() instanceof Dioid<?>
                                        ? name.replace("strictness", "annihilation")
                                        : name));
                  }
                }));
  }

  @Test
  void everyKindOfStructureHasASpecimen() {
    assertThat(
            PublicApi.classesIn("")
                .filter(Structure.class::isAssignableFrom)
                .remove(Structure.class))
        .containsExactlyInAnyOrderElementsOf(Specimens.SOUND.byKind().keySet());
  }

  @Test
  void twoLawsWithOneNameAreBothTried() {
    Term<Integer, Integer> a = Term.variable(0);
    Law<Integer> holds = Law.equation("twin", a, a);
    Law<Integer> fails = Law.equation("twin", a, a.apply("next", n -> n + 1));

    for (List<Law<Integer>> laws : List.of(holds, fails).permutations()) {
      Structure<Integer> both = () -> laws;
      assertThat(Reports.failed(ALL.check(both))).containsExactly("twin");
      assertThat(ALL.tests(both).filter(test -> test.getDisplayName().equals("twin"))).hasSize(2);
    }
  }
}
