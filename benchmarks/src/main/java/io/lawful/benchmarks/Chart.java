package io.lawful.benchmarks;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Draws the ratios of the manual's tables, each over its target. */
final class Chart {
  private static final int LINE = 18;
  private static final int LABELS = 600;
  // Pixels for each doubling, from a quarter of the target up.
  private static final int DOUBLING = 50;
  private static final int TARGET = LABELS + 2 * DOUBLING;

  private record Bar(String work, double ratio, double target) {}

  private Chart() {}

  static void draw() throws IOException {
    List<Bar> bars = read(Files.readAllLines(Path.of("docs", "performance.md")));
    int height = LINE * (bars.size() + 2);
    StringBuilder svg =
        new StringBuilder(
            format(
                """
                <svg xmlns='http://www.w3.org/2000/svg' width='1100' height='%d' font-family='sans-serif' font-size='12'>
                <rect width='100%%' height='100%%' fill='white'/>
                """,
                height));
    for (int times = 1; times <= 32; times *= 2) {
      svg.append(
          format(
              "<path d='M%d %dV%d' stroke='%s'/><text x='%1$d' y='13' text-anchor='middle'>%s</text>\n",
              x(times),
              LINE,
              height,
              times == 1 ? "black" : "#ddd",
              times == 1 ? "target" : times + "×"));
    }
    int y = LINE;
    for (Bar bar : bars) {
      y += LINE;
      int end = x(bar.ratio / bar.target);
      svg.append(
          format(
              "<text x='%d' y='%d' text-anchor='end'>%s</text><path d='M%d %dH%d' stroke='%s' stroke-width='11'/><text x='%d' y='%2$d'>%s</text>\n",
              LABELS,
              y,
              bar.work,
              TARGET,
              y - 4,
              end,
              end < TARGET ? "#c44" : "#37a",
              Math.max(end, TARGET) + 5,
              BigDecimal.valueOf(bar.ratio).stripTrailingZeros().toPlainString()));
    }
    Files.writeString(Path.of("docs", "performance.svg"), svg + "</svg>\n");
  }

  private static List<Bar> read(List<String> page) {
    List<Bar> bars = new ArrayList<>();
    List<String> titles = List.of();
    for (String line : page) {
      List<String> cells = List.of(line.replaceAll("[`*<&]", "").split(" ?\\| ?", -1));
      titles = cells.contains("Target") ? cells : line.isEmpty() ? List.of() : titles;
      if (!titles.isEmpty() && !titles.equals(cells) && !line.startsWith("|-")) {
        bars.add(
            new Bar(
                cells.get(1) + " (" + cells.get(2) + ")",
                Double.parseDouble(cells.get(titles.indexOf("Ratio")).replace(",", "")),
                Double.parseDouble(cells.get(titles.indexOf("Target")).replace(",", ""))));
      }
    }
    return bars;
  }

  private static int x(double times) {
    return TARGET + (int) Math.round(DOUBLING * Math.log(times) / Math.log(2));
  }

  @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not on the class path.
  private static String format(String text, Object... values) {
    return String.format(Locale.ROOT, text, values);
  }
}
