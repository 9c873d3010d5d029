/** The logical plan, its optimizer, and the physical plan that every executor runs. Not API. */
@DefaultQualifier(value = NonNull.class, locations = TypeUseLocation.UPPER_BOUND)
package io.lawful.joins.internal.plan;

import org.checkerframework.checker.nullness.qual.NonNull;
import org.checkerframework.framework.qual.DefaultQualifier;
import org.checkerframework.framework.qual.TypeUseLocation;
