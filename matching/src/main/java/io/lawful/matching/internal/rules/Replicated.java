package io.lawful.matching.internal.rules;

import io.lawful.joins.engine.Engine;
import io.lawful.matching.Side;
import io.vavr.Function0;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.BitSet;
import java.util.Collections;
import java.util.stream.Stream;

/**
 * Deferred acceptance by workers that each see all rows and make one share of the offers. What they
 * know merges by union, and a worker's step is monotone and keeps nothing, so it may be given stale
 * knowledge, twice, or after a restart.
 */
final class Replicated {
  // An exchange must bring one new rejection for this many rows, to be worth the pass over them.
  private static final int ROWS_A_REJECTION = 20;

  private Replicated() {}

  /** Offers and rejections, within one version of a market. The sets are never altered. */
  record Known(BitSet offered, BitSet rejected) implements Serializable {
    static Known nothing() {
      return new Known(new BitSet(), new BitSet());
    }

    Known merge(Known other) {
      Known both = nothing();
      Stream.of(this, other)
          .forEach(one -> {
            both.offered.or(one.offered);
            both.rejected.or(one.rejected);
          });
      return both;
    }
  }

  static <T> Acceptance<T> solve(Book<T> whole, Side side, Engine engine) {
    int workers = Math.max(2, engine.workers());
    Function0<Book<T>> book = engine.broadcast(whole);
    Known known = Known.nothing();
    int before;
    do {
      before = known.rejected.cardinality();
      known =
          engine
              .distribute(Collections.nCopies(workers, known))
              .map((worker, stale) -> advance(book.apply(), side, stale, worker, workers))
              .collect()
              .stream()
              .reduce(known, Known::merge);
    } while (known.rejected.cardinality() - before > whole.size() / ROWS_A_REJECTION);
    return run(whole, side, known, 0, 1);
  }

  /** What a worker knows after its own offerers have gone as far as they can. */
  static <T> Known advance(Book<T> book, Side side, Known known, int worker, int workers) {
    Acceptance.State state = run(book, side, known, worker, workers).state;
    return new Known(state.offered, state.rejected);
  }

  private static <T> Acceptance<T> run(
      Book<T> book, Side side, Known known, int worker, int workers) {
    Acceptance<T> own = new Acceptance<>(book, side, new Acceptance.State()).sized();
    own.state.offered.or(known.offered);
    own.state.rejected.or(known.rejected);
    own.reject(own.answer(IntArrayList.toList(own.standing())));
    IntArrayList waiting = IntArrayList.toList(own.offering.members());
    while (!waiting.isEmpty()) {
      waiting =
          own.reject(
              own.answer(
                  own.offer(
                      IntArrayList.toList(
                          waiting.intStream().filter(member -> member % workers == worker)))));
    }
    return own;
  }
}
