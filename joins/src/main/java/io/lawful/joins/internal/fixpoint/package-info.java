/** Semi-naive evaluation in one JVM. Not API. */
@DefaultQualifier(value = NonNull.class, locations = TypeUseLocation.UPPER_BOUND)
package io.lawful.joins.internal.fixpoint;

import org.checkerframework.checker.nullness.qual.NonNull;
import org.checkerframework.framework.qual.DefaultQualifier;
import org.checkerframework.framework.qual.TypeUseLocation;
