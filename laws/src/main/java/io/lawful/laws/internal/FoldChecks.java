package io.lawful.laws.internal;

import io.lawful.algebra.Accumulator;
import io.lawful.algebra.LongOperation;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.law.Domain;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.law.LawId;
import io.lawful.algebra.law.Trial;
import io.lawful.algebra.support.ValueFormatter;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.stream.LongStream;

/** Checks of one operation over many values. */
final class FoldChecks<A> {
  private static final int LONG_FOLD = 100_000;
  // A plain fold of a growing value is quadratic, so it stops early; so does a slow or mostly
  // undefined one.
  private static final int LARGEST_TEXT = 10_000;
  private static final long LONGEST_NANOS = 500_000_000;
  private static final int MOST_UNDEFINED = 100;
  private static final int MOST_REPEATS = 9;

  private final Semigroup<A> semigroup;
  private final BinaryOperator<A> plain;
  private final Domain<A> domain;
  private final Sampler<A> sampler;

  FoldChecks(Semigroup<A> semigroup, Domain<A> domain, Sampler<A> sampler) {
    this.semigroup = semigroup;
    this.domain = domain;
    this.sampler = sampler;
    plain = StructureChecks.copying(semigroup, domain);
  }

  Check longFold(String part) {
    return Check.of(
        part + LawId.LONG_FOLD.name(),
        "up to " + LONG_FOLD + " values give one result from the left and as a tree",
        this::foldLong);
  }

  /**
   * Compares at each doubling, so a failure is reported at about the shortest length that shows it.
   */
  private Evidence foldLong() {
    List<A> pool = sampler.values();
    Semigroup<A> tree = Semigroup.of(plain::apply);
    long deadline = System.nanoTime() + LONGEST_NANOS;
    A total = pool.get(0);
    Accumulator<A> regrouped = tree.accumulator(total);
    int length = 1;
    int compared = 0;
    try {
      for (int target = 2, undefined = 0;
          length < LONG_FOLD;
          target = Math.min(LONG_FOLD, 2 * target)) {
        while (length < target && undefined < MOST_UNDEFINED) {
          A value = pool.get((length + undefined) % pool.size());
          Option<A> next = ifDefined(total, value);
          if (next.isEmpty()) {
            undefined++;
          } else {
            total = next.get();
            length++;
            regrouped.add(value);
          }
        }
        A other = regrouped.result();
        if (!domain.equality().test(total, other)) {
          return refuted(
              length,
              ValueFormatter.difference("the fold from the left", total, "as a tree it", other)
                  .get());
        }
        compared = length;
        if (length < target
            || ValueFormatter.format(total).length() > LARGEST_TEXT
            || System.nanoTime() - deadline > 0) {
          break;
        }
      }
    } catch (Exception | StackOverflowError | AssertionError | LinkageError thrown) {
      if (!domain.declares(thrown)) {
        return refuted(length, "threw " + thrown);
      }
    }
    return compared < 2
        ? new Evidence.Skipped("the operation was undefined on these values")
        : new Evidence.Sampled(compared, 0, sampler.seed());
  }

  private Option<A> ifDefined(A total, A value) {
    try {
      return Option.some(plain.apply(total, value));
    } catch (RuntimeException thrown) {
      if (domain.declares(thrown)) {
        return Option.none();
      }
      throw thrown;
    }
  }

  private static Evidence refuted(int length, String finding) {
    return new Evidence.Refuted(
        io.vavr.collection.List.empty(), "in a fold of " + length + " values: " + finding);
  }

  Check fastForms(String part, int samples) {
    return Check.of(
        part + LawId.FAST_FORMS.name(),
        "reduce, combineAll, repeat, accumulators and unboxed forms agree with combine",
        () -> sampler.evidence(Trial.of(3, domain, this::compareFastForms), samples));
  }

  private Option<String> compareFastForms(List<A> values) {
    List<Option<String>> findings = new ArrayList<>();
    Accumulator<A> accumulator = semigroup.accumulator(values.get(0));
    A total = values.get(0);
    try {
      for (int length = 1; length <= values.size(); length++) {
        List<A> prefix = values.subList(0, length);
        if (length > 1) {
          A before = total;
          A early = accumulator.result();
          total = semigroup.combine(total, values.get(length - 1));
          accumulator.add(values.get(length - 1));
          findings.add(compare("an accumulator's earlier result", early, before));
        }
        findings.add(compare("the accumulator", accumulator.result(), total));
        findings.add(compare("reduce", semigroup.reduce(prefix).get(), total));
        if (semigroup instanceof Monoid<A> monoid) {
          findings.add(compare("combineAll", monoid.combineAll(prefix), total));
          findings.add(
              compare("combineAll of nothing", monoid.combineAll(List.of()), monoid.identity()));
        }
        findings.add(compareUnboxed(prefix, total));
      }
      total = values.get(0);
      for (int times = 1; times <= MOST_REPEATS; times++) {
        findings.add(
            compare("repeat(a, " + times + ")", semigroup.repeat(values.get(0), times), total));
        total = semigroup.combine(total, values.get(0));
      }
    } catch (RuntimeException thrown) {
      // What was compared before the operation became undefined still counts.
      if (!domain.declares(thrown)) {
        throw thrown;
      }
    }
    return findings.stream().filter(Option::isDefined).findFirst().orElse(Option.none());
  }

  private Option<String> compare(String form, A fast, A expected) {
    return domain.equality().test(fast, expected)
        ? Option.none()
        : ValueFormatter.difference(form, fast, "the plain fold", expected);
  }

  private Option<String> compareUnboxed(List<A> values, A expected) {
    LongOperation unboxed = semigroup.unboxed().getOrNull();
    if (unboxed == null) {
      return Option.none();
    }
    long[] longs =
        values.stream().mapToLong(value -> value instanceof Long number ? number : 0).toArray();
    long folded = unboxed.fold(longs[0], Arrays.copyOfRange(longs, 1, longs.length));
    long stepped = LongStream.of(longs).reduce(unboxed).orElseThrow();
    long suspect = Objects.equals(folded, expected) ? stepped : folded;
    return Objects.equals(suspect, expected)
        ? Option.none()
        : ValueFormatter.difference("the unboxed fold", suspect, "the plain fold", expected);
  }
}
