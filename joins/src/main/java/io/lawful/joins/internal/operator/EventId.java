package io.lawful.joins.internal.operator;

import java.io.Serializable;

/** An event's position in its source. */
public record EventId(String source, long sequence) implements Serializable {}
