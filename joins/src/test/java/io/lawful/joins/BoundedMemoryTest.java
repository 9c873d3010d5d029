package io.lawful.joins;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.plan.Workload;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BoundedMemoryTest {
  /** The heap is too small for even one long to stay behind from each pair. */
  @Test
  void aMillionInsertsAndDeletesRunInATinyHeap() throws Exception {
    assertThat(ChildJvm.runMain(Churn.class, "-Xmx10m", "-Xmn3m", "-XX:+UseSerialGC"))
        .isEqualTo("0 rows after 1000000 pairs");
  }

  @Test
  void memoryFallsAgainAfterAPeak() throws Exception {
    assertThat(
            Long.parseLong(
                ChildJvm.runMain(
                    Peak.class, "-Xmx400m", "-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0")))
        .as("percentage of the peak that remains")
        .isLessThan(5);
  }

  static final class Peak {
    private Peak() {}

    static void main() {
      Input<Long, Long> links = Input.of("links");
      Input<Long, Long> labels = Input.keyed("labels");
      Circuit circuit =
          Circuit.of(
              Workload.insertsAndDeletes(),
              links.closedUnder(paths -> paths.compose(links)),
              links.leftJoin(labels, (to, _) -> to).aggregate(Integers.longMax()),
              links.rekey((_, _) -> 0L).aggregate(Integers.longSum()));
      Table<Long, Long> rows =
          Table.wrap(
              LongStream.range(1, 100_000).toArray(),
              LongStream.range(1, 100_000).map(node -> -node).toArray());
      circuit.transaction().insert(links, 0L, -1L).put(labels, 0L, 0L).commit();
      long before = measureUsedHeap();
      circuit.transaction().insertAll(links, rows).putAll(labels, rows).commit();
      long peak = measureUsedHeap();
      CircuitTransaction removal = circuit.transaction().deleteAll(links, rows);
      for (long key = 1; key < 100_000; key++) {
        removal.remove(labels, key);
      }
      removal.commit();
      removal = circuit.transaction();
      System.out.println(100 * (measureUsedHeap() - before) / (peak - before));
      removal.delete(links, 0L, -1L).deleteAll(links, rows.filter((_, _) -> false)).commit();
    }

    private static long measureUsedHeap() {
      System.gc();
      return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
  }

  static final class Churn {
    private static final int PAIRS_PER_COMMIT = 100;

    private Churn() {}

    public static void main(String[] args) {
      Input<Long, Long> links = Input.of("links");
      Input<Long, Long> labels = Input.keyed("labels");
      Table<Long, Long> reachable = Table.recursive(known -> links.union(known.compose(links)));
      Live<Long, Long> live =
          reachable
              .leftJoin(labels, (to, label) -> label.getOrElse(to))
              .aggregate(Integers.longMax())
              .union(links.rekey((from, to) -> 0L).aggregate(Integers.longSum()))
              .live(Workload.insertsAndDeletes().atLeastOnce());
      long pairs = 0;
      for (long event = 1; pairs < 1_000_000; event += 2) {
        Transaction<Long, Long> inserts = live.transaction().id("source", event);
        Transaction<Long, Long> deletes = live.transaction().id("source", event + 1);
        for (int i = 0; i < PAIRS_PER_COMMIT; i++) {
          pairs++;
          inserts.insert(links, pairs, -pairs).put(labels, pairs, pairs);
          deletes.delete(links, pairs, -pairs).remove(labels, pairs);
        }
        inserts.commit();
        deletes.commit();
      }
      System.out.println(live.snapshot().count() + " rows after " + pairs + " pairs");
    }
  }
}
