/**
 * The {@link io.lawful.laws.checker.LawChecker}, which rejects unlawful reductions at compile time.
 */
package io.lawful.laws.checker;
