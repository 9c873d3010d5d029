package io.lawful.matching.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WatchCommandTest {
  private static final String SNAPSHOT = "version,diff,name1,pref1,name2,pref2\n0,1,a,1,north,2\n";
  private static final String B_ARRIVES = "put,b,1,north,1\ncommit\n";
  private static final String B_DISPLACES_A = "1,-1,a,1,north,2\n1,1,b,1,north,1\n";

  private Path prefs;
  private Path seats;

  @BeforeEach
  void writeMarket(@TempDir Path directory) throws IOException {
    prefs = Run.file(directory, "prefs.csv", Run.HEADER + "a,1,north,2\n");
    seats = Run.file(directory, "seats.csv", "name,capacity\nnorth,1\n");
  }

  private Run watch(String changes) {
    return Run.of(changes, "watch", prefs, "--receiver-capacity", seats);
  }

  @Test
  void printsEachCommitsNetChangeAndCountsEmptyOnes() {
    Run run =
        watch(
            B_ARRIVES
                + "commit\nput,b,2,north,1\ncommit\nreceiver-capacity,north,2\nproposer-capacity,b,0\ncommit\n");
    assertThat(run.out())
        .isEqualTo(
            SNAPSHOT
                + B_DISPLACES_A
                + "3,-1,b,1,north,1\n3,1,b,2,north,1\n4,1,a,1,north,2\n4,-1,b,2,north,1\n");
    assertThat(run.status()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "remove,a,south",
        "put,c,one,north,1",
        "put,\"c,1,north,1",
        "put,c,1,north",
        "hire,c",
        "receiver-capacity,north,-1",
        "put,c,1,nrth,1"
      })
  void aBadLineRefusesItsWholeCommitAndNoOther(String bad) {
    Run run =
        watch("receiver-capacity,north,0\n" + bad + "\nput,d,1,north,0\ncommit\n" + B_ARRIVES);
    assertThat(run.out()).isEqualTo(SNAPSHOT + B_DISPLACES_A);
    assertThat(run.err()).contains("standard input, line 2", "commit on line 4 was refused");
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void aNewcomerNeedsACapacityFromACommitThatWasMade() {
    Run run =
        watch(
            "receiver-capacity,nrth,1\nbad\ncommit\nput,c,1,nrth,1\ncommit\nput,c,1,east,1\nreceiver-capacity,east,2\ncommit\nput,d,1,east,1\ncommit\n");
    assertThat(run.out()).isEqualTo(SNAPSHOT + "1,1,c,1,east,1\n2,1,d,1,east,1\n");
    assertThat(run.err()).contains("line 4: ", "\"nrth\"; the nearest listed name is \"north\"");
  }

  @Test
  void changesAfterTheLastCommitAreNotApplied() {
    Run run = watch(B_ARRIVES + "\nremove,b,north\n");
    assertThat(run.out()).isEqualTo(SNAPSHOT + B_DISPLACES_A);
    assertThat(run.err()).contains("from line 4 on were not applied");
    assertThat(run.status()).isEqualTo(2);
  }

  @Test
  void readsChangesAsASpreadsheetSavesThem() {
    assertThat(watch("\uFEFFPut;b;1,0;north;1\r\n;;;;\r\n\"commit\";;;;\r\n"))
        .isEqualTo(watch(B_ARRIVES));
    assertThat(watch("put,\"b\nb\",1,north,1\ncommit").out()).endsWith("1,1,\"b\nb\",1,north,1\n");
  }

  @Test
  void answersACommitBeforeReadingOn() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<String> printedAtEndOfInput = new ArrayList<>();
    InputStream in =
        new ByteArrayInputStream(B_ARRIVES.getBytes(UTF_8)) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            if (available() == 0) {
              printedAtEndOfInput.add(out.toString(UTF_8));
            }
            return super.read(into, offset, length);
          }
        };
    MatchCli.run(in, out, new ByteArrayOutputStream(), "watch", prefs.toString());
    assertThat(printedAtEndOfInput.get(0)).isEqualTo(SNAPSHOT + B_DISPLACES_A);
  }
}
