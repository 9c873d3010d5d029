/** The manual's whole programs, which use the public API alone. */
package io.lawful.docs.programs;
