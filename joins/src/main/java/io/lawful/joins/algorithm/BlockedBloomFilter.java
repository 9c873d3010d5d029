package io.lawful.joins.algorithm;

import io.lawful.algebra.BoundedSemilattice;
import io.lawful.joins.internal.data.KeyHashing;
import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * A Bloom filter of hashes, all of whose bits for one hash are in one word, so that a test costs
 * one cache miss.
 */
final class BlockedBloomFilter implements Serializable {
  private static final int KEYS_PER_WORD = 4;
  private static final int BITS_PER_KEY = 6;

  private final long[] words;

  private BlockedBloomFilter(long[] words) {
    this.words = words;
  }

  /** A filter of some of this many keys. */
  static BlockedBloomFilter of(long keys, LongStream hashes) {
    long[] words = new long[Math.toIntExact(keys / KEYS_PER_WORD + 1)];
    hashes.forEach(hash -> words[getWordIndex(hash, words.length)] |= getMask(hash));
    return new BlockedBloomFilter(words);
  }

  static BoundedSemilattice<BlockedBloomFilter> union(long keys) {
    return BoundedSemilattice.of(
        of(keys, LongStream.empty()),
        (a, b) -> {
          long[] either = new long[a.words.length];
          Arrays.setAll(either, word -> a.words[word] | b.words[word]);
          return new BlockedBloomFilter(either);
        });
  }

  boolean mightContain(long hash) {
    return (~words[getWordIndex(hash, words.length)] & getMask(hash)) == 0;
  }

  private static int getWordIndex(long hash, int words) {
    return (int) Math.multiplyHigh(hash >>> 1, 2L * words);
  }

  private static long getMask(long hash) {
    long bits = 0;
    long choices = KeyHashing.mix(hash);
    for (int i = 0; i < BITS_PER_KEY; i++) {
      bits |= 1L << (choices >>> (6 * i));
    }
    return bits;
  }
}
