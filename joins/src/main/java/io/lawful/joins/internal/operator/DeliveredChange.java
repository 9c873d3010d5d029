package io.lawful.joins.internal.operator;

import io.vavr.control.Option;

/**
 * A change that is no repeat.
 *
 * @param id its event's id, if it has one
 * @param receivedIds the events that had been received when it was applied, its own included
 */
public record DeliveredChange(InputChange change, Option<EventId> id, EventIds receivedIds) {}
