package io.lawful.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.algebra.instances.ZSet;
import io.lawful.matching.LiveMatching;
import io.lawful.matching.Market;
import io.lawful.matching.Matching;
import io.lawful.matching.Row;
import io.lawful.matching.Side;
import io.lawful.matching.Stability;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MatchingExamplesTest {
  @Test
  void aLiveMatching() {
    // quote live
    Market<String, String> market =
        Market.of(
            List.of(
                new Row<>("intern-1", 1, "compilers", 2),
                new Row<>("intern-1", 2, "databases", 1),
                new Row<>("intern-2", 1, "compilers", 1)));
    LiveMatching<String, String> live = market.live();

    // intern-1 moves from databases to compilers
    ZSet<Row<String, String>> change = live.transaction().receiverCapacity("compilers", 2).commit();
    // end quote
    assertThat(change)
        .isEqualTo(
            ZSet.of(new Row<>("intern-1", 1, "compilers", 2), 1)
                .add(new Row<>("intern-1", 2, "databases", 1), -1));
  }

  @Test
  void yourOwnTypes() {
    // quote own-types
    record Student(int id) {}
    record School(String name) {}
    School north = new School("north");
    List<Row<Student, School>> rows =
        List.of(new Row<>(new Student(7), 1, north, 0.5), new Row<>(new Student(3), 1, north, 0.5));

    Market<Student, School> market =
        Market.of(rows, Comparator.comparingInt(Student::id), Comparator.comparing(School::name))
            .withReceiverCapacities(Map.of(north, 1));
    Matching<Student, School> matching = market.solve(Side.RECEIVERS); // student 3 wins the tie
    boolean stable = Stability.check(market, matching).isStable();
    // end quote
    assertThat(matching.ofReceiver(north)).containsExactly(rows.get(1));
    assertThat(stable).isTrue();
  }
}
