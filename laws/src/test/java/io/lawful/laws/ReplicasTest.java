package io.lawful.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.Replicated;
import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.replicated.Counter;
import io.lawful.algebra.replicated.GrowingCounter;
import io.lawful.algebra.replicated.ObservedRemoveSet;
import io.lawful.algebra.replicated.OnceTree;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ReplicasTest {
  private static final Checker<Integer> UPDATES = Laws.over(Generators.tiny());

  @Test
  void anUpdateThatMovesDownGivesAShrunkHistory() {
    LawReport report =
        UPDATES.checkReplicated(
            Replicated.<Integer, Integer>of(0, (state, replica, value) -> value, Math::max));

    assertThat(Reports.failed(report)).containsExactly("updates move up", "convergence");
    assertThat(Reports.refutation(report, "updates move up").inputs().mkString())
        .matches("\\[(.) applies 1, \\1 applies 0]");
  }

  @Test
  void aMergeThatAddsCountsTwice() {
    LawReport report =
        UPDATES.checkReplicated(
            Replicated.<Integer, Integer>of(
                0, (state, replica, value) -> state + value, Integer::sum));

    assertThat(Reports.failed(report)).contains("merge: idempotence", "convergence");
  }

  @Test
  void aRegisterThatKeepsItsOwnValueOnATieDiverges() {
    LawReport report =
        UPDATES.checkReplicated(
            Replicated.<Tuple2<Integer, Integer>, Integer>of(
                Tuple.of(0, 0),
                (state, replica, value) -> Tuple.of(state._1() + 1, value),
                (a, b) -> a._1() >= b._1() ? a : b));

    assertThat(Reports.failed(report)).contains("merge: commutativity", "convergence");
  }

  @Test
  void anUpdateInPlaceIsFound() {
    LawReport report =
        UPDATES.checkReplicated(
            Replicated.<BitSet, Integer>of(
                new BitSet(),
                (state, replica, value) -> {
                  state.flip(value);
                  return state;
                },
                (a, b) -> a));

    assertThat(Reports.failed(report)).containsExactly("arguments unchanged");
  }

  @Test
  void aConcurrentAdditionOutlivesARemoval() {
    ObservedRemoveSet<String> start = ObservedRemoveSet.<String>empty().add("A", "x").add("A", "y");

    ObservedRemoveSet<String> merged =
        ObservedRemoveSet.<String>merge()
            .combine(start.remove("x").remove("y"), start.add("B", "x"));

    assertThat(merged.elements()).containsExactly("x");
  }

  @Test
  void countersCountEachUpdateOnce() {
    Counter first = Counter.ZERO.add("A", 5);
    GrowingCounter grown = GrowingCounter.ZERO.add("A", 5);

    assertThat(
            Counter.merge()
                .combineAll(List.of(first.add("A", -2), first, first.add("B", 10), first))
                .value())
        .isEqualTo(13);
    assertThat(GrowingCounter.merge().combineAll(List.of(grown.add("B", 1), grown, grown)).value())
        .isEqualTo(6);
    assertThatThrownBy(() -> Counter.merge().combine(first, Counter.ZERO.add("A", 6)))
        .hasMessageContaining("share a name");
  }

  @Property(tries = 50, seed = "1")
  void aTreeOfReplicasReachesTheTotalThoughMessagesComeLateAndTwice(@ForAll long seed) {
    Random random = new Random(seed);
    int size = 2 + random.nextInt(7);
    List<Tuple2<Integer, Integer>> down =
        List.range(1, size).map(child -> Tuple.of(random.nextInt(child), child));
    List<Tuple2<Integer, Integer>> upThenDown = down.reverse().map(Tuple2::swap).appendAll(down);
    java.util.List<OnceTree<Long>> nodes =
        List.range(0, size).map(node -> OnceTree.node("n" + node, Integers.longSum())).toJavaList();
    java.util.List<Runnable> deliveries = new ArrayList<>();
    Function<Tuple2<Integer, Integer>, Runnable> send =
        link -> {
          OnceTree.Message<Long> message = nodes.get(link._1()).messageFor("n" + link._2());
          return () -> nodes.set(link._2(), nodes.get(link._2()).receive(message));
        };
    long total = 0;
    for (int step = 0; step < 60; step++) {
      int node = random.nextInt(size);
      long amount = random.nextLong(-10, 11);
      nodes.set(node, nodes.get(node).add(amount));
      total += amount;
      deliveries.add(send.apply(upThenDown.get(random.nextInt(upThenDown.size()))));
      deliveries.get(random.nextInt(deliveries.size())).run();
    }

    upThenDown.forEach(link -> send.apply(link).run());
    deliveries.forEach(Runnable::run);

    assertThat(nodes).extracting(OnceTree::total).containsOnly(total);
    assertThat(nodes)
        .allMatch(node ->
            node.shares().latest().size()
                <= 1 + upThenDown.count(link -> node.name().equals("n" + link._1())));
  }
}
