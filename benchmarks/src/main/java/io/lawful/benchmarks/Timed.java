package io.lawful.benchmarks;

import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Lets JMH run any piece of work that a group can prepare. */
@State(Scope.Thread)
public class Timed {
  @Param("MATCHING")
  public Suite suite = Suite.MATCHING;

  @Param("")
  public String work = "";

  @Param("")
  public String input = "";

  @Param("1")
  public long seed;

  private Supplier<Object> prepared = Object::new;

  @Setup
  public void prepare() {
    prepared = suite.benchmarks().prepare(work, input, seed);
  }

  @Benchmark
  public Object run() {
    return prepared.get();
  }
}
