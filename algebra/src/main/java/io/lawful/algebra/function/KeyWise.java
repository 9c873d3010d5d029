package io.lawful.algebra.function;

import io.lawful.algebra.Structure;
import io.lawful.algebra.law.Infix;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.LawId;
import io.lawful.algebra.law.Term;
import io.vavr.Function1;
import io.vavr.collection.List;
import io.vavr.collection.Map;

/**
 * A function on maps whose result for a key depends on that key's entry alone, so it can be
 * partitioned by key.
 */
public record KeyWise<K, V, W>(Function1<Map<K, V>, Map<K, W>> function)
    implements Structure<Map<K, V>> {
  @Override
  public List<Law<Map<K, V>>> laws() {
    Term<Map<K, V>, Map<K, V>> a = Term.variable(0);
    Term<Map<K, V>, Map<K, V>> b = Term.variable(1);
    Infix<Map<K, V>, Map<K, V>, Map<K, V>> inputAt =
        new Infix<>("at the keys of", (map, keys) -> map.filterKeys(keys::containsKey));
    Infix<Map<K, W>, Map<K, V>, Map<K, W>> resultAt =
        new Infix<>("at the keys of", (map, keys) -> map.filterKeys(keys::containsKey));
    return List.of(
        Law.agreement(
            LawId.KEY_WISE.name(),
            inputAt.of(a, b).apply("f", function),
            resultAt.of(a.apply("f", function), b)));
  }
}
