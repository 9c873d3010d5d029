package io.lawful.laws;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.PartialOrder;
import io.lawful.algebra.Structure;
import io.lawful.algebra.function.Bilinear;
import io.lawful.algebra.function.Commuting;
import io.lawful.algebra.function.Homomorphism;
import io.lawful.algebra.function.KeyWise;
import io.lawful.algebra.function.Monotone;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Sequences;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Test;

class FunctionsTest {
  private static final AbelianGroup<Long> SUM = Integers.wrappingLongSum();
  private static final PartialOrder<Long> ORDER = PartialOrder.natural();

  private static <A> List<String> failed(Structure<A> claim, Arbitrary<A> values) {
    return Reports.failed(Laws.check(claim, values));
  }

  @Test
  void monotone() {
    assertThat(failed(new Monotone<>(ORDER, ORDER, n -> n / 2), Generators.longs())).isEmpty();
    assertThat(failed(new Monotone<>(ORDER, ORDER, n -> n + 1), Generators.longs()))
        .containsExactly("monotonicity");
  }

  @Test
  void homomorphism() {
    assertThat(
            failed(
                new Homomorphism<>(Sequences.strings(), SUM, text -> (long) text.length()),
                Generators.strings()))
        .isEmpty();
    assertThat(failed(new Homomorphism<>(SUM, SUM, n -> n + 1), Generators.longs()))
        .containsExactly("homomorphism", "identity is kept");
  }

  @Test
  void bilinear() {
    Arbitrary<Tuple2<Long, Long>> pairs = Generators.pairs(Generators.longs(), Generators.longs());

    assertThat(failed(new Bilinear<>(SUM, SUM, SUM, (x, y) -> x * y), pairs)).isEmpty();
    assertThat(failed(new Bilinear<>(SUM, SUM, SUM, (x, y) -> x * x * y), pairs))
        .containsExactly("linear on the left");
    assertThat(failed(new Bilinear<>(SUM, SUM, SUM, (x, y) -> x * y * y), pairs))
        .containsExactly("linear on the right");
  }

  @Test
  void keyWise() {
    Arbitrary<Map<Integer, Integer>> maps = Generators.maps(Generators.tiny(), Generators.ints());

    assertThat(
            failed(
                new KeyWise<Integer, Integer, Integer>(map -> map.filterValues(n -> n > 0)), maps))
        .isEmpty();
    assertThat(
            failed(
                new KeyWise<Integer, Integer, Integer>(map -> map.mapValues(n -> map.size())),
                maps))
        .containsExactly("key-wise");
  }

  @Test
  void commuting() {
    assertThat(failed(new Commuting<Long>(n -> n * 2, n -> n * 3), Generators.longs())).isEmpty();
    assertThat(failed(new Commuting<Long>(n -> n * 2, n -> n + 3), Generators.longs()))
        .containsExactly("commuting");
  }
}
