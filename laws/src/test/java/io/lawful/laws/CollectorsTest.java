package io.lawful.laws;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Sequences;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class CollectorsTest {
  private static final Checker<String> WORDS = Laws.over(Generators.strings()).samples(50);

  private static Collector<String, List<String>, List<String>> listing(
      Supplier<List<String>> containers, Collector.Characteristics... claims) {
    return Collector.of(
        containers,
        List::add,
        (a, b) -> {
          a.addAll(b);
          return a;
        },
        claims);
  }

  @Test
  void theStandardCollectorsPass() {
    WORDS.checkCollector(Collectors.toList()).assertHolds();
    WORDS.checkCollector(Collectors.toSet()).assertHolds();
    WORDS.checkCollector(Collectors.joining(", ")).assertHolds();
    WORDS.checkCollector(Collectors.groupingBy(String::length)).assertHolds();
    assertThat(
            Reports.evidence(
                    WORDS.checkCollector(
                        Collectors.groupingByConcurrent(String::length, Collectors.counting())),
                    "CONCURRENT")
                .holds())
        .isTrue();
  }

  @Test
  void aSharedContainerFails() {
    List<String> shared = new ArrayList<>();

    assertThat(Reports.failed(WORDS.checkCollector(listing(() -> shared))))
        .containsExactly("fresh containers");
  }

  @Test
  void aFalseUnorderedFails() {
    assertThat(
            Reports.failed(
                WORDS.checkCollector(listing(ArrayList::new, Collector.Characteristics.UNORDERED))))
        .containsExactly("UNORDERED");
  }

  @Test
  void aFalseIdentityFinishFails() {
    Collector<String, List<String>, List<String>> sorted =
        Collector.of(
            ArrayList::new,
            List::add,
            listing(ArrayList::new).combiner(),
            all -> all.stream().sorted().toList(),
            Collector.Characteristics.IDENTITY_FINISH);

    assertThat(Reports.failed(WORDS.checkCollector(sorted))).containsExactly("IDENTITY_FINISH");
  }

  @Test
  void aFalseConcurrentFails() {
    // It keeps only what the container's own thread adds, so the loss does not depend on a race.
    Collector<String, ThreadLocal<Integer>, Integer> counting =
        Collector.of(
            () -> ThreadLocal.withInitial(() -> 0),
            (count, word) -> count.set(count.get() + 1),
            (a, b) -> {
              a.set(a.get() + b.get());
              return a;
            },
            ThreadLocal::get,
            Collector.Characteristics.CONCURRENT);

    assertThat(Reports.failed(WORDS.checkCollector(counting))).containsExactly("CONCURRENT");
  }

  @Test
  void aCombinerThatDropsOneSideFails() {
    LawReport report =
        WORDS.checkCollector(
            Collector.<String, List<String>>of(ArrayList::new, List::add, (a, b) -> a));

    assertThat(Reports.failed(report)).containsExactly("splits");
  }

  @Test
  void aMonoidsCollectorIsUnorderedOnlyIfItCommutes() {
    WORDS.checkCollector(Sequences.strings().collector()).assertHolds();

    assertThat(Sequences.strings().collector().characteristics()).isEmpty();
    assertThat(Integers.longSum().collector().characteristics())
        .containsExactly(Collector.Characteristics.UNORDERED);
  }
}
