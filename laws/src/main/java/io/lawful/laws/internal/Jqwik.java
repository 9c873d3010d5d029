package io.lawful.laws.internal;

import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.JqwikException;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.sessions.JqwikSession;

/** All that Lawful knows about jqwik's insides: its sessions, and its shrinking. */
final class Jqwik {
  private Jqwik() {}

  /**
   * Runs work that generates or shrinks. jqwik keeps generators' state in one unsynchronized store.
   */
  @SuppressWarnings("LockOnNonEnclosingClassLiteral") // JqwikSession.run takes this lock too.
  static <T> T inSession(Supplier<T> work) {
    synchronized (JqwikSession.class) {
      try {
        JqwikSession.start();
      } catch (JqwikException alreadyInsideJqwik) {
        return work.get();
      }
      try {
        return work.get();
      } finally {
        JqwikSession.finish();
      }
    }
  }

  /** Simpler values than this one, boldest first. */
  static <A> Iterator<Shrinkable<A>> simpler(Shrinkable<A> value) {
    return value.shrink().iterator();
  }

  /** The values at the edges of a generator's range. */
  static <A> List<A> edgeCases(Arbitrary<A> values) {
    return inSession(
        () -> values.edgeCases(100).suppliers().stream().map(edge -> edge.get().value()).toList());
  }
}
