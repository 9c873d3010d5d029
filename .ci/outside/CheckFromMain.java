import io.lawful.algebra.CommutativeMonoid;
import io.lawful.laws.Generators;
import io.lawful.laws.LawReport;
import io.lawful.laws.Laws;

/** Run by check-outside through the source launcher, whose classes have a loader of their own. */
void main() {
  LawReport report =
      Laws.check(CommutativeMonoid.of(Integer.MIN_VALUE, Math::max), Generators.ints());
  if (!report.results().forAll(result -> result.evidence().holds())) {
    throw new AssertionError("Every check must run and hold:\n" + report);
  }
}
