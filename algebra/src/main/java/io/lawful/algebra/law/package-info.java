/**
 * Laws as values. A {@link io.lawful.algebra.law.Law} relates small {@link
 * io.lawful.algebra.law.Term}s built from the user's own functions, so it can be evaluated, printed
 * and inspected without any test engine.
 */
package io.lawful.algebra.law;
