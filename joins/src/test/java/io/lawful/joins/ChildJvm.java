package io.lawful.joins;

import io.vavr.collection.List;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Runs Java in a child process, for tests that need their own heap limit or module path. */
final class ChildJvm {
  private ChildJvm() {}

  /** Returns the child's standard output and standard error. */
  static String run(String... arguments) throws IOException {
    Process process =
        new ProcessBuilder(
                List.of(arguments)
                    .prepend(Path.of(System.getProperty("java.home"), "bin", "java").toString())
                    .asJava())
            .redirectErrorStream(true)
            .start();
    return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
  }

  static String runMain(Class<?> mainClass, String... jvmOptions) throws IOException {
    return run(
        List.of(jvmOptions)
            .appendAll(List.of("-cp", System.getProperty("java.class.path"), mainClass.getName()))
            .toJavaArray(String[]::new));
  }
}
