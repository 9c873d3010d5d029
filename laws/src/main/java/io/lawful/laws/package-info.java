/** Checks the laws that a structure claims. Start at {@link io.lawful.laws.Laws}. */
package io.lawful.laws;
