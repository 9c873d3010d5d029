/**
 * Functions that claim a property. Each is a {@link io.lawful.algebra.Structure}, so it is checked
 * as any other.
 */
package io.lawful.algebra.function;
