package io.lawful.joins.internal.plan;

/**
 * What one operator has done.
 *
 * @param rowCount the rows of its output
 * @param changedRowCount the rows that it deleted and inserted in the last commit
 * @param stateRowCount the rows and groups in its state, the index of its output included
 */
public record OperatorStatistics(long rowCount, long changedRowCount, long stateRowCount) {}
