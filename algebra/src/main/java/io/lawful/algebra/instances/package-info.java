/** Ready-made structures, and the value types that they combine. */
package io.lawful.algebra.instances;
