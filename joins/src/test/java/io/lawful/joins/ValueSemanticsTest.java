package io.lawful.joins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.instances.Orders;
import io.lawful.algebra.instances.ZSet;
import io.lawful.algebra.plan.Workload;
import io.lawful.joins.engine.Engine;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ValueSemanticsTest {
  private static final Workload DELETES = Workload.insertsAndDeletes();

  record UnorderedPair(int first, int second) {
    @Override
    public final boolean equals(Object other) {
      return other instanceof UnorderedPair pair
          && Math.min(first, second) == Math.min(pair.first, pair.second)
          && Math.max(first, second) == Math.max(pair.first, pair.second);
    }

    @Override
    public final int hashCode() {
      return first + second;
    }
  }

  record Percent(int hundredths) implements Serializable {
    Percent {
      hundredths *= 100;
    }
  }

  record Swapped(int first, int second) {
    Swapped(int first, int second) {
      this.first = second;
      this.second = first;
    }
  }

  record Account(int id, String city) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Account account && id == account.id;
    }

    @Override
    public int hashCode() {
      return id;
    }
  }

  static final class Entity {
    final Account account;

    Entity(Account account) {
      this.account = account;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Entity entity && account.equals(entity.account);
    }

    @Override
    public int hashCode() {
      return account.hashCode();
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // Tables compare it by its contents.
  record Blob(int size, byte[] bytes) {}

  @Test
  void usesTheFinalEqualsOfARecord() {
    Table<UnorderedPair, Long> pairs =
        Table.of(List.of(new UnorderedPair(1, 2), new UnorderedPair(2, 1)), pair -> pair, _ -> 1L);
    assertThat(pairs.aggregate(Integers.longSum()).get(new UnorderedPair(2, 1)))
        .containsExactly(2L);
    assertThat(pairs.rekey((pair, _) -> Tuple.of("nested", pair)).distinct().count()).isEqualTo(1);
  }

  @Test
  void doesNotRunARecordsConstructorAgain() {
    for (Object value : List.of(new Percent(5), new Swapped(1, 2))) {
      assertThat(Table.ofRow(value, value).toList()).containsExactly(Tuple.of(value, value));
    }
    assertThatThrownBy(Table.ofRow(0, new Percent(5)).on(Engine.adversarial(2, 1))::toList)
        .hasMessageContaining("constructor");
  }

  static List<UnaryOperator<Table<Integer, Account>>> listIdentityPipelines() {
    return List.of(
        table -> table,
        Table::distinct,
        table -> table.swap().swap(),
        table -> table.semiJoin(table),
        table -> table.difference(Table.empty()),
        table -> table.group().flatMap((_, accounts) -> accounts),
        table -> table.union(table).aggregate(Orders.max(Comparator.comparingInt(Account::id))),
        table -> table.union(table).distinct(),
        table -> table.union(table).top(1, Comparator.comparingInt(Account::id)),
        table -> table.closedUnder(known -> known.semiJoin(table)),
        table -> table.iterate(Table::distinct),
        table -> table.union(table).map(Entity::new).distinct().map(entity -> entity.account));
  }

  @ParameterizedTest
  @MethodSource("listIdentityPipelines")
  void replacesAValueWhoseEqualsComparesOnlyAnId(UnaryOperator<Table<Integer, Account>> pipeline) {
    Account oslo = new Account(1, "Oslo");
    Account rome = new Account(1, "Rome");
    for (boolean keyed : List.of(true, false)) {
      Input<Integer, Account> input =
          keyed
              ? Input.keyed("accounts", Table.ofRow(1, oslo))
              : Input.of("accounts", Table.ofRow(1, oslo));
      Table<Integer, Account> accounts = pipeline.apply(input);
      List<Table<Integer, ?>> views = List.of(accounts, accounts.map(Account::city));
      for (Live<Integer, ?> live :
          views.flatMap(view -> List.of(view.live(DELETES), view.replica(DELETES)))) {
        (keyed
                ? live.transaction().put(input, 1, rome)
                : live.transaction().delete(input, 1, rome).insert(input, 1, rome))
            .commit();
        assertThat(live.get(1).single().toString()).contains("Rome");
        (keyed ? live.transaction().remove(input, 1) : live.transaction().delete(input, 1, oslo))
            .commit();
        assertThat(live.get(1)).isEmpty();
      }
    }
  }

  @Test
  void deletesTheIdenticalOneOfSeveralEqualRows() {
    Input<Account, Account> input = Input.of("accounts");
    Table<Integer, String> cities =
        input.mapWithKey((key, value) -> key.city + value.city).rekey((key, _) -> key.id);
    List<Account> accounts = List.of("a", "b", "c").map(city -> new Account(1, city));
    for (Live<Integer, String> live : List.of(cities.live(DELETES), cities.replica(DELETES))) {
      accounts.forEach(account -> live.transaction().insert(input, account, account).commit());
      live.transaction().delete(input, new Account(1, "b"), new Account(1, "b")).commit();
      assertThat(live.get(1)).containsExactlyInAnyOrder("aa", "cc");
    }
  }

  @Test
  void changesWithArraysAddUpToTheResult() {
    Input<byte[], Long> input = Input.of("input");
    Live<byte[], long[]> live =
        input.aggregate(Integers.longSum()).map(total -> new long[] {total}).live(DELETES);
    AtomicReference<ZSet<Tuple2<byte[], long[]>>> sum = new AtomicReference<>(ZSet.empty());
    live.subscribe(change -> sum.updateAndGet(change::plus));
    List.of(1L, 2L, 3L)
        .forEach(value -> live.transaction().insert(input, new byte[] {1}, value).commit());
    assertThat(sum.get().toMap().keySet().single()._2()).containsExactly(6);
    List.of(1L, 2L, 3L)
        .forEach(value -> live.transaction().delete(input, new byte[] {1}, value).commit());
    assertThat(sum.get()).isEmpty();
  }

  @Test
  void comparesArraysByContents() {
    Supplier<Blob> blob = () -> new Blob(1, new byte[] {1});
    assertThat(Table.ofRow(blob.get(), 7).toJavaMap().get(blob.get())).isEqualTo(7);
    assertThatThrownBy(Table.of(List.of(1, 2), _ -> new byte[] {1})::toMap)
        .hasMessageContaining("several values");
    Table<Integer, Blob> twice = Table.of(List.fill(2, blob), _ -> 0);
    assertThat(twice.top(2, Comparator.comparingInt(Blob::size)).count()).isEqualTo(2);
    assertThat(twice.sorted(Comparator.comparingInt(Blob::size)).count()).isEqualTo(2);
    assertThat(new Key<Object>(new String[] {"a"})).isEqualTo(new Key<>(new Object[] {"a"}));
  }

  @Test
  void namesTheMissingOpensDirectiveForARecordWithAnArray(@TempDir Path directory)
      throws IOException {
    Path source =
        Files.writeString(
            Files.createDirectories(directory.resolve("app")).resolve("Main.java"),
            """
            package app;
            public class Main {
              record Box<T>(T contents) {}
              public static void main(String[] args) {
                System.out.println(new io.lawful.joins.Key<>(new Box<>("a")).hash() == new io.lawful.joins.Key<>(new Box<>("a")).hash());
                io.lawful.joins.Table.ofRow(new Box<>(new byte[] {1}), 1);
              }
            }\
            """);
    Path descriptor = Files.writeString(directory.resolve("module-info.java"), "module app {}");
    String classPath = System.getProperty("java.class.path");
    assertThat(
            ChildJvm.run(
                "-m",
                "jdk.compiler/com.sun.tools.javac.Main",
                "-proc:none",
                "--add-reads",
                "app=ALL-UNNAMED",
                "-cp",
                classPath,
                source.toString(),
                descriptor.toString()))
        .isEmpty();
    assertThat(
            ChildJvm.run(
                "--add-reads",
                "app=ALL-UNNAMED",
                "-cp",
                classPath,
                "-p",
                directory.toString(),
                "-m",
                "app/app.Main"))
        .startsWith("true")
        .contains("add \"opens app;\"");
  }
}
