/**
 * States that replicas update on their own and merge in any order, any number of times. Each
 * replica needs a name that no other uses; one that loses its state must take a new name.
 */
package io.lawful.algebra.replicated;
