/**
 * Immutable summaries of fixed size that merge exactly. They need the optional dependencies {@code
 * com.dynatrace.hash4j:hash4j} and, for the Bloom filter and count-min, {@code
 * org.apache.spark:spark-sketch_2.13}.
 */
package io.lawful.algebra.sketch;
