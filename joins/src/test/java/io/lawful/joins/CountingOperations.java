package io.lawful.joins;

import io.lawful.algebra.Operation;
import io.vavr.Function1;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Wraps operations so that their calls can be counted. Each wrapper claims exactly what its factory
 * says.
 */
final class CountingOperations {
  private final AtomicLong calls = new AtomicLong();

  <A> Operation<A> of(Operation<A> operation) {
    return (a, b) -> {
      calls.incrementAndGet();
      return operation.apply(a, b);
    };
  }

  <A, B> Function1<A, B> function(Function1<A, B> function) {
    return value -> {
      calls.incrementAndGet();
      return function.apply(value);
    };
  }

  /** The calls made while some work runs. */
  long during(Runnable work) {
    long before = calls.get();
    work.run();
    return calls.get() - before;
  }
}
