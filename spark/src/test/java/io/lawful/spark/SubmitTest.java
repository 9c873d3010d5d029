package io.lawful.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.spark.example.RevenueJob;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.control.Try;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's job, submitted to a Spark that has none of Lawful on its class path. */
@Tag("cluster")
class SubmitTest {
  @Test
  void theManualsJobRunsOnTwoExecutors(@TempDir Path directory) throws Exception {
    List<Path> jars =
        SparkHome.install().zipWithIndex((entry, i) -> asJar(entry, directory.resolve(i + ".jar")));
    Path orders =
        Files.writeString(directory.resolve("orders.csv"), "1,100\n2,250\n1,5\n3,7\n9,1\n");
    Path customers =
        Files.writeString(directory.resolve("customers.csv"), "1,north\n2,south\n3,north\n");
    List<Object> command =
        List.<Object>of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "@../config/spark.args",
                "-cp",
                SparkHome.JARS + File.separator + "*",
                "org.apache.spark.deploy.SparkSubmit",
                "--master",
                ClusterTest.TWO_EXECUTORS,
                "--class",
                RevenueJob.class.getName(),
                "--jars",
                jars.tail().mkString(","))
            .appendAll(
                HashMap.ofAll(Sessions.LOOPBACK)
                    .merge(HashMap.ofAll(Sessions.KRYO))
                    .toList()
                    .flatMap(setting -> List.of("--conf", setting._1() + "=" + setting._2())))
            .appendAll(List.of(jars.head(), orders, customers, directory.resolve("revenue")));
    Path log = directory.resolve("log");
    int status =
        new ProcessBuilder(command.map(Object::toString).asJava())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start()
            .waitFor();
    assertThat(status).as(Files.readString(log)).isZero();
    try (Stream<Path> parts = Files.list(directory.resolve("revenue"))) {
      assertThat(
              parts
                  .filter(part -> part.toString().endsWith(".csv"))
                  .flatMap(part -> Try.of(() -> Files.readAllLines(part)).get().stream()))
          .containsExactlyInAnyOrder("north,112", "south,250");
    }
  }

  private static Path asJar(Path entry, Path jar) {
    if (!Files.isDirectory(entry)) {
      return entry;
    }
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "cf", "" + jar, "-C", "" + entry, ".");
    return jar;
  }
}
