package io.lawful.docs;

import io.lawful.joins.ChangeSet;
import io.lawful.joins.Input;
import io.lawful.joins.Table;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import java.util.Random;
import java.util.function.Consumer;

/** A random history of a bag input and of one that may be keyed, and the rows that it leaves. */
final class RandomChangeHistory {
  final List<Input<Integer, Integer>> inputs;
  private final Random random;
  private final boolean deletes;
  private final boolean keyed;
  private List<List<Tuple2<Integer, Integer>>> rows;

  /** One change, which any transaction can take. */
  interface Edit extends Consumer<ChangeSet<?>> {}

  RandomChangeHistory(Random random, boolean deletes, boolean keyed) {
    this.random = random;
    this.deletes = deletes;
    this.keyed = keyed;
    rows =
        List.fill(2, () -> List.fill(random.nextInt(4), () -> row(random)).distinctBy(Tuple2::_1));
    inputs =
        List.of(
            Input.of("a", Table.ofRows(rows.head())),
            keyed
                ? Input.keyed("b", Table.ofRows(rows.last()))
                : Input.of("b", Table.ofRows(rows.last())));
  }

  private static Tuple2<Integer, Integer> row(Random random) {
    return Tuple.of(random.nextInt(RandomPipeline.SMALL), random.nextInt(RandomPipeline.SMALL));
  }

  Edit next() {
    int which = random.nextInt(2);
    Input<Integer, Integer> input = inputs.get(which);
    List<Tuple2<Integer, Integer>> held = rows.get(which);
    boolean byKey = keyed && which == 1;
    if (deletes && random.nextInt(10) < held.size()) {
      Tuple2<Integer, Integer> row = held.get(random.nextInt(held.size()));
      rows = rows.update(which, held.remove(row));
      return byKey
          ? change -> change.remove(input, row._1())
          : change -> change.delete(input, row._1(), row._2());
    }
    Tuple2<Integer, Integer> row = row(random);
    rows =
        rows.update(
            which, held.filter(other -> !byKey || !other._1().equals(row._1())).append(row));
    return byKey
        ? change -> change.put(input, row._1(), row._2())
        : change -> change.insert(input, row._1(), row._2());
  }

  List<ReferenceTable<Integer, Integer>> now() {
    return rows.map(ReferenceTable::new);
  }
}
