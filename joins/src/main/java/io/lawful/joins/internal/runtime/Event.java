package io.lawful.joins.internal.runtime;

import io.lawful.joins.internal.operator.EventId;
import io.lawful.joins.internal.operator.InputChange;
import io.vavr.control.Option;
import java.util.List;

/**
 * The changes that share an id, or those of a transaction that precede its first id. There may be
 * none.
 */
public record Event(Option<EventId> id, List<InputChange> changes) {}
