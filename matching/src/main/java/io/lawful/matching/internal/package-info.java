/** A market on primitive arrays, and the solver that runs once; not part of the API. */
package io.lawful.matching.internal;
