package io.lawful.joins.internal.data;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.instances.ZSet;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowIndexTest {
  private record Pair(int first, int second) {}

  /**
   * Keys that lie close, then far apart, then mix their types, take the index through each of its
   * forms.
   */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5})
  void behavesAsABagUnderAddsAndRemoves(int seed) {
    Random random = new Random(seed);
    RowIndex index = new RowIndex(RowIndex.Layout.EXACT);
    List<Tuple2<Object, Object>> held = new ArrayList<>();
    for (int step = 0; step < 6_000; step++) {
      int n =
          random.nextInt(4) == 0
              ? 0
              : random.nextInt(step < 2_000 ? 1 + step / 4 : 1 << random.nextInt(20))
                  - seed / 3 * 5;
      Object key =
          step > 4_000 && random.nextInt(9) == 0
              ? (Object) (long) n
              : List.<Object>of(n, new Pair(n % 7, n / 7), "" + n).get(seed % 3);
      Tuple2<Object, Object> row =
          !held.isEmpty() && random.nextInt(3) == 0
              ? held.get(random.nextInt(held.size()))
              : Tuple.of(key, random.nextInt(40));
      RowBatch batch = RowBatch.row(row._1(), row._2());
      if (random.nextInt(5) < 3) {
        index.add(MaterializedRows.of(batch));
        held.add(row);
      } else {
        assertThat(index.remove(batch, 0, RowIndex.Match.EQUAL)).isEqualTo(held.remove(row));
      }
      if (step % 500 == 499) {
        assertThat(ZSet.ofAll(index.copyRows().mapRows(Tuple::of))).isEqualTo(ZSet.ofAll(held));
        assertThat(index.keys().size()).isEqualTo(held.stream().map(Tuple2::_1).distinct().count());
      }
    }
  }
}
