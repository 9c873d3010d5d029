package io.lawful.algebra;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.instances.Sets;
import io.vavr.collection.HashMap;
import io.vavr.collection.HashSet;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import java.util.ArrayList;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class FixpointTest {
  private static final Map<Integer, Set<Integer>> EDGES =
      HashMap.of(0, HashSet.of(1), 1, HashSet.of(0, 2), 2, HashSet.of(3), 4, HashSet.of(0));
  private static final CompleteDistributiveDioid<Set<Integer>> NODES =
      Sets.subsetsOf(HashSet.range(0, 5));

  private static Set<Integer> successors(Set<Integer> nodes) {
    return nodes.flatMap(node -> EDGES.getOrElse(node, HashSet.empty()));
  }

  @Test
  void naiveIterationFindsTheLeastFixpoint() {
    assertThat(Fixpoint.naive(NODES, reached -> successors(reached).add(0)))
        .containsExactlyInAnyOrder(0, 1, 2, 3);
  }

  @Test
  void semiNaiveIterationExpandsEachFactOnce() {
    ArrayList<Integer> expanded = new ArrayList<>();
    Set<Integer> reached =
        Fixpoint.semiNaive(
            NODES,
            HashSet.of(0),
            (known, news) -> {
              news.forEach(expanded::add);
              return successors(news);
            });
    assertThat(reached).containsExactlyInAnyOrder(0, 1, 2, 3);
    assertThat(expanded).containsExactly(0, 1, 2, 3);
  }

  @Test
  void aStepThatMovesDownIsRefused() {
    assertThatThrownBy(() -> Fixpoint.naive(NODES, set -> NODES.one().diff(set)))
        .hasMessageContaining("not monotone");
  }

  @Test
  void endlessIterationStopsAtTheLimitAndShowsWhatStillChanges() {
    assertThatThrownBy(() ->
            Fixpoint.semiNaive(NODES, HashSet.of(0), (known, news) -> news.map(n -> n + 1), 10))
        .isInstanceOf(DivergenceException.class)
        .hasMessage("No fixpoint after 10 rounds; still changing: HashSet(10)");
    assertThatThrownBy(() -> Fixpoint.naive(NODES, set -> set.add(set.size()), 10))
        .isInstanceOf(DivergenceException.class);
  }

  @Test
  void interruptionStopsIteration() {
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> Fixpoint.naive(NODES, set -> set.add(set.size())))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }
}
