package io.lawful.joins;

import java.io.Serializable;

/**
 * How far a recursion has come.
 *
 * @param round the number of rule applications that led to the facts being processed
 * @param factCount the number of facts so far
 * @param pendingFactCount the number of those whose changes are not yet processed
 */
public record Progress(long round, long factCount, long pendingFactCount) implements Serializable {}
