/** Shared by Lawful's modules; not part of the API. */
package io.lawful.algebra.internal;
