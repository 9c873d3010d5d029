package io.lawful.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Fails when a Java block in the README or the manual differs from the compiled source that it
 * quotes.
 */
class ManualTest {
  private static final Pattern JAVA_BLOCK = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
  private static final Pattern XML_BLOCK = Pattern.compile("```xml\n(.*?)```", Pattern.DOTALL);
  private static final Pattern QUOTE =
      Pattern.compile("// quote \\S+\n(.*?) *// end quote", Pattern.DOTALL);

  private static List<String> matches(Pattern pattern, Path file) throws IOException {
    return pattern
        .matcher(Files.readString(file))
        .results()
        .map(match -> match.group(1).stripTrailing().stripIndent())
        .toList();
  }

  private static List<Path> files(String folder, int depth, String ending) throws IOException {
    try (Stream<Path> files = Files.walk(Path.of(folder), depth)) {
      return files.filter(file -> file.toString().endsWith(ending)).toList();
    }
  }

  @Test
  void everyJavaBlockIsCompiledSource() throws IOException {
    List<String> quotes = new ArrayList<>();
    for (Path source : files("..", Integer.MAX_VALUE, ".java")) {
      quotes.addAll(matches(QUOTE, source));
    }
    List<String> blocks = new ArrayList<>();
    for (Path page : files("..", 2, ".md")) {
      blocks.addAll(matches(JAVA_BLOCK, page));
    }
    assertThat(blocks).isNotEmpty().isSubsetOf(quotes);
  }

  @Test
  void everyMavenBlockIsPartOfTheStarterProject() throws IOException {
    String pom = Files.readString(Path.of("starter/pom.xml")).replaceAll("\\s", "");
    List<String> blocks = new ArrayList<>();
    for (Path page : files("..", 2, ".md")) {
      blocks.addAll(matches(XML_BLOCK, page));
    }
    assertThat(blocks).isNotEmpty().allMatch(block -> pom.contains(block.replaceAll("\\s", "")));
  }
}
