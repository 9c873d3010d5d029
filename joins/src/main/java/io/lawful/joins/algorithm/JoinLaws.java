package io.lawful.joins.algorithm;

import io.lawful.algebra.Structure;
import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.law.Infix;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.Term;
import io.lawful.joins.JoinKind;
import io.lawful.joins.JoinSide;
import io.lawful.joins.Key;
import io.lawful.joins.OneOrBoth;
import io.lawful.joins.Table;
import io.lawful.joins.engine.Engine;
import io.lawful.joins.engine.Partitions;
import io.lawful.joins.internal.data.KeyHashing;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.control.Option;
import java.util.Locale;

/**
 * The law of a join algorithm, for each kind that it accepts: on this engine it returns the rows of
 * a nested-loop join. The variables are the rows of the two sides.
 *
 * <pre>{@code
 * Laws.over(rows).samples(100).check(new JoinLaws<>(algorithm, Engine.adversarial(3, 1))).assertHolds();
 * }</pre>
 */
public record JoinLaws<K, V>(JoinAlgorithm algorithm, Engine engine)
    implements Structure<List<Tuple2<K, V>>> {
  @Override
  public List<Law<List<Tuple2<K, V>>>> laws() {
    return List.of(JoinKind.values()).filter(algorithm::accepts).map(this::createLaw);
  }

  private Law<List<Tuple2<K, V>>> createLaw(JoinKind kind) {
    Term<List<Tuple2<K, V>>, List<Tuple2<K, V>>> a = Term.variable(0);
    Term<List<Tuple2<K, V>>, List<Tuple2<K, V>>> b = Term.variable(1);
    Infix<List<Tuple2<K, V>>, List<Tuple2<K, V>>, ZSet<Key<?>>> join =
        new Infix<>(
            "⋈",
            (left, right) ->
                toMultiset(
                    join(kind, createReorderedSource(left), createReorderedSource(right))
                        .toList()));
    Infix<List<Tuple2<K, V>>, List<Tuple2<K, V>>, ZSet<Key<?>>> loops =
        new Infix<>(
            "⋈ by nested loops", (left, right) -> toMultiset(joinByNestedLoops(kind, left, right)));
    return Law.agreement(
        kind.name().toLowerCase(Locale.ROOT) + " join", join.of(a, b), loops.of(a, b));
  }

  /** Returns {@code rows} as a source whose row order may change when a task is recomputed. */
  private Table<K, V> createReorderedSource(List<Tuple2<K, V>> rows) {
    int count = engine.partitionsFor(rows.size());
    Map<Integer, List<Tuple2<Tuple2<K, V>, Integer>>> bySender =
        rows.zipWithIndex().groupBy(row -> row._2() % count);
    Partitions<Iterable<Tuple2<K, V>>> partitions =
        engine
            .distribute(List.range(0, count).map(i -> bySender.getOrElse(i, List.empty())).asJava())
            .exchange(
                count,
                sent ->
                    sent.groupBy(row -> KeyHashing.selectPartition(row._2(), count)).toJavaMap())
            .map((_, blocks) -> List.ofAll(blocks).flatMap(block -> block).map(Tuple2::_1));
    return Table.ofPartitions(engine, partitions, rows.size());
  }

  private Table<K, OneOrBoth<V, V>> join(JoinKind kind, Table<K, V> left, Table<K, V> right) {
    Table<K, V> using = left.using(algorithm);
    return switch (kind) {
      case INNER -> using.join(right, (a, b) -> new OneOrBoth.Both<>(a, b));
      case LEFT -> using.leftJoin(right, (a, b) -> OneOrBoth.of(Option.some(a), b));
      case RIGHT -> using.rightJoin(right, (a, b) -> OneOrBoth.of(a, Option.some(b)));
      case OUTER -> using.outerJoin(right);
      case SEMI -> using.semiJoin(right).map(a -> new OneOrBoth.Left<>(a));
      case ANTI -> using.antiJoin(right).map(a -> new OneOrBoth.Left<>(a));
    };
  }

  private List<Tuple2<K, OneOrBoth<V, V>>> joinByNestedLoops(
      JoinKind kind, List<Tuple2<K, V>> left, List<Tuple2<K, V>> right) {
    List<Tuple2<K, OneOrBoth<V, V>>> rows = List.empty();
    for (Tuple2<K, V> a : left) {
      List<Tuple2<K, V>> matches = right.filter(b -> KeyHashing.equal(a._1(), b._1()));
      if (kind.emitsPairs()) {
        rows =
            rows.prependAll(
                matches.map(b -> Tuple.of(a._1(), new OneOrBoth.Both<>(a._2(), b._2()))));
      }
      if (matches.isEmpty() ? kind.keepsUnmatched(JoinSide.LEFT) : kind == JoinKind.SEMI) {
        rows = rows.prepend(Tuple.of(a._1(), new OneOrBoth.Left<>(a._2())));
      }
    }
    for (Tuple2<K, V> b : right) {
      if (kind.keepsUnmatched(JoinSide.RIGHT)
          && !left.exists(a -> KeyHashing.equal(a._1(), b._1()))) {
        rows = rows.prepend(Tuple.of(b._1(), new OneOrBoth.Right<>(b._2())));
      }
    }
    return rows;
  }

  private ZSet<Key<?>> toMultiset(Iterable<Tuple2<K, OneOrBoth<V, V>>> rows) {
    return ZSet.ofAll(List.ofAll(rows).<Key<?>>map(row -> new Key<>(row)));
  }
}
