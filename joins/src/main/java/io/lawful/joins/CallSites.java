package io.lawful.joins;

import io.lawful.joins.internal.plan.Origin;
import java.util.Iterator;
import java.util.Set;

/** Finds the line of the user's program that is building an operator. */
final class CallSites {
  private static final StackWalker WALKER =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
  private static final Set<Class<?>> API_CLASSES =
      Set.of(
          CallSites.class,
          Table.class,
          Input.class,
          Relation.class,
          Joins.class,
          Lookup.class,
          Lookups.class,
          SumProduct.class);

  private CallSites() {}

  static Origin findOrigin() {
    return WALKER.walk(frames -> {
      String method = "";
      for (Iterator<StackWalker.StackFrame> remaining = frames.iterator(); remaining.hasNext(); ) {
        StackWalker.StackFrame frame = remaining.next();
        if (API_CLASSES.contains(frame.getDeclaringClass().getNestHost())) {
          method = frame.getMethodName();
        } else if (!frame.getClassName().startsWith("io.vavr.")
            && !frame.getClassName().startsWith("java.")) {
          return new Origin(
              method,
              frame.getFileName() == null ? "" : frame.getFileName() + ":" + frame.getLineNumber(),
              "");
        }
      }
      return Origin.UNKNOWN;
    });
  }
}
