/** Writes the command's results, reports and progress. */
package io.lawful.matching.cli.output;
