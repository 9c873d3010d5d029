package io.lawful.benchmarks;

import java.util.Locale;

/**
 * Kinds of random market. Proposers have one seat. With agreement 0 tastes are independent; with 1
 * all rank alike.
 */
enum Shape {
  RESIDENCY(45_000, 6_000, 13, 7, 0.3),
  TIGHT(42_000, 6_000, 13, 7, 0),
  NATIONAL(1_000_000, 25_000, 12, 38, 0.5),
  COMPLETE(1_000, 1_000, 1_000, 1, 0),
  MASTER_LIST(1_000, 1_000, 1_000, 1, 1);

  static final int LEVELS = 1_000_000;

  final int proposers;
  final int receivers;
  final int choices;
  final int seats;
  final double agreement;

  Shape(int proposers, int receivers, int choices, int seats, double agreement) {
    this.proposers = proposers;
    this.receivers = receivers;
    this.choices = choices;
    this.seats = seats;
    this.agreement = agreement;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
