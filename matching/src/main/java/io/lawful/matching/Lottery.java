package io.lawful.matching;

import io.vavr.control.Try;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * An order of names that breaks ties by lot. A name's ticket depends on the seed and that name
 * alone, so neither row order nor late entrants change it.
 *
 * <pre>{@code
 * Lottery lottery = new Lottery("spring-2027");
 * Market.of(rows, lottery, lottery);
 * }</pre>
 */
public final class Lottery implements Comparator<String>, Serializable {
  private final String seed;
  private final Map<String, Long> drawn = new ConcurrentHashMap<>();

  /** From any text. */
  public Lottery(String seed) {
    this.seed = seed;
  }

  /**
   * The first 16 hexadecimal digits of the SHA-256 of {@code seed:name} in UTF-8. The smaller
   * ticket wins.
   */
  public String ticket(String name) {
    return HexFormat.of().toHexDigits(number(name));
  }

  private long number(String name) {
    return drawn.computeIfAbsent(
        name,
        first ->
            ByteBuffer.wrap(
                    Try.of(() -> MessageDigest.getInstance("SHA-256"))
                        .get()
                        .digest((seed + ":" + name).getBytes(StandardCharsets.UTF_8)))
                .getLong());
  }

  @Override
  public int compare(String a, String b) {
    int byTicket = Long.compareUnsigned(number(a), number(b));
    return byTicket != 0 ? byTicket : a.compareTo(b);
  }
}
