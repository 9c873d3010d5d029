package io.lawful.matching.internal.rules;

import io.lawful.matching.Cutoff;
import io.lawful.matching.Refusal;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.Comparator;

/**
 * The constraint of a stock rule that keeps a row out.
 *
 * @param last the held row that it would have had to beat
 */
public record Bound<T>(Refusal.Cause cause, Option<T> last, Option<Object> group) {
  public static <T> Bound<T> by(Refusal.Cause cause) {
    return new Bound<>(cause, Option.none(), Option.none());
  }

  public static <T> Bound<T> of(Quotas<T> rule, java.util.List<T> held, T row) {
    List<Object> groups = rule.groups().apply(row);
    List<Cutoff<T>> cutoffs =
        listCutoffs(rule, held).filter(cutoff -> cutoff.group().forAll(groups::contains));
    Option<Cutoff<T>> reached =
        cutoffs
            .filter(cutoff ->
                cutoff.kind() == Cutoff.Kind.MAXIMUM
                    && cutoff.admittedCount() >= cutoff.seatCount())
            .maxBy(Comparator.comparingInt(cutoff -> groups.indexOf(cutoff.group().get())));
    if (reached.isDefined()) {
      return new Bound<>(Refusal.Cause.QUOTA, reached.get().lastAdmitted(), reached.get().group());
    }
    boolean passedOver = held.stream().anyMatch(each -> rule.ranking().compare(each, row) > 0);
    return new Bound<>(
        passedOver ? Refusal.Cause.RESERVE : Refusal.Cause.CAPACITY,
        cutoffs.flatMap(Cutoff::lastAdmitted).maxBy(rule.ranking()),
        Option.none());
  }

  /** The capacity's cutoff, and then those of the reserves and maxima. */
  public static <T> List<Cutoff<T>> listCutoffs(Quotas<T> rule, java.util.List<T> held) {
    java.util.Map<Object, java.util.List<T>> rowsByGroup = new java.util.HashMap<>();
    Option<T> lastOpen = Option.none();
    for (T row : held.stream().sorted(rule.ranking()).toList()) {
      List<Object> groups = rule.groups().apply(row);
      groups.forEach(
          group -> rowsByGroup.computeIfAbsent(group, _ -> new java.util.ArrayList<>()).add(row));
      if (!groups
          .headOption()
          .exists(category ->
              rowsByGroup.getOrDefault(category, java.util.List.of()).size()
                  <= rule.reserves().getOrElse(category, 0))) {
        lastOpen = Option.some(row);
      }
    }
    boolean full = held.size() >= rule.capacity();
    List<Cutoff<T>> cutoffs =
        List.of(
            new Cutoff<>(
                Cutoff.Kind.CAPACITY,
                Option.none(),
                rule.capacity(),
                held.size(),
                lastOpen.filter(_ -> full)));
    for (Cutoff.Kind kind : List.of(Cutoff.Kind.RESERVE, Cutoff.Kind.MAXIMUM)) {
      for (Tuple2<Object, Integer> quota :
          kind == Cutoff.Kind.RESERVE ? rule.reserves() : rule.maxima()) {
        java.util.List<T> rows = rowsByGroup.getOrDefault(quota._1(), java.util.List.of());
        int seatCount = quota._2();
        boolean binds =
            seatCount > 0 && rows.size() >= seatCount && (full || kind == Cutoff.Kind.MAXIMUM);
        cutoffs =
            cutoffs.prepend(
                new Cutoff<>(
                    kind,
                    Option.some(quota._1()),
                    seatCount,
                    kind == Cutoff.Kind.RESERVE ? Math.min(seatCount, rows.size()) : rows.size(),
                    binds ? Option.some(rows.get(seatCount - 1)) : Option.none()));
      }
    }
    return cutoffs.reverse();
  }
}
