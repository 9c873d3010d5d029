package io.lawful.matching;

import java.util.SortedMap;

/**
 * A matching in numbers.
 *
 * @param emptySeats of the receivers
 * @param byChoice how many pairs are their proposer's first, second, … choice
 * @param refusalsByTies rows that one side wanted, and that the other refused for someone whom it
 *     ranks the same
 */
public record Summary(
    int pairs,
    int matchedProposers,
    int unmatchedProposers,
    long emptySeats,
    SortedMap<Integer, Integer> byChoice,
    long refusalsByTies) {}
