/**
 * Stable matching, solved once ({@link io.lawful.matching.Market}) or kept exact as its input
 * changes ({@link io.lawful.matching.LiveMatching}). A {@link io.lawful.matching.ContractMarket}
 * takes your own rows and rules.
 *
 * <p>Each participant has a {@link io.lawful.matching.ChoiceRule}, such as "my best k rows". It
 * must be path independent, which makes the set of rejected rows the least fixpoint of a monotone
 * function. So the answer is the same whatever the row order, strategy, number of threads or
 * history of changes.
 */
@DefaultQualifier(value = NonNull.class, locations = TypeUseLocation.UPPER_BOUND)
package io.lawful.matching;

import org.checkerframework.checker.nullness.qual.NonNull;
import org.checkerframework.framework.qual.DefaultQualifier;
import org.checkerframework.framework.qual.TypeUseLocation;
