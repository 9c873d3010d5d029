package io.lawful.laws.internal.proof;

import com.microsoft.z3.BitVecSort;
import com.microsoft.z3.BoolSort;
import com.microsoft.z3.Expr;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;

/** What a variable of the JVM holds, in terms of the unknown inputs. */
sealed interface Value extends org.objectweb.asm.tree.analysis.Value {
  @Override
  default int getSize() {
    return 1;
  }

  /** A long, or an int, which also stands for the smaller primitives. */
  record Bits(Expr<BitVecSort> bits, boolean isLong) implements Value {
    @Override
    public int getSize() {
      return isLong ? 2 : 1;
    }
  }

  /** An {@link Integer}, {@link Long} or {@link Boolean}. */
  record Box(Class<?> type, Bits content) implements Value {}

  /** One of an enum's constants. */
  record Member(Class<?> type, Bits ordinal) implements Value {}

  /** An object that the code made. Only its constructor sets its fields. */
  record Instance(Class<?> type, Map<Field, Value> fields) implements Value {}

  /** An object that was there before, such as a captured one. */
  record Known(Object object) implements Value {
    @Override
    @SuppressWarnings("ReferenceEquality") // The object's own equals is code under proof.
    public boolean equals(@Nullable Object other) {
      return other instanceof Known known && known.object == object;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(object);
    }
  }

  /** One of the arrays that javac makes for an enum, which nothing changes. */
  record Lookup(Object array) implements Value {}

  /**
   * A lambda or method reference.
   *
   * @param method the name and descriptor of the method that it implements
   * @param parameters the types to which it casts its arguments
   */
  record Closure(
      Class<?> type,
      String method,
      List<Type> parameters,
      Class<?> site,
      Handle target,
      List<Value> captured)
      implements Value {}

  /** One of two values that have no common form. */
  record OneOf(Expr<BoolSort> condition, Value then, Value otherwise) implements Value {}

  /** An input, or a part of one, whose class the first cast will tell. */
  record Untyped(String place) implements Value {}

  /**
   * An input, or a part of one, that is only assumed to have a class, because a sample or some cast
   * had it. A cast to that class yields the content. Any other test of the class is unsupported,
   * since the proof would miss what the code does with other classes.
   */
  record Assumed(Class<?> type, Value content) implements Value {}

  enum Plain implements Value {
    NULL,
    /** A string whose contents are not followed, such as an exception's message. */
    TEXT,
    NOTHING
  }
}
