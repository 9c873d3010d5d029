package io.lawful.laws.checker;

import io.lawful.algebra.Commutative;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.checkerframework.framework.qual.SubtypeOf;

/**
 * The qualifier for which {@link Commutative} stands, so that {@code lawful-algebra} need not know
 * the framework.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE_USE, ElementType.TYPE_PARAMETER})
@SubtypeOf(MaybeCommutative.class)
@interface KnownCommutative {}
