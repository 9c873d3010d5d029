/**
 * Lawful on Apache Spark: {@link io.lawful.spark.SparkEngine} runs tables and matchings on a
 * cluster, and {@link io.lawful.spark.SqlAggregators} puts monoids into ordinary Spark jobs.
 */
@DefaultQualifier(value = NonNull.class, locations = TypeUseLocation.UPPER_BOUND)
package io.lawful.spark;

import org.checkerframework.checker.nullness.qual.NonNull;
import org.checkerframework.framework.qual.DefaultQualifier;
import org.checkerframework.framework.qual.TypeUseLocation;
