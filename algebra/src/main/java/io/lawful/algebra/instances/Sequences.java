package io.lawful.algebra.instances;

import io.lawful.algebra.IdempotentSemigroup;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.internal.Parts;
import io.vavr.collection.List;
import java.util.ArrayList;

/** Structures in which position matters. Their folds are linear. */
public final class Sequences {
  private Sequences() {}

  /** The earliest value. */
  public static <A> IdempotentSemigroup<A> first() {
    return IdempotentSemigroup.of((left, right) -> left);
  }

  /** The latest value. */
  public static <A> IdempotentSemigroup<A> last() {
    return IdempotentSemigroup.of((left, right) -> right);
  }

  /** Concatenation of strings. */
  public static Monoid<String> strings() {
    return (Monoid<String>)
        new Parts<String>(String::concat)
            .identity("")
            .<StringBuilder>buffered(
                StringBuilder::new, StringBuilder::append, StringBuilder::toString)
            .build();
  }

  /** Concatenation of lists. */
  public static <A> Monoid<List<A>> lists() {
    return (Monoid<List<A>>)
        new Parts<List<A>>(List::appendAll)
            .identity(List.empty())
            .<ArrayList<A>>buffered(
                ArrayList::new, (all, list) -> list.forEach(all::add), List::ofAll)
            .build();
  }
}
