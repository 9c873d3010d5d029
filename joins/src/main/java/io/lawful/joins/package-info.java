/**
 * Tables, their joins and aggregates, and pipelines that run once, stream, stay live or replicate.
 * Start at {@link io.lawful.joins.Table}.
 */
@DefaultQualifier(value = NonNull.class, locations = TypeUseLocation.UPPER_BOUND)
package io.lawful.joins;

import org.checkerframework.checker.nullness.qual.NonNull;
import org.checkerframework.framework.qual.DefaultQualifier;
import org.checkerframework.framework.qual.TypeUseLocation;
