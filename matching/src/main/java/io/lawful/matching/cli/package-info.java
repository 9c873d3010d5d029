/** The {@code match} command. Its interface is the command line, not these classes. */
package io.lawful.matching.cli;
