package io.lawful.matching.cli;

import static io.lawful.matching.cli.Run.HEADER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  @TempDir Path directory;

  @Test
  void formulasAreWrittenAsTextAndReadBack() throws IOException {
    Path prefs =
        Run.file(directory, "prefs.csv", HEADER + "=1+1,1,@x,1\n'=1+1,1,-y,1\n'plain,1,+z,1\n");
    String solved = Run.of("", "solve", prefs).out();
    assertThat(solved).isEqualTo(HEADER + "''=1+1,1,'-y,1\n'plain,1,'+z,1\n'=1+1,1,'@x,1\n");
    assertThat(Run.of("", "check", prefs, Run.file(directory, "matching.csv", solved)).status())
        .isZero();
  }

  @Test
  void listsEveryProblem() throws IOException {
    Path prefs = Run.file(directory, "prefs.csv", HEADER + "a,1,x,1\na,2,y,1\nb,1,x,2\n=c,1,z,1\n");
    Run run =
        Run.of(
            "",
            "check",
            prefs,
            Run.file(directory, "matching.csv", "name1,name2\na,x\na,y\nb,x\nb,q\n"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .isEqualTo(
            "problem,name1,name2\nblocking pair,'=c,z\noverfull proposer,a,\noverfull receiver,,x\nunknown pair,b,q\n");
  }
}
