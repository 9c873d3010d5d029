/**
 * The incremental strategy; not part of the API.
 *
 * <p>Each participant keeps its rows in order of preference, and a cutoff: the prefix that it would
 * accept. A row is matched exactly when it is inside both cutoffs. The matching is stable when
 * nobody is over capacity and everybody under capacity has its cutoff at the end of its list.
 */
package io.lawful.matching.internal.live;
