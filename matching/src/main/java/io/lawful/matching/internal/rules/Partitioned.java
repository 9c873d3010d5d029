package io.lawful.matching.internal.rules;

import io.lawful.algebra.instances.Integers;
import io.lawful.joins.engine.CacheScope;
import io.lawful.joins.engine.Engine;
import io.lawful.joins.engine.Partitions;
import io.lawful.matching.Side;
import io.vavr.Function0;
import io.vavr.Function1;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Deferred acceptance on an engine. Each partition has a share of both sides, and only offers and
 * rejections pass between them. A rule is a semilattice, so a partition first rejects the offers
 * that lose to its own others.
 */
final class Partitioned {
  // Fewer offers than this are not worth a round of tasks.
  private static final int FEWEST = 256;

  private Partitioned() {}

  /** A partition's state, and the rows that it is about to send. */
  private record Share(Acceptance.State state, IntArrayList sending) implements Serializable {}

  static <T> Acceptance<T> solve(Book<T> whole, Side side, Engine engine) {
    int count = Math.max(2, engine.workers());
    Function0<Book<T>> book = engine.broadcast(whole);
    Function1<Acceptance.State, Acceptance<T>> resume =
        state -> new Acceptance<>(book.apply(), side, state.copy()).sized();
    // A cluster takes as long to start a round as one JVM does to answer thousands of offers.
    long fewest =
        engine.sharesMemory() ? Math.min(FEWEST, 1 + whole.size() / 16) : 1 + whole.size() / 64;
    try (CacheScope held = new CacheScope()) {
      Partitions<Share> shares =
          held.add(
              engine
                  .distribute(Collections.nCopies(count, 0))
                  .map((part, none) -> {
                    Acceptance<T> own = resume.apply(new Acceptance.State());
                    return offer(
                        own,
                        IntArrayList.toList(
                            own.offering.members().filter(member -> member % count == part)));
                  })
                  .materialize());
      do {
        Partitions<Share> answered =
            held.add(
                shares
                    .zip(
                        send(shares, book, side.other()),
                        (share, offers) -> {
                          Acceptance<T> own = resume.apply(share.state);
                          return new Share(own.state, own.answer(offers));
                        })
                    .materialize());
        held.release(shares);
        shares =
            held.add(
                answered
                    .zip(
                        send(answered, book, side),
                        (share, rejections) -> {
                          Acceptance<T> own = resume.apply(share.state);
                          return offer(own, own.reject(rejections));
                        })
                    .materialize());
        held.release(answered);
      } while (shares.map((part, share) -> (long) share.sending.size()).reduce(Integers.longSum())
          >= fewest);
      return finish(
          new Acceptance<>(whole, side, new Acceptance.State()).sized(), shares.collect());
    }
  }

  private static <T> Share offer(Acceptance<T> own, IntArrayList offerers) {
    IntArrayList offers = own.offer(offerers);
    for (IntArrayList fresh = offers; !fresh.isEmpty(); ) {
      fresh = own.offer(own.reject(own.hopeless(fresh)));
      offers.addAll(fresh);
    }
    return new Share(
        own.state,
        IntArrayList.toList(offers.intStream().filter(row -> !own.state.rejected.get(row))));
  }

  /** Takes each row to the partition of its participant on one side. */
  private static <T> Partitions<IntArrayList> send(
      Partitions<Share> shares, Function0<Book<T>> book, Side to) {
    int count = shares.count();
    return shares
        .exchange(
            count,
            share -> {
              List<IntArrayList> pieces = Stream.generate(IntArrayList::new).limit(count).toList();
              Roll<T> roll = book.apply().roll(to);
              share.sending.forEach(row -> pieces.get(roll.owner(row) % count).add(row));
              return IntStream.range(0, count)
                  .boxed()
                  .collect(Collectors.toMap(part -> part, pieces::get));
            })
        .map((part, pieces) -> {
          IntArrayList rows = new IntArrayList();
          pieces.forEach(rows::addAll);
          return rows;
        });
  }

  /** The last few rejections lead one to the next, so one place finishes them. */
  private static <T> Acceptance<T> finish(Acceptance<T> all, List<Share> shares) {
    IntArrayList offers = new IntArrayList();
    for (Share share : shares) {
      all.state.offered.or(share.state.offered);
      all.state.rejected.or(share.state.rejected);
      offers.addAll(share.sending);
    }
    all.offering
        .members()
        .forEach(member ->
            all.state.lists[member] = shares.get(member % shares.size()).state.lists[member]);
    all.answering
        .members()
        .forEach(member ->
            all.state.held[member] = shares.get(member % shares.size()).state.held[member]);
    all.settle(all.reject(all.answer(offers)));
    return all;
  }
}
