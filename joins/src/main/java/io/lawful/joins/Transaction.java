package io.lawful.joins;

import io.lawful.algebra.instances.ZSet;
import io.vavr.Tuple2;

/** Changes to the inputs of a {@link Live} result. */
public final class Transaction<K, V> extends ChangeSet<Transaction<K, V>> {
  private final Live<K, V> live;

  Transaction(Live<K, V> live) {
    this.live = live;
  }

  /**
   * Applies the changes. If one is invalid, or a function throws, none is applied and the commit
   * may be tried again.
   *
   * @return each row of the result with the net change in its count
   */
  public ZSet<Tuple2<K, V>> commit() {
    return commitWith(live::commit);
  }
}
