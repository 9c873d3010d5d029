package io.lawful.docs;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.instances.Sequences;
import io.lawful.joins.Table;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.io.Serializable;
import java.util.Comparator;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A random pipeline over two inputs, beside what it means. */
record RandomPipeline(
    String text,
    Table<Integer, Integer> table,
    Function<List<ReferenceTable<Integer, Integer>>, ReferenceTable<Integer, Integer>> meaning) {
  static final int SMALL = 5;

  static final AbelianGroup<Integer> SUM =
      AbelianGroup.of(0, (a, b) -> (a + b) % SMALL, a -> (SMALL - a) % SMALL);
  static final BoundedSemilattice<Integer> MAX = BoundedSemilattice.of(0, SMALL - 1, Math::max);
  private static final Monoid<String> TEXT = Sequences.strings();

  /** Equal to the other numbers of its parity, from which a function can still distinguish it. */
  private record Residue(int value) implements Serializable {
    @Override
    public final boolean equals(Object other) {
      return other instanceof Residue residue && value % 2 == residue.value % 2;
    }

    @Override
    public final int hashCode() {
      return value % 2;
    }
  }

  static RandomPipeline input(List<? extends Table<Integer, Integer>> inputs, int which) {
    return new RandomPipeline("in" + which, inputs.get(which), rows -> rows.get(which));
  }

  static RandomPipeline random(
      Random random, List<? extends Table<Integer, Integer>> inputs, int depth) {
    if (depth == 0) {
      int which = random.nextInt(inputs.size() + 1);
      List<Tuple2<Integer, Integer>> fixed =
          List.fill(4, () -> Tuple.of(random.nextInt(SMALL), random.nextInt(SMALL)));
      return which < inputs.size()
          ? input(inputs, which)
          : new RandomPipeline(
              "" + fixed, Table.ofRows(fixed), rows -> new ReferenceTable<>(fixed));
    }
    RandomPipeline a = random(random, inputs, depth - 1);
    RandomPipeline b = random.nextInt(4) == 0 ? a : random(random, inputs, random.nextInt(depth));
    return random.nextInt(5) == 0
        ? a.recursive(random.nextInt(6), b)
        : random.nextBoolean() ? a.unary(random.nextInt(15)) : a.binary(random.nextInt(11), b);
  }

  RandomPipeline unary(int which) {
    return switch (which) {
      case 0 ->
          then(
              "map",
              table.map(v -> v * v % SMALL),
              rows -> rows.byKey(vs -> vs.map(v -> v * v % SMALL)));
      case 1 ->
          then(
              "filter",
              table.filter((k, v) -> (k + v) % 3 > 0),
              rows -> rows.flatMap((k, v) -> Option.when((k + v) % 3 > 0, Tuple.of(k, v))));
      case 2 ->
          then(
              "flatMap",
              table.flatMap((k, v) -> List.range(0, v % 3)),
              rows -> rows.byKey(vs -> vs.flatMap(v -> List.range(0, v % 3))));
      case 3 ->
          then(
              "rekey",
              table.rekey((k, v) -> (k + v) % 3),
              rows -> rows.flatMap((k, v) -> List.of(Tuple.of((k + v) % 3, v))));
      case 4 -> then("swap", table.swap(), rows -> rows.flatMap((k, v) -> List.of(Tuple.of(v, k))));
      case 5 ->
          then(
              "sum",
              table.aggregate(SUM),
              rows -> rows.byKey(vs -> List.of(vs.reduceLeft(SUM::combine))));
      case 6 -> then("max", table.aggregate(MAX), rows -> rows.byKey(List::max));
      case 7 -> then("distinct", table.distinct(), rows -> rows.byKey(List::distinct));
      case 8 ->
          then(
              "top",
              table.top(2, Comparator.naturalOrder()),
              rows -> rows.byKey(vs -> vs.sorted().takeRight(2)));
      case 9 ->
          then(
              "text",
              table
                  .sorted(Comparator.reverseOrder())
                  .filter((k, v) -> v != 2)
                  .map(v -> "" + v)
                  .aggregate(TEXT)
                  .map(RandomPipeline::digest),
              rows ->
                  rows.byKey(vs ->
                      Option.some(vs.sorted().reverse().removeAll(2).mkString())
                          .filter(text -> !text.isEmpty())
                          .map(RandomPipeline::digest)));
      case 10 ->
          then(
              "reaching",
              table.reaching(MAX, 3).map(reached -> 1),
              rows -> rows.byKey(vs -> Option.when(vs.max().get() >= 3, 1)));
      case 11 ->
          then(
              "iterate",
              table.iterate(rows -> rows.mapWithKey((k, v) -> Math.max(k, v - 1)).distinct()),
              rows -> rows.flatMap((k, v) -> List.of(Tuple.of(k, k))).byKey(List::distinct));
      case 12 ->
          then(
              "sum by residue",
              table
                  .rekey((k, _) -> new Residue(k))
                  .aggregate(SUM)
                  .rekey((residue, _) -> residue.value % 2),
              rows ->
                  rows.<Integer, Integer>flatMap((k, v) -> List.of(Tuple.of(k % 2, v)))
                      .byKey(vs -> List.of(vs.reduceLeft(SUM::combine))));
      case 13 ->
          then(
              "group of residues",
              table
                  .map(Residue::new)
                  .group()
                  .map(residues -> digest(residues.map(Residue::value).sorted().mkString())),
              rows -> rows.byKey(vs -> List.of(digest(vs.sorted().mkString()))));
      default ->
          then(
              "group",
              table.group().map(vs -> vs.size() % SMALL),
              rows -> rows.byKey(vs -> List.of(vs.size() % SMALL)));
    };
  }

  private static int digest(String text) {
    return Math.floorMod(text.hashCode() / 7, SMALL);
  }

  private static int mix(Option<Integer> a, Option<Integer> b) {
    return (2 * a.getOrElse(4) + b.getOrElse(3)) % SMALL;
  }

  private static List<Integer> pairs(
      List<Integer> as, List<Integer> bs, boolean keepLeft, boolean keepRight) {
    BiFunction<List<Integer>, Boolean, List<Option<Integer>>> padded =
        (values, pad) ->
            values.isEmpty() && pad ? List.of(Option.none()) : values.map(Option::some);
    return padded
        .apply(as, keepRight)
        .crossProduct(padded.apply(bs, keepLeft))
        .map(pair -> pair.apply(RandomPipeline::mix))
        .toList();
  }

  RandomPipeline binary(int which, RandomPipeline other) {
    Table<Integer, Integer> b = other.table;
    return switch (which) {
      case 0 -> with("union", other, table.union(b), List::appendAll);
      case 1 ->
          with(
              "join",
              other,
              table.join(b, (x, y) -> mix(Option.some(x), Option.some(y))),
              (as, bs) -> pairs(as, bs, false, false));
      case 2 ->
          with(
              "leftJoin",
              other,
              table.leftJoin(b, (x, y) -> mix(Option.some(x), y)),
              (as, bs) -> pairs(as, bs, true, false));
      case 3 ->
          with(
              "rightJoin",
              other,
              table.rightJoin(b, (x, y) -> mix(x, Option.some(y))),
              (as, bs) -> pairs(as, bs, false, true));
      case 4 ->
          with(
              "outerJoin",
              other,
              table.outerJoin(b, RandomPipeline::mix),
              (as, bs) -> pairs(as, bs, true, true));
      case 5 ->
          with("semiJoin", other, table.semiJoin(b), (as, bs) -> as.filter(v -> !bs.isEmpty()));
      case 6 ->
          with("antiJoin", other, table.antiJoin(b), (as, bs) -> as.filter(v -> bs.isEmpty()));
      case 7 -> with("difference", other, table.difference(b), List::removeAll);
      case 8 -> with("orElse", other, table.orElse(b), (as, bs) -> as.isEmpty() ? bs : as);
      case 9 ->
          with(
              "cogroup",
              other,
              table.cogroup(b, (as, bs) -> (as.size() + 2 * bs.size()) % SMALL),
              (as, bs) -> List.of((as.size() + 2 * bs.size()) % SMALL));
      default ->
          new RandomPipeline(
              "compose(" + text + ", " + other.text + ")",
              table.compose(b),
              in -> compose(meaning.apply(in), other.meaning.apply(in)));
    };
  }

  private static ReferenceTable<Integer, Integer> compose(
      ReferenceTable<Integer, Integer> a, ReferenceTable<Integer, Integer> b) {
    return a.flatMap((k, v) -> b.get(v).map(w -> Tuple.of(k, w)));
  }

  /**
   * The least set that has this program's rows, and is closed under a monotone rule that reads the
   * other's.
   */
  RandomPipeline recursive(int which, RandomPipeline other) {
    UnaryOperator<RandomPipeline> rule =
        known ->
            binary(
                0,
                switch (which) {
                  case 0 -> known.binary(10, other);
                  case 1 -> known.binary(10, known).binary(7, other);
                  case 2 -> other.binary(5, known.unary(4).unary(7));
                  case 3 -> known.unary(3).binary(2, other);
                  case 4 -> known.binary(1, other).unary(4).unary(10);
                  default -> known.binary(1, known).unary(4).binary(6, other);
                });
    Function<Table<Integer, Integer>, RandomPipeline> body =
        variable -> rule.apply(new RandomPipeline("known", variable, List::last));
    RandomPipeline shape = body.apply(Table.empty());
    return new RandomPipeline(
        "recursive(" + shape.text + ")",
        Table.recursive(variable -> body.apply(variable).table),
        in ->
            ReferenceTable.fixpoint(
                known -> shape.meaning.apply(in.append(known)).byKey(List::distinct)));
  }

  private RandomPipeline then(
      String name,
      Table<Integer, Integer> next,
      UnaryOperator<ReferenceTable<Integer, Integer>> step) {
    return new RandomPipeline(name + "(" + text + ")", next, meaning.andThen(step));
  }

  private RandomPipeline with(
      String name,
      RandomPipeline other,
      Table<Integer, Integer> next,
      BiFunction<List<Integer>, List<Integer>, Iterable<Integer>> step) {
    return new RandomPipeline(
        name + "(" + text + ", " + other.text + ")",
        next,
        in -> meaning.apply(in).byKey(other.meaning.apply(in), step));
  }
}
