package io.lawful.laws;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.law.Evidence;
import io.vavr.collection.List;

/** Reads reports. */
final class Reports {
  private Reports() {}

  static void assertProved(LawReport report) {
    assertThat(report.results())
        .as("%s", report)
        .isNotEmpty()
        .allMatch(result -> result.evidence() instanceof Evidence.Proved);
  }

  static List<String> failed(LawReport report) {
    return report.failures().map(LawReport.Result::law);
  }

  static Evidence evidence(LawReport report, String law) {
    return report
        .results()
        .find(result -> result.law().equals(law))
        .getOrElseThrow(() -> new AssertionError("No \"" + law + "\" in\n" + report))
        .evidence();
  }

  static Evidence.Refuted refutation(LawReport report, String law) {
    Evidence evidence = evidence(report, law);
    assertThat(evidence).as(report::toString).isInstanceOf(Evidence.Refuted.class);
    return (Evidence.Refuted) evidence;
  }
}
