/**
 * Algebraic structures that carry their laws.
 *
 * <p>A capability is a type: an {@link io.lawful.algebra.AbelianGroup} is "associative,
 * commutative, with an identity and inverses", and code that needs those properties asks for that
 * type. Making a structure only claims its laws; {@link io.lawful.algebra.Structure#laws()} gives
 * them as values for a checker to try.
 *
 * <p>Values are immutable and never null, and operations leave their arguments alone.
 */
package io.lawful.algebra;
