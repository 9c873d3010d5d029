package io.lawful.spark;

import io.vavr.Tuple2;
import io.vavr.collection.List;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** An installation of Spark, made of links to the jars that the tests run with. */
final class SparkHome {
  static final Path JARS = Path.of(System.getenv("SPARK_HOME"), "jars");

  private SparkHome() {}

  /** Installs Spark, and gives the rest of the class path: Lawful, what it needs, and the tests. */
  static List<Path> install() throws IOException {
    Tuple2<List<Path>, List<Path>> own =
        List.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(Path::of)
            .partition(entry ->
                Files.isDirectory(entry)
                    || entry.getFileName().toString().matches("(lawful|vavr|fastutil).*"));
    org.apache.commons.io.FileUtils.deleteDirectory(JARS.toFile());
    Files.createDirectories(JARS);
    for (Tuple2<Path, Integer> jar : own._2().zipWithIndex()) {
      Files.createSymbolicLink(JARS.resolve(jar._2() + "-" + jar._1().getFileName()), jar._1());
    }
    return own._1();
  }
}
