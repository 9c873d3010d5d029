package io.lawful.laws.internal;

import io.lawful.algebra.law.Trial;
import io.lawful.algebra.support.ValueFormatter;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.Stream;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The contract of {@link Collector}, tried on every prefix of a few values, always with fresh
 * containers.
 */
public final class CollectorChecks<A, C, R> {
  private static final int ELEMENTS = 4;
  private static final int CONCURRENT_SAMPLES = 20;
  private static final int CONCURRENT_THREADS = 4;
  private static final int CONCURRENT_ADDITIONS = 2000;

  private final Collector<? super A, C, R> collector;
  private final Settings<A> settings;
  private final Sampler<A> sampler;

  /** Draws the values. */
  public CollectorChecks(Collector<? super A, C, R> collector, Settings<A> settings) {
    this.collector = collector;
    this.settings = settings;
    sampler = settings.sampler();
  }

  /**
   * The checks that every collector must pass, and one for each characteristic that this one
   * declares.
   */
  public List<Check> all() {
    Check fresh =
        onPrefixes("fresh containers", "filling one container changes no other", this::sharing);
    List<Check> checks = new ArrayList<>(List.of(fresh));
    checks.add(
        onPrefixes(
                "splits",
                "combining the parts of any split gives the sequential result",
                this::splits)
            .after(fresh));
    Set<Collector.Characteristics> declared = collector.characteristics();
    if (declared.contains(Collector.Characteristics.UNORDERED)) {
      checks.add(
          onPrefixes("UNORDERED", "any order gives the same result", this::orders).after(fresh));
    }
    if (declared.contains(Collector.Characteristics.IDENTITY_FINISH)) {
      checks.add(
          onPrefixes("IDENTITY_FINISH", "the finisher returns its container", this::finisher)
              .after(fresh));
    }
    if (declared.contains(Collector.Characteristics.CONCURRENT)) {
      checks.add(
          Check.of(
                  "CONCURRENT",
                  "threads that share a container lose nothing",
                  () ->
                      sampler.evidence(
                          Trial.of(1, settings.domain(), values -> races(values.get(0))),
                          CONCURRENT_SAMPLES))
              .after(fresh));
    }
    return checks;
  }

  private Check onPrefixes(
      String name, String formula, Function<List<A>, Option<String>> violation) {
    Trial<A> trial =
        Trial.of(
            ELEMENTS,
            settings.domain(),
            values -> {
              Option<String> found = Option.none();
              for (int length = 0; length <= ELEMENTS && found.isEmpty(); length++) {
                found = violation.apply(values.subList(0, length));
              }
              return found;
            });
    return Check.of(
        name, formula + ", on up to " + ELEMENTS + " values", () -> settings.run(trial, sampler));
  }

  private Option<String> sharing(List<A> values) {
    R empty = collect(List.of());
    Snapshot before = Snapshot.of(empty);
    collect(values);
    R again = collect(List.of());
    return before.matches(Snapshot.of(empty)) && same(empty, again)
        ? Option.none()
        : Option.some(
            "collecting nothing gave "
                + before.text()
                + ", but after collecting "
                + values
                + " it gives "
                + ValueFormatter.format(again));
  }

  /**
   * Each bit of a number cuts at one place, the two ends included, so there are empty parts too.
   */
  private Option<String> splits(List<A> values) {
    R expected = collect(values);
    for (int cuts = 1; cuts < (2 << values.size()); cuts++) {
      List<List<A>> parts = new ArrayList<>();
      int from = 0;
      for (int at = 0; at <= values.size(); at++) {
        if (((cuts >> at) & 1) == 1) {
          parts.add(values.subList(from, at));
          from = at;
        }
      }
      parts.add(values.subList(from, values.size()));
      for (int root = 1; root < parts.size(); root++) {
        C combined =
            collector
                .combiner()
                .apply(combine(parts.subList(0, root)), combine(parts.subList(root, parts.size())));
        R actual = collector.finisher().apply(combined);
        if (!same(actual, expected)) {
          return ValueFormatter.difference(
              "the result of " + parts, actual, "of " + values + " it", expected);
        }
      }
    }
    return Option.none();
  }

  private C combine(List<List<A>> parts) {
    C total = fill(parts.get(0));
    for (List<A> part : parts.subList(1, parts.size())) {
      total = collector.combiner().apply(total, fill(part));
    }
    return total;
  }

  private Option<String> orders(List<A> values) {
    R expected = collect(values);
    for (io.vavr.collection.List<Integer> order :
        io.vavr.collection.List.range(0, values.size()).permutations()) {
      List<A> reordered = order.map(values::get).toJavaList();
      R actual = collect(reordered);
      if (!same(actual, expected)) {
        return ValueFormatter.difference(
            "the result of " + reordered, actual, "of " + values + " it", expected);
      }
    }
    return Option.none();
  }

  private Option<String> finisher(List<A> values) {
    C container = fill(values);
    R finished = collect(values);
    return same(container, finished)
        ? Option.none()
        : ValueFormatter.difference(
            "the container of " + values, container, "its finished result", finished);
  }

  /** All threads add one value, so that no interleaving can excuse a different result. */
  private Option<String> races(A value) {
    List<A> share = Collections.nCopies(CONCURRENT_ADDITIONS, value);
    R expected = collect(Collections.nCopies(CONCURRENT_THREADS * CONCURRENT_ADDITIONS, value));
    C shared = collector.supplier().get();
    java.util.concurrent.Phaser start = new java.util.concurrent.Phaser(CONCURRENT_THREADS);
    List<CompletableFuture<C>> threads =
        Stream.generate(() ->
                CompletableFuture.supplyAsync(
                    () -> {
                      start.arriveAndAwaitAdvance();
                      return addAll(shared, share);
                    },
                    task -> new Thread(task).start()))
            .limit(CONCURRENT_THREADS)
            .toList();
    threads.forEach(CompletableFuture::join);
    return same(collector.finisher().apply(shared), expected)
        ? Option.none()
        : Option.some(
            CONCURRENT_THREADS
                + " threads that each added a "
                + CONCURRENT_ADDITIONS
                + " times got another result than one thread");
  }

  private R collect(List<A> values) {
    return collector.finisher().apply(fill(values));
  }

  private C fill(List<A> values) {
    return addAll(collector.supplier().get(), values);
  }

  private C addAll(C container, List<A> values) {
    values.forEach(
        value -> collector.accumulator().accept(container, settings.domain().copy().apply(value)));
    return container;
  }

  private boolean same(@Nullable Object left, @Nullable Object right) {
    return settings.domain().resultEquality().test(left, right);
  }
}
