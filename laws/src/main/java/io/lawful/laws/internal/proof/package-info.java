/**
 * Runs bytecode on unknown values, path by path, and asks Z3 whether any input breaks a law. Not
 * part of the API.
 */
package io.lawful.laws.internal.proof;
