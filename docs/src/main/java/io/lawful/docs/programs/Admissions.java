package io.lawful.docs.programs;

import io.lawful.matching.ChoiceRule;
import io.lawful.matching.ContractMarket;
import io.lawful.matching.LiveContracts;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Pupils to schools, with a seat reserved for local pupils, and changes after the deadline. */
public final class Admissions {
  private Admissions() {}

  // quote admissions
  record Application(String pupil, String school, int choice, int score, String area) {}

  static ChoiceRule<Application> school(int seats) {
    Comparator<Application> byScore =
        Comparator.comparingInt(Application::score).reversed().thenComparing(Application::pupil);
    return ChoiceRule.withQuotas(seats, byScore, Application::area, Map.of("local", 1), Map.of());
  }

  public static void main(String[] args) {
    Application first = new Application("pupil-1", "hill", 1, 90, "away");
    List<Application> applications =
        List.of(
            first,
            new Application("pupil-2", "hill", 1, 80, "away"),
            new Application("pupil-2", "river", 2, 80, "away"),
            new Application("pupil-3", "hill", 1, 60, "local"),
            new Application("pupil-4", "river", 1, 70, "away"));
    Map<String, Integer> seats = Map.of("hill", 2, "river", 1);

    LiveContracts<String, String, Application> places =
        ContractMarket.of(
                applications,
                Application::pupil,
                Application::school,
                pupil -> ChoiceRule.best(1, Comparator.comparingInt(Application::choice)),
                school -> school(seats.getOrDefault(school, 0)))
            .live();
    places.subscribe(change ->
        System.out.println("in " + names(change.added()) + ", out " + names(change.removed())));

    places.transaction().remove(first).commit();
    places.transaction().add(new Application("pupil-5", "river", 1, 50, "local")).commit();
    places.transaction().receiverRule("river", school(2)).commit();
  }

  static String names(io.vavr.collection.Set<Application> applications) {
    return applications
        .map(row -> row.pupil() + "@" + row.school())
        .toSortedSet()
        .mkString("[", ", ", "]");
  }
  // end quote
}
