package io.lawful.joins.algorithm;

import static org.assertj.core.api.Assertions.assertThat;

import io.lawful.joins.internal.data.KeyHashing;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlockedBloomFilterTest {
  @ParameterizedTest
  @ValueSource(longs = {1_000, 1_000_000})
  void passesEveryKeyAndUnderOnePercentOfTheRest(long keys) {
    BlockedBloomFilter filter =
        BlockedBloomFilter.of(keys, LongStream.range(0, keys).map(KeyHashing::mix));
    assertThat(LongStream.range(0, keys).map(KeyHashing::mix).allMatch(filter::mightContain))
        .isTrue();
    assertThat(
            LongStream.range(keys, keys + 100_000)
                .map(KeyHashing::mix)
                .filter(filter::mightContain)
                .count())
        .isLessThan(1_000);
  }

  /**
   * Hashes with their top 8 bits fixed fill one 256th of the filter as all 150 million keys would
   * fill the whole.
   */
  @ParameterizedTest
  @ValueSource(longs = {0, 255})
  void keepsItsRateInBothEndsOfMoreThanTwoToTheThirtyOneBits(long part) {
    long keys = 150_000_000;
    LongUnaryOperator hash = key -> (part << 56) | (KeyHashing.mix(key) >>> 8);
    BlockedBloomFilter filter =
        BlockedBloomFilter.of(keys, LongStream.range(0, keys / 256).map(hash));
    assertThat(
            LongStream.range(keys, keys + 100_000).map(hash).filter(filter::mightContain).count())
        .isLessThan(1_000);
    assertThat(
            LongStream.range(keys, keys + 100_000)
                .map(key -> hash.applyAsLong(key) ^ Long.MIN_VALUE)
                .noneMatch(filter::mightContain))
        .as("the other half is its own")
        .isTrue();
  }
}
