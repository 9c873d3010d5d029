package io.lawful.matching;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.Tuple;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StabilityTest {
  private static final Market<String, String> MARKET =
      Market.of(
          List.of(new Row<>("a", 1, "x", 1), new Row<>("a", 2, "y", 1), new Row<>("b", 1, "x", 1)));

  @Test
  void findsABlockingPairThatOnlyATieDecides() {
    Stability<String, String> found =
        Stability.check(MARKET, List.of(Tuple.of("a", "y"), Tuple.of("b", "x")));
    assertThat(found.blockingRows()).containsExactly(new Row<>("a", 1, "x", 1));
    assertThat(found.isStable()).isFalse();
  }

  @Test
  void findsOverfullParticipantsAndUnknownPairs() {
    Stability<String, String> found =
        Stability.check(
            MARKET,
            List.of(
                Tuple.of("a", "x"), Tuple.of("a", "y"), Tuple.of("b", "x"), Tuple.of("b", "y")));
    assertThat(found)
        .isEqualTo(
            new Stability<>(List.of(), List.of("a"), List.of("x"), List.of(Tuple.of("b", "y"))));
  }

  @Test
  void nobodyWithoutASeatBlocks() {
    assertThat(
            Stability.check(
                    MARKET.withReceiverCapacities(Map.of("x", 0)),
                    List.of(Tuple.of("a", "y"), Tuple.of("a", "y")))
                .isStable())
        .isTrue();
  }
}
