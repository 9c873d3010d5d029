/** What Lawful's own modules share. Not API. */
package io.lawful.algebra.support;
