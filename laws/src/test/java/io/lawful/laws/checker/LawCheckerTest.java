package io.lawful.laws.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles a source in which a comment on each bad line says what its error must. */
class LawCheckerTest {
  @ParameterizedTest
  @ValueSource(strings = {"Lawful.txt", "Unlawful.txt"})
  void exactlyTheMarkedLinesAreRejected(String name, @TempDir Path folder) throws Exception {
    Path source =
        Files.copy(Path.of(getClass().getResource(name).toURI()), folder.resolve("Sample.java"));
    List<String> lines = Files.readAllLines(source);
    Map<Long, String> expected = new TreeMap<>();
    for (int line = 0; line < lines.size(); line++) {
      String[] marked = lines.get(line).split("// lacks ", -1);
      if (marked.length > 1) {
        expected.put(
            line + 1L,
            "[unlawful] This operator is not known to be "
                + marked[1]
                + ".of(operator).operation()");
      }
    }
    Map<Long, String> found = new TreeMap<>();
    compile(source)
        .forEach(error ->
            found.put(
                error.getKind() == Diagnostic.Kind.ERROR
                    ? error.getLineNumber()
                    : -error.getLineNumber(),
                error
                    .getMessage(Locale.ROOT)
                    .replaceFirst("\\. Pass .* claim it with ", ": ")
                    .replaceFirst(", and test.*", "")));
    assertThat(found).isEqualTo(expected);
    assertThat(found.isEmpty()).isEqualTo(name.equals("Lawful.txt"));
  }

  private static List<Diagnostic<? extends JavaFileObject>> compile(Path source)
      throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, null)) {
      List<String> options =
          List.of("-processor", LawChecker.class.getName(), "-d", source.getParent().toString());
      javac.getTask(null, files, errors, options, null, files.getJavaFileObjects(source)).call();
    }
    return errors.getDiagnostics();
  }
}
