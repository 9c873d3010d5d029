package io.lawful.joins;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.instances.ZSet;
import io.lawful.joins.functor.Alternative;
import io.lawful.joins.functor.ForOptions;
import io.lawful.joins.functor.ForTables;
import io.lawful.joins.functor.Kind;
import io.lawful.laws.LawReport;
import io.lawful.laws.Laws;
import io.vavr.Function1;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.control.Option;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AlternativeTest {
  private static final List<Integer> KEYS = List.range(0, 4);

  @Test
  void optionsAreAnAlternative() {
    Laws.overAll(
            List.of(Option.<Object>none(), Option.<Object>some(1), Option.<Object>some(2))
                .map(ForOptions::wrap))
        .check(ForOptions.INSTANCE)
        .assertHolds();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void tablesAndFunctionsAreAnAlternative(int mostValuesAKey) {
    check(new ForTables<>(), mostValuesAKey).assertHolds();
  }

  @Test
  void aUnionBreaksLeftCatch() {
    ForTables<Integer> tables = new ForTables<>();
    Alternative<ForTables<Integer>> union =
        new Alternative<>() {
          @Override
          public <A> Kind<ForTables<Integer>, A> orElse(
              Kind<ForTables<Integer>, A> first, Kind<ForTables<Integer>, A> second) {
            return ForTables.wrap(
                Lookup.ofBags(key ->
                    ForTables.unwrap(first).get(key).appendAll(ForTables.unwrap(second).get(key))));
          }

          @Override
          public <A> Kind<ForTables<Integer>, A> empty() {
            return tables.empty();
          }

          @Override
          public <A> Kind<ForTables<Integer>, A> pure(A value) {
            return tables.pure(value);
          }

          @Override
          public <A, B> Kind<ForTables<Integer>, Tuple2<A, B>> product(
              Kind<ForTables<Integer>, A> left, Kind<ForTables<Integer>, B> right) {
            return tables.product(left, right);
          }

          @Override
          public <A, B> Kind<ForTables<Integer>, B> map(
              Kind<ForTables<Integer>, A> values, Function1<A, B> function) {
            return tables.map(values, function);
          }
        };
    assertThat(check(union, 2).failures().map(LawReport.Result::law))
        .contains("left catch")
        .doesNotContain("orElse associativity");
  }

  private static LawReport check(Alternative<ForTables<Integer>> alternative, int mostValuesAKey) {
    Arbitrary<Kind<ForTables<Integer>, Object>> lookups =
        Combinators.combine(
                Arbitraries.integers()
                    .between(0, 2)
                    .list()
                    .ofMaxSize(mostValuesAKey)
                    .list()
                    .ofSize(KEYS.size()),
                Arbitraries.of(true, false))
            .as((bags, listed) ->
                ForTables.wrap(
                    listed
                        ? Table.ofRows(
                            KEYS.flatMap(key ->
                                List.ofAll(bags.get(key))
                                    .map(value -> Tuple.<Integer, Object>of(key, value))))
                        : Lookup.<Integer, Object>ofBags(bags::get)));
    return Laws.over(lookups)
        .seed(2)
        .samples(40)
        .copying(lookup -> lookup)
        .equality((a, b) -> rows(a).equals(rows(b)))
        .check(alternative);
  }

  /** Asking for each key and joining to all keys are two ways to the same rows. */
  private static ZSet<Tuple2<Integer, Object>> rows(Kind<ForTables<Integer>, Object> kind) {
    Lookup<Integer, Object> lookup = ForTables.unwrap(kind);
    ZSet<Tuple2<Integer, Object>> asked =
        ZSet.ofAll(KEYS.flatMap(key -> lookup.get(key).map(value -> Tuple.of(key, value))));
    assertThat(ZSet.ofAll(Table.of(KEYS, key -> key).join(lookup, (key, value) -> value).toList()))
        .isEqualTo(asked);
    return asked;
  }
}
