package io.lawful.laws;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.Operation;
import io.lawful.algebra.Replicated;
import io.lawful.algebra.Semigroup;
import io.vavr.Tuple;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.zip.CRC32;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Test;

/** An in-place merge is detected although {@code hashCode} and {@code toString} do not change. */
class MutationTest {
  private static final Arbitrary<Balance> BALANCES = Generators.tiny().map(Balance::new);

  static class Balance {
    int amount;

    Balance(int amount) {
      this.amount = amount;
    }

    Balance subtract(Balance other) {
      amount -= other.amount;
      return this;
    }
  }

  record Account(Balance balance) {}

  static final class AccountBean {
    Balance balance;

    AccountBean(Balance balance) {
      this.balance = balance;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof AccountBean bean && balance.equals(bean.balance);
    }

    @Override
    public int hashCode() {
      return balance.hashCode();
    }
  }

  static final class Histogram {
    final long[] counts = {1};
    final Histogram self = this;
  }

  static final class ConstantHash extends Balance {
    ConstantHash(int amount) {
      super(amount);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof ConstantHash balance && amount == balance.amount;
    }

    @Override
    public int hashCode() {
      return 1;
    }
  }

  static final class Cached {
    final int value;
    transient int square = -1;

    Cached(int value) {
      this.value = value;
    }

    int getSquare() {
      square = square < 0 ? value * value : square;
      return square;
    }
  }

  private static <A> void assertMutationIsRefuted(Checker<A> checker, Operation<A> merge) {
    assertThat(Reports.failed(checker.check(Semigroup.of(merge))))
        .containsExactly("arguments unchanged");
    assertThat(checker.discover(merge).structure()).isEmpty();
  }

  private static <A> void assertNestedMutationIsRefuted(
      Function<Balance, A> wrap, Function<A, Balance> unwrap) {
    assertMutationIsRefuted(
        Laws.over(BALANCES.map(wrap)),
        (a, b) -> {
          unwrap.apply(a).subtract(unwrap.apply(b));
          return a;
        });
  }

  @Test
  void refutesAnInPlaceMergeWithoutHashCode() {
    assertMutationIsRefuted(Laws.over(BALANCES), Balance::subtract);
    assertMutationIsRefuted(
        Laws.over(BALANCES).equality((a, b) -> a.amount == b.amount), Balance::subtract);
    assertThat(
            Reports.failed(
                Laws.overAll(List.of(new Balance(1))).check(Semigroup.of(Balance::subtract))))
        .containsExactly("arguments unchanged");
  }

  @Test
  void refutesAMutationInsideAContainer() {
    assertNestedMutationIsRefuted(Account::new, Account::balance);
    assertNestedMutationIsRefuted(AccountBean::new, bean -> bean.balance);
    assertNestedMutationIsRefuted(balance -> List.of(balance), List::getFirst);
    assertNestedMutationIsRefuted(balance -> Map.of(0, balance), map -> map.get(0));
    assertNestedMutationIsRefuted(Optional::of, Optional::orElseThrow);
    assertNestedMutationIsRefuted(AtomicReference::new, AtomicReference::get);
    assertNestedMutationIsRefuted(balance -> new Balance[] {balance}, array -> array[0]);
    assertNestedMutationIsRefuted(balance -> Tuple.of(0, balance), pair -> pair._2());
    assertNestedMutationIsRefuted(
        balance -> io.vavr.collection.HashMap.of(0, balance), map -> map.get(0).get());
  }

  @Test
  void refutesAMutationOfAnArrayInACyclicObject() {
    assertMutationIsRefuted(
        Laws.over(Generators.tiny().map(_ -> new Histogram())),
        (a, b) -> {
          a.counts[0] += b.self.counts[0];
          return a;
        });
  }

  @Test
  void refutesAMutationThatOnlyEqualsObserves() {
    assertMutationIsRefuted(
        Laws.over(Generators.tiny().<Balance>map(ConstantHash::new)), Balance::subtract);
  }

  @Test
  void refutesAnInPlaceMergeOfReplicaStates() {
    Replicated<Balance, Integer> type =
        Replicated.of(new Balance(0), (_, _, amount) -> new Balance(amount), Balance::subtract);

    assertThat(Reports.failed(Laws.over(Generators.tiny()).checkReplicated(type)))
        .containsExactly("arguments unchanged");
  }

  @Test
  void rejectsAValueWhoseStateCannotBeRead() {
    Semigroup<CRC32> merge =
        Semigroup.of((a, b) -> {
          a.update((int) b.getValue());
          return a;
        });
    LawReport report = Laws.check(merge, Generators.tiny().map(_ -> new CRC32()));

    assertThat(Reports.refutation(report, "arguments unchanged").finding())
        .contains("Cannot detect a mutation of java.util.zip.CRC32");
  }

  @Test
  void acceptsAMergeThatOnlyFillsATransientCache() {
    Laws.check(
            Semigroup.<Cached>of((a, b) -> a.getSquare() >= b.getSquare() ? a : b),
            Generators.tiny().map(Cached::new))
        .assertHolds();
  }
}
