/** The mergeable state of replicas. Not API. */
@DefaultQualifier(value = NonNull.class, locations = TypeUseLocation.UPPER_BOUND)
package io.lawful.joins.internal.replication;

import org.checkerframework.checker.nullness.qual.NonNull;
import org.checkerframework.framework.qual.DefaultQualifier;
import org.checkerframework.framework.qual.TypeUseLocation;
