/**
 * Reads the command's files. {@link io.lawful.matching.cli.input.MarketLoader} resolves each file's
 * schema once, from options and recognised titles, and only then reads its rows. An ambiguous file
 * is rejected.
 */
package io.lawful.matching.cli.input;
