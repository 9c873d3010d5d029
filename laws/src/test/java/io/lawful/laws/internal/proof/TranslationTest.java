package io.lawful.laws.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.microsoft.z3.BitVecNum;
import com.microsoft.z3.Context;
import com.microsoft.z3.Expr;
import io.lawful.laws.internal.proof.Value.Bits;
import io.lawful.laws.internal.proof.Value.Box;
import io.vavr.Function2;
import io.vavr.control.Try;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** The translation against the JVM. */
class TranslationTest {
  private static final long[] EDGES = {
    0,
    1,
    -1,
    2,
    7,
    31,
    32,
    63,
    64,
    128,
    32_768,
    Integer.MIN_VALUE,
    Integer.MAX_VALUE,
    1L << 32,
    Long.MIN_VALUE,
    Long.MAX_VALUE
  };

  @TestFactory
  Stream<DynamicTest> eachProgramGivesTheSameValueOrException() {
    List<Function2<Long, Long, Object>> programs = Programs.all();
    return IntStream.range(0, programs.size())
        .mapToObj(i -> dynamicTest("program " + i, () -> compare(programs.get(i))));
  }

  private static void compare(Function2<Long, Long, Object> program) {
    try (Context z3 = new Context()) {
      Logic logic = new Logic(z3);
      Bits a = logic.unknown("a", true);
      Bits b = logic.unknown("b", true);
      List<Route.Ending> endings =
          Route.all(
              logic,
              "",
              route ->
                  new Machine(route)
                      .apply(program, new Box(Long.class, a), new Box(Long.class, b)));
      Value merged =
          new Merging(logic)
              .of(endings.stream().filter(ending -> ending.result().isRight()).toList());
      long[] inputs =
          LongStream.concat(LongStream.of(EDGES), new SplittableRandom(1).longs(4)).toArray();
      for (long x : inputs) {
        for (long y : inputs) {
          Expr<?>[] from = {a.bits(), b.bits()};
          Expr<?>[] to = {logic.ofLong(x).bits(), logic.ofLong(y).bits()};
          assertThat(
                  endings.stream()
                      .filter(ending -> ending.guard().substitute(from, to).simplify().isTrue())
                      .map(ending ->
                          ending.result().fold(Stop::getMessage, value -> real(merged, from, to))))
              .as("at %d and %d", x, y)
              .containsExactly(
                  Try.of(() -> program.apply(x, y))
                      .getOrElseGet(thrown -> thrown.getClass().getName()));
        }
      }
    }
  }

  private static Object real(Value value, Expr<?>[] from, Expr<?>[] to) {
    Box box = (Box) value;
    long number =
        ((BitVecNum) box.content().bits().substitute(from, to).simplify())
            .getBigInteger()
            .longValue();
    return box.type() == Boolean.class
        ? (Object) (number == 1)
        : box.type() == Long.class ? (Object) number : (Object) (int) number;
  }

  @Test
  void theProgramsUseEverySupportedInstruction() throws IOException {
    Set<Integer> used = new HashSet<>();
    for (Class<?> type : Programs.class.getNestMembers()) {
      ClassNode node = new ClassNode();
      new ClassReader(type.getName()).accept(node, 0);
      node.methods.stream()
          .filter(method -> !method.name.matches("all|<clinit>|\\$.*|valueOf"))
          .forEach(method ->
              method.instructions.forEach(instruction -> used.add(instruction.getOpcode())));
    }
    assertThat(used).containsAll(Instructions.SUPPORTED);
  }
}
