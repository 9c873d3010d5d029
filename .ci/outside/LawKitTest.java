import static org.junit.jupiter.api.Assertions.assertEquals;

import io.lawful.algebra.CommutativeMonoid;
import io.lawful.laws.Generators;
import io.lawful.laws.Laws;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Run by check-outside under each supported JUnit version. */
class LawKitTest {
  private static final CommutativeMonoid<Integer> MAX =
      CommutativeMonoid.of(Integer.MIN_VALUE, Math::max);

  @TestFactory
  Stream<DynamicTest> maxIsLawful() {
    return Laws.tests(MAX, Generators.ints());
  }

  @Test
  void usesTheRequestedJUnitVersion() {
    assertEquals(
        System.getProperty("junit.expected"), Test.class.getPackage().getImplementationVersion());
  }

  @Property(tries = 2, seed = "1")
  void checksInsideAProperty(@ForAll long seed) {
    Laws.over(Generators.ints()).seed(seed).samples(10).check(MAX).assertHolds();
  }
}
