package io.lawful.joins.internal.plan;

/**
 * Where the user built an operator.
 *
 * @param method the method of the API that was called
 * @param location the caller's file and line
 * @param label the name that the user gave its table, or empty
 */
public record Origin(String method, String location, String label) {
  public static final Origin UNKNOWN = new Origin("", "", "");

  public Origin withLabel(String other) {
    return new Origin(method, location, other);
  }
}
