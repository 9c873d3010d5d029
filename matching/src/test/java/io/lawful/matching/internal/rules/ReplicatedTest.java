package io.lawful.matching.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.matching.ChoiceRule;
import io.lawful.matching.Market;
import io.lawful.matching.Row;
import io.lawful.matching.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReplicatedTest {
  @Test
  void workersConvergeWithMessagesReorderedAndRepeatedAndAWorkerRestarted() {
    for (int seed = 0; seed < 30; seed++) {
      Random random = new Random(seed * 7919L);
      Market<Integer, Integer> plain =
          Market.of(
              IntStream.range(0, 60)
                  .mapToObj(
                      pair -> new Row<>(pair / 5, random.nextInt(9), pair % 5, random.nextInt(9)))
                  .toList());
      Function<Integer, ChoiceRule<Row<Integer, Integer>>> rule =
          receiver ->
              ChoiceRule.withQuotas(
                  2,
                  plain.receiversRanking(),
                  row -> row.proposer() % 3,
                  Map.of(0, receiver % 2),
                  Map.of(1, 1));
      Book<Row<Integer, Integer>> book =
          Book.of(
              plain.rows(),
              new Terms<>(
                  Row::proposer,
                  Row::receiver,
                  name -> plain.proposerRule((Integer) name),
                  name -> rule.apply((Integer) name)));
      List<Replicated.Known> workers =
          new ArrayList<>(Collections.nCopies(3, Replicated.Known.nothing()));
      List<Replicated.Known> messages = new ArrayList<>(workers);
      for (int step = 0; step < 400; step++) {
        int worker = random.nextInt(3);
        Replicated.Known heard =
            messages.get(messages.size() - 1 - random.nextInt(Math.min(12, messages.size())));
        Replicated.Known own = step % 50 == 7 ? Replicated.Known.nothing() : workers.get(worker);
        workers.set(worker, Replicated.advance(book, Side.PROPOSERS, own.merge(heard), worker, 3));
        messages.add(workers.get(worker));
      }
      for (Replicated.Known known : workers) {
        assertThat(book.rowsOf(known.offered().stream().filter(row -> !known.rejected().get(row))))
            .isEqualTo(plain.contracts().withReceiverRules(rule).solve());
      }
    }
  }
}
