package io.lawful.algebra;

import java.io.Serializable;
import java.util.function.BinaryOperator;

/** A binary operation that can travel to another JVM. */
@FunctionalInterface
public interface Operation<A> extends BinaryOperator<A>, Serializable {}
