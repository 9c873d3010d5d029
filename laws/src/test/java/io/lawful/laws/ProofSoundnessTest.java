package io.lawful.laws;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.instances.Orders;
import io.lawful.algebra.law.Evidence;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Test;

/** A law is not proved if the proof would miss some values or some behavior. */
class ProofSoundnessTest {
  private static final int RARE = 271_828_182;

  sealed interface Shape extends Comparable<Shape> {
    int getSize();

    @Override
    default int compareTo(Shape other) {
      return Integer.compare(getSize(), other.getSize());
    }
  }

  record Line(int length) implements Shape {
    @Override
    public int getSize() {
      return length;
    }
  }

  record Point() implements Shape {
    @Override
    public int getSize() {
      return 0;
    }
  }

  record Untyped(Object value) {}

  record Tagged<T>(boolean isLong, T value) {
    Tagged {
      if ((isLong ? ((Long) value).intValue() : (Integer) value) == RARE) {
        throw new IllegalArgumentException("reserved value");
      }
    }
  }

  record Holder<T>(T value) {}

  record Slot(Integer value) {}

  record Natural(int value) {
    Natural {
      assert value >= 0;
    }
  }

  static final class FailingMethods {
    static final int OFFSET = Integer.parseInt("none");

    static int add(int a, int b) {
      return a + b;
    }
  }

  record FailingRecord(int sum) {
    static final int OFFSET = Integer.parseInt("none");
  }

  static final class FailingField {
    static final int OFFSET = Integer.parseInt("none");
  }

  private static void assertUnsupported(LawReport report, String construct) {
    assertThat(Reports.evidence(report, "associativity"))
        .as(report::toString)
        .isInstanceOfSatisfying(
            Evidence.Unsupported.class, found -> assertThat(found.construct()).contains(construct));
  }

  @Test
  void rejectsSamplesOfOneVariantOfASealedType() {
    Arbitrary<Shape> lines = Generators.ints().map(Line::new);
    Semigroup<Shape> faulty = Semigroup.of((a, b) -> a instanceof Point ? new Line(1) : b);

    assertUnsupported(Laws.over(lines).prove(faulty), "Shape");
    assertUnsupported(Laws.over(lines).prove(Orders.<Shape>max()), "Shape");
  }

  @Test
  void rejectsSamplesOfOneSubclass() {
    assertUnsupported(
        Laws.over(Generators.ints().<Number>map(n -> n))
            .prove(Semigroup.of((a, b) -> a.intValue() + b.intValue())),
        "java.lang.Number");
    Checker<Object> objects = Laws.over(Generators.ints().asGeneric());
    assertUnsupported(
        objects.prove(Semigroup.of((a, b) -> a instanceof Integer ? a : b)), "another class");
    assertUnsupported(
        objects.prove(Semigroup.of((a, b) -> a.hashCode() + b.hashCode())), "another class");
    assertUnsupported(
        objects.prove(Semigroup.of((a, b) -> a.getClass() == b.getClass() ? a : b)),
        "another class");
  }

  @Test
  void rejectsAnObjectComponent() {
    assertUnsupported(
        Laws.prove(Semigroup.<Untyped>of((a, b) -> new Untyped((Long) a.value + (Long) b.value))),
        "Untyped.value, which may have any class");
  }

  @Test
  void rejectsAGenericComponentWithTwoClasses() {
    assertUnsupported(
        Laws.prove(Semigroup.<Tagged<Object>>of((a, b) -> a.isLong ? a : b)), "another class");
  }

  @Test
  void namesTheClassOfAGenericComponent() {
    assertThat(
            Reports.evidence(
                Laws.prove(Semigroup.<Holder<Long>>of((a, b) -> new Holder<>(a.value + b.value))),
                "associativity"))
        .hasToString("proved for every Holder of Long");
  }

  @Test
  void rejectsAResultOutsideTheProvedValues() {
    // Associative on any three slots without null, but throws on two null results.
    Semigroup<Slot> sum =
        Semigroup.of((a, b) -> {
          if (a.value == null || b.value == null) {
            return a.value == null && b.value < 0 ? a : new Slot(null);
          }
          return new Slot(a.value == RARE || b.value == RARE ? null : a.value);
        });

    assertUnsupported(Laws.prove(sum), "a result that holds null");
  }

  @Test
  void rejectsASampleOutsideTheProvedValues() {
    assertUnsupported(
        Laws.over(Generators.tiny().injectNull(0.1).map(Slot::new))
            .prove(Semigroup.of((a, _) -> a)),
        "a sample that holds null");
  }

  @Test
  void rejectsALawThatHoldsOnlyWithAssertionsEnabled() {
    assertThat(Natural.class.desiredAssertionStatus()).isTrue();
    // The subtraction overflows only for the negative values that -ea excludes.
    Semilattice<Natural> overflowing = Semilattice.of((a, b) -> a.value - b.value > 0 ? a : b);

    assertUnsupported(Laws.prove(overflowing), "assert");
    Reports.assertProved(Laws.prove(Semilattice.<Natural>of((a, b) -> a.value > b.value ? a : b)));
  }

  @Test
  void refutesAFailingAssertion() {
    Semigroup<Integer> sum =
        Semigroup.of((a, b) -> {
          assert a != RARE;
          return a + b;
        });

    assertThat(Reports.refutation(Laws.prove(sum), "associativity").finding())
        .contains("AssertionError");
  }

  @Test
  void refutesAFailingStaticInitializer() {
    assertThat(
            java.util.List.<Semigroup<Integer>>of(
                Semigroup.of((a, b) -> a == RARE ? FailingMethods.add(a, b) : a + b),
                Semigroup.of((a, b) -> a == RARE ? new FailingRecord(a + b).sum : a + b),
                Semigroup.of((a, b) -> a == RARE ? a + b + FailingField.OFFSET : a + b)))
        .allSatisfy(sum ->
            assertThat(Reports.refutation(Laws.prove(sum), "associativity").finding())
                .contains("NoClassDefFoundError"));
  }
}
