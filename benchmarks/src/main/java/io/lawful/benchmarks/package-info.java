/**
 * Lawful against its peers, on the same input in the same run. Start it with {@code
 * benchmarks/run}.
 */
package io.lawful.benchmarks;
