/**
 * New structures from old. Each composition keeps exactly the capabilities that its parts justify:
 * at run time, and in its static type, because the compiler picks the strongest overload that fits.
 */
package io.lawful.algebra.compose;
