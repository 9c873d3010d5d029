package io.lawful.benchmarks;

import io.lawful.algebra.CommutativeMonoid;
import io.lawful.laws.Laws;
import java.util.Map;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** A whole check, against the same four equations as jqwik properties. */
final class LawsBenchmarks implements Benchmarks {
  private static final java.util.logging.Logger JQWIK_LOG =
      java.util.logging.Logger.getLogger("net.jqwik");
  private static final CommutativeMonoid<Integer> MAX =
      CommutativeMonoid.of(Integer.MIN_VALUE, Math::max);

  @Override
  public void run(Bench bench) throws Exception {
    String row = "check a commutative monoid";
    if (bench.wants(row)) {
      Bench.requireEqual(
          row,
          prepare(Bench.LAWFUL, "", bench.seed).get(),
          prepare("jqwik", "1000", bench.seed).get());
      // A run of one sample a law takes out the cost of finding and launching the properties.
      bench.report(
          row,
          bench.seconds(Bench.LAWFUL, ""),
          bench.seconds("jqwik", "1000") - bench.seconds("jqwik", "1"),
          2);
    }
  }

  @Override
  public Supplier<Object> prepare(String work, String samples, long seed) {
    if (work.equals(Bench.LAWFUL)) {
      return () -> Laws.over(Arbitraries.integers()).seed(seed).check(MAX).holds();
    }
    JQWIK_LOG.setLevel(java.util.logging.Level.WARNING);
    Launcher launcher = LauncherFactory.create();
    LauncherDiscoveryRequest request =
        LauncherDiscoveryRequestBuilder.request()
            .selectors(DiscoverySelectors.selectClass(Equations.class))
            .filters(EngineFilter.includeEngines("jqwik"))
            .configurationParameters(
                Map.of(
                    "jqwik.tries.default", samples,
                    "jqwik.database", "",
                    "jqwik.reporting.onlyfailures", "true"))
            .build();
    return () -> {
      SummaryGeneratingListener listener = new SummaryGeneratingListener();
      launcher.execute(request, listener);
      return listener.getSummary().getTestsSucceededCount() == 4;
    };
  }

  static final class Equations {
    @Property
    boolean associativity(@ForAll int a, @ForAll int b, @ForAll int c) {
      return MAX.combine(MAX.combine(a, b), c).equals(MAX.combine(a, MAX.combine(b, c)));
    }

    @Property
    boolean leftIdentity(@ForAll int a) {
      return MAX.combine(MAX.identity(), a) == a;
    }

    @Property
    boolean rightIdentity(@ForAll int a) {
      return MAX.combine(a, MAX.identity()) == a;
    }

    @Property
    boolean commutativity(@ForAll int a, @ForAll int b) {
      return MAX.combine(a, b).equals(MAX.combine(b, a));
    }
  }
}
