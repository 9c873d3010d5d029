/** The executors: of a batch on an engine, of a circuit, and of a stream. Not API. */
@DefaultQualifier(value = NonNull.class, locations = TypeUseLocation.UPPER_BOUND)
package io.lawful.joins.internal.runtime;

import org.checkerframework.checker.nullness.qual.NonNull;
import org.checkerframework.framework.qual.DefaultQualifier;
import org.checkerframework.framework.qual.TypeUseLocation;
