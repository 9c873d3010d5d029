package io.lawful.laws;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.Monoid;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Structure;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.support.Serialization;
import java.io.IOException;
import java.io.Serializable;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SerializationTest {
  /** Ranked by a field that equality ignores and serialization drops. */
  static final class Bid implements Serializable {
    final int id;
    final transient Integer rank;

    Bid(int id) {
      this.id = id;
      rank = id;
    }

    int getRankOrZero() {
      return rank == null ? 0 : rank;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Bid bid && id == bid.id;
    }

    @Override
    public int hashCode() {
      return id;
    }
  }

  record Price(int cents) implements Serializable {
    static final Price NONE = new Price(-1);
  }

  @Test
  void refutesAResultThatDiffersOnCopies() {
    Semigroup<Bid> best = Semigroup.of((a, b) -> a.getRankOrZero() >= b.getRankOrZero() ? a : b);

    assertThat(Reports.failed(Laws.check(best, Generators.tiny().map(Bid::new))))
        .containsExactly("serialization");
  }

  @Test
  void refutesAnOperationThatThrowsOnlyOnCopies() {
    Semigroup<Bid> best = Semigroup.of((a, b) -> a.rank >= b.rank ? a : b);
    LawReport report = Laws.check(best, Generators.tiny().map(Bid::new));

    assertThat(Reports.refutation(report, "serialization").finding())
        .contains("after a round trip it threw java.lang.NullPointerException");
  }

  @Test
  @SuppressWarnings("ReferenceEquality") // That is the bug to detect.
  void refutesAnIdentityThatIsRecognizedByReference() {
    Monoid<Price> first = Monoid.of(Price.NONE, (a, b) -> a == Price.NONE ? b : a);

    assertThat(Reports.failed(Laws.check(first, Generators.tiny().map(Price::new))))
        .containsExactly("serialization");
  }

  @Test
  void copiesAStructureFromAnotherClassLoader(@TempDir Path directory) throws Exception {
    try (URLClassLoader loader = compilePlugin(directory)) {
      LawReport report = Laws.check(loadStructure(loader), Generators.ints());

      assertThat(Reports.evidence(report, "serialization")).isInstanceOf(Evidence.Sampled.class);
    }
  }

  @Test
  void readsBytesWithTheContextClassLoader(@TempDir Path directory) throws Exception {
    try (URLClassLoader loader = compilePlugin(directory)) {
      byte[] bytes = Serialization.write(loadStructure(loader));
      FutureTask<Object> read = new FutureTask<>(() -> Serialization.read(bytes));
      Thread thread = new Thread(read);
      thread.setContextClassLoader(loader);
      thread.start();

      assertThat(read.get()).isInstanceOf(Monoid.class);
    }
  }

  private static URLClassLoader compilePlugin(Path directory) throws IOException {
    Path source =
        Files.writeString(
            directory.resolve("Plugin.java"),
            """
            public class Plugin implements java.util.function.Supplier<Object> {
              public Object get() {
                return io.lawful.algebra.Monoid.<Integer>of(0, (a, b) -> a | b);
              }
            }
            """);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", source.toString()))
        .isZero();
    return new URLClassLoader(new URL[] {directory.toUri().toURL()}, Laws.class.getClassLoader());
  }

  @SuppressWarnings("unchecked") // The plugin's source returns a Monoid<Integer>.
  private static Structure<Integer> loadStructure(ClassLoader loader)
      throws ReflectiveOperationException {
    Object plugin = loader.loadClass("Plugin").getConstructor().newInstance();
    return (Structure<Integer>) ((Supplier<?>) plugin).get();
  }
}
