package io.lawful.laws;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.Semilattice;
import io.lawful.algebra.instances.Sets;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Execution(ExecutionMode.CONCURRENT)
class ParallelJUnitTest {
  @TestFactory
  Stream<DynamicTest> setsOfIntegers() {
    return Laws.tests(
        Sets.union(),
        Arbitraries.integers().set().ofMaxSize(5).map(io.vavr.collection.HashSet::ofAll));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
  void shrinkingBesideOtherChecks(long seed) {
    LawReport report =
        Laws.over(Arbitraries.strings().alpha()).seed(seed).check(Semilattice.of(String::concat));
    assertThat(report.toString()).contains("with a = \"A\": a · a is \"AA\", but a is \"A\"");
  }
}
