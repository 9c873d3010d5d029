package io.lawful.joins.algorithm;

import io.lawful.joins.JoinSide;

/** See {@link JoinAlgorithms#bloom}. */
record BloomJoin() implements JoinAlgorithm {
  @Override
  public Routes route(JoinInputs inputs) {
    JoinSide small = BroadcastJoin.findSmallerSide(inputs);
    long keys = inputs.size(small);
    int cells = inputs.cells();
    BlockedBloomFilter filter =
        inputs.summarise(
            small,
            BlockedBloomFilter.union(keys),
            rows -> BlockedBloomFilter.of(keys, rows.stream().mapToLong(JoinRow::hash)));
    Route passing =
        Route.each((row, to) -> {
          if (filter.mightContain(row.hash())) {
            to.accept(row.cell(cells));
          }
        });
    return Routes.of("Bloom join on a filter of " + keys + " rows", small, Route.byKey(), passing);
  }
}
