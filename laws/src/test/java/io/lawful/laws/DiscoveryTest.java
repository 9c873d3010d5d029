package io.lawful.laws;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.Group;
import io.lawful.algebra.IdempotentMonoid;
import io.lawful.algebra.IdempotentSemigroup;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Operation;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.law.Evidence;
import io.vavr.collection.List;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Test;

class DiscoveryTest {
  private static <A> Class<?> strongest(Operation<A> operation, Arbitrary<A> values) {
    return Laws.discover(operation, values).strongest().getOrNull();
  }

  @Test
  void findsTheStrongestStructure() {
    assertThat(strongest(Integer::sum, Generators.ints())).isEqualTo(AbelianGroup.class);
    assertThat(strongest((a, b) -> a ^ b, Generators.longs())).isEqualTo(AbelianGroup.class);
    assertThat(strongest((a, b) -> a * b, Generators.ints())).isEqualTo(CommutativeMonoid.class);
    assertThat(strongest(Math::max, Generators.ints())).isEqualTo(BoundedSemilattice.class);
    assertThat(strongest(String::concat, Generators.strings())).isEqualTo(Monoid.class);
    assertThat(strongest((a, b) -> a, Generators.ints())).isEqualTo(IdempotentSemigroup.class);
    assertThat(strongest(Double::sum, Generators.doubles())).isNull();
  }

  @Test
  void findsEachKindOfMonoidExhaustively() {
    for (Class<?> kind :
        List.of(
            Group.class, AbelianGroup.class, IdempotentMonoid.class, BoundedSemilattice.class)) {
      Semigroup<Integer> specimen = (Semigroup<Integer>) Specimens.SOUND.byKind().get(kind).get();

      assertThat(Laws.overAll(Specimens.VALUES).discover(specimen::combine).strongest())
          .containsExactly(kind);
    }
  }

  @Test
  void givesACounterexampleForEachLawThatFails() {
    Discovery<String> found = Laws.discover(String::concat, Generators.strings());

    assertThat(Reports.failed(found.report()))
        .containsExactly("commutativity", "idempotence", "left inverse", "right inverse");
    assertThat(found.report().failures())
        .allMatch(failure ->
            failure.evidence() instanceof Evidence.Refuted refuted && !refuted.inputs().isEmpty());
    assertThat(((Monoid<String>) found.structure().get()).identity()).isEmpty();
  }
}
